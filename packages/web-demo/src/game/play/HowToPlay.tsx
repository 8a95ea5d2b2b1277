import type { AnyView } from '@gridops/engine';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { useShortcuts } from '../../kit/useShortcuts';

const RulesDialog = lazy(() => import('./RulesDialog'));

/** A button, and the short manual that it opens. */
export function HowToPlay({ view }: { view: AnyView }): ReactElement {
  const [open, setOpen] = useState(false);
  useShortcuts({ '?': () => setOpen(true) });
  return (
    <>
      <Button icon="help" onClick={() => setOpen(true)}>
        How to play
      </Button>
      <Suspense>{open && <RulesDialog view={view} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
