import type { Snapshot } from '@gridops/table';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { useShortcuts } from '../../kit/useShortcuts';

const RulesDialog = lazy(() => import('./RulesDialog'));

/** A button, and the short manual that it opens. */
export function HowToPlay({ snapshot }: { snapshot: Snapshot }): ReactElement {
  const [open, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });
  return (
    <>
      <Button icon="help" onClick={() => setOpen(true)}>
        How to play
      </Button>
      <Suspense>
        {open && <RulesDialog snapshot={snapshot} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
