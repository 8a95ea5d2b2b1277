import type { ReactElement, ReactNode } from 'react';
import './spinner.css';

/** Shown during a wait, with a line that says what for. */
export function Spinner({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="placeholder waiting">
      <span className="spinner" aria-hidden="true" />
      <p role="status">{children}</p>
    </div>
  );
}
