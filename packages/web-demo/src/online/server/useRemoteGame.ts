import { failed, type Result } from '@gridops/engine';
import type { RemoteGame, Room } from '@gridops/table';
import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';

export type Opener = () => Promise<Result<RemoteGame>>;

interface Opened {
  /** `undefined` until the first answer. While another game is on its way, still the last one. */
  readonly game: Result<RemoteGame> | undefined;
  /** Opens another game in its place, unless one is already on its way. */
  readonly replace: (open: Opener) => void;
}

/** Follows the game that `first` opens, for as long as the component lives. */
export function useRemoteGame(first: Opener): Opened {
  const [open, setOpen] = useState(() => first);
  const [game, setGame] = useState<Result<RemoteGame>>();
  const opening = useRef(true);

  useEffect(() => {
    let wanted = true;
    void open().then((opened) => {
      opening.current = false;
      if (wanted) setGame(opened);
      else if (!failed(opened)) opened.right.close();
    });
    return () => {
      wanted = false;
    };
  }, [open]);

  useEffect(() => (game && !failed(game) ? () => game.right.close() : undefined), [game]);

  const replace = (next: Opener): void => {
    if (opening.current) return;
    opening.current = true;
    setOpen(() => next);
  };
  return { game, replace };
}

export function useRoom(game: RemoteGame): Room {
  const subscribe = useCallback((listener: () => void) => game.subscribe(listener), [game]);
  return useSyncExternalStore(subscribe, () => game.room());
}
