import type { ReactElement, ReactNode } from 'react';

/** A wait, drawn as the sweep of a sonar. */
export function Sounding({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="vacant waiting">
      <span className="sonar-sweep" aria-hidden="true" />
      <p role="status">{children}</p>
    </div>
  );
}
