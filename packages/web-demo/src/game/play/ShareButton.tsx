import type { GameRecord } from '@gridops/engine';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Dialog } from '../../kit/controls/Dialog';

const ShareLinks = lazy(() => import('./ShareLinks'));

/** A button that opens the links to a finished game. */
export function ShareButton({ record }: { record: GameRecord }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && (
        <Suspense>
          <Dialog title="Share this game" onClose={() => setOpen(false)}>
            <ShareLinks record={record} />
          </Dialog>
        </Suspense>
      )}
    </>
  );
}
