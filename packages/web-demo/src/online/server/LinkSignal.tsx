import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useClientState } from './session';

/** A break shorter than this many milliseconds is not worth a word. */
const grace = 1000;

/** A line over the top of the page, where it moves no board. A lost link comes before `children`. */
export function LinkSignal({ children }: { children?: ReactNode }): ReactElement {
  const { connected } = useClientState();
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLost(!connected), connected ? 0 : grace);
    return () => clearTimeout(timer);
  }, [connected]);

  const words = lost ? 'No connection. Reconnecting…' : children;
  return (
    <div className="link-signal" role="status">
      {words && <p>{words}</p>}
    </div>
  );
}
