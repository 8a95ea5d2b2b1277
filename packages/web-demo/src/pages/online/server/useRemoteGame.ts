import { failed, type Result } from '@gridops/engine';
import type { RemoteGame, Room } from '@gridops/table';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';

export type Opener = () => Promise<Result<RemoteGame>>;

interface Opened {
  /** `undefined` until the first answer. While another game is on its way, still the last one. */
  readonly game: Result<RemoteGame> | undefined;
  readonly opening: boolean;
  /** Opens another game in its place, unless one is already on its way. */
  readonly replace: (open: Opener) => void;
}

/** Follows the game that `first` opens, for as long as the component lives. */
export function useRemoteGame(first: Opener): Opened {
  const [open, setOpen] = useState(() => first);
  const [game, setGame] = useState<Result<RemoteGame>>();
  const [opening, setOpening] = useState(true);

  useEffect(() => {
    let wanted = true;
    void open().then((opened) => {
      setOpening(false);
      if (wanted) setGame(opened);
      else if (!failed(opened)) opened.right.close();
    });
    return () => {
      wanted = false;
    };
  }, [open]);

  useEffect(() => (game && !failed(game) ? () => game.right.close() : undefined), [game]);

  const replace = (next: Opener): void => {
    if (opening) return;
    setOpening(true);
    setOpen(() => next);
  };
  return { game, opening, replace };
}

export function useRoom(game: RemoteGame): Room {
  const subscribe = useCallback((listener: () => void) => game.subscribe(listener), [game]);
  return useSyncExternalStore(subscribe, () => game.room());
}
