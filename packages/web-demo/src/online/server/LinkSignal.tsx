import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useClientState } from './session';

/** Whether something has been true for long enough, in milliseconds, to be worth a word. */
export function useLasting(condition: boolean, grace: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? grace : 0);
    return () => clearTimeout(timer);
  }, [condition, grace]);
  return condition && lasted;
}

/** A strip over the foot of the page, where it moves no board. A lost link comes before `children`. */
export function LinkSignal({ children }: { children?: ReactNode }): ReactElement {
  const lost = useLasting(!useClientState().connected, 1000);
  const words = lost ? 'No connection. Reconnecting…' : children;
  return (
    <div className="link-signal" role="status">
      {words && <p>{words}</p>}
    </div>
  );
}
