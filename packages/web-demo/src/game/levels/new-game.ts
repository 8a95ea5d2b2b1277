import { Listeners } from '@gridops/table';
import { useEffect } from 'react';

/** For what lies outside a game's screen, and wants another game of the level being played. */
export const newGameRequests = new Listeners<null>();

export function useNewGameRequests(onAgain: (() => void) | undefined): void {
  useEffect(() => onAgain && newGameRequests.add(onAgain), [onAgain]);
}
