import type { ReactNode } from 'react';
import { useStore } from '../../kit/store';
import { isOutdated } from './register';

/** A quiet line for the footer, since a game may be under way. */
export function NewVersion(): ReactNode {
  return (
    useStore(isOutdated) && (
      <button type="button" className="new-version" onClick={() => location.reload()}>
        Reload for the new version
      </button>
    )
  );
}
