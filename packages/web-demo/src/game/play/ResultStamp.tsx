import type { ReactElement } from 'react';

/** A result, rubber-stamped on the board. It then lifts, so that the board can be studied. */
export function ResultStamp({ won, children }: { won: boolean; children: string }): ReactElement {
  return (
    <div className="stamp motion" data-won={won || undefined} aria-hidden="true">
      {children}
    </div>
  );
}
