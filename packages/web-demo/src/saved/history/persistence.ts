import { watch } from '../../kit/storage';
import { allGames, keyStart } from './kept-games';

/**
 * Asks the browser not to clear the storage, as Safari would after a week away. Firefox puts the
 * question to the player, so it waits for a finished game.
 */
export function askToPersist(): void {
  // Only a secure origin can ask.
  if (!('storage' in navigator)) return;
  const ask = (): void => {
    if (!allGames().some(({ result }) => result)) return;
    stop();
    navigator.storage.persist().catch(() => undefined);
  };
  const stop = watch((key) => key.startsWith(keyStart) && ask());
  ask();
}
