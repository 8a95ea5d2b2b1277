import { failed, succeed, type Match, type Result, type Setup } from '@gridops/engine';
import { dealMatch, isSearchedFor, newMatch } from '@gridops/table';
import { useEffect, useEffectEvent, useState } from 'react';
import { advisor } from '../../kit/advisor';
import {
  beginAt,
  gameAt,
  resumeAt,
  type Place,
  type LiveGame,
} from '../../saved/keeping/local-games';

interface Deal {
  readonly setup: Setup;
  readonly seed?: string;
  /** Whether this is the board of the game that the place already has. */
  readonly isKept?: boolean;
}

/**
 * The game at a place, resumed or dealt, and the function that deals the next. A deal that is a search
 * is left to the worker: until the first is found, the game is `null`.
 */
export function useLiveGame(
  place: Place,
  first: Deal,
): [Result<LiveGame> | null, (next: Deal) => void] {
  const [live, setLive] = useState((): Result<LiveGame> | null => {
    if (isSearchedFor(first.setup)) return null;
    const kept = resumeAt(place);
    return kept ? succeed(kept) : beginAt(place, newMatch(first.setup, first.seed));
  });
  const [search, setSearch] = useState((): Deal | null => {
    if (live) return null;
    const record = gameAt(place)?.record;
    return record ? { setup: record, seed: record.seed, isKept: true } : first;
  });
  const begin = (match: Result<Match>): void => setLive(beginAt(place, match));
  const resume = (match: Result<Match>): void => {
    // A kept game opens even if the worker cannot be run.
    const kept = resumeAt(place, failed(match) ? undefined : match.right.game);
    if (kept) setLive(succeed(kept));
    else setSearch(first);
  };

  const onFound = useEffectEvent(search?.isKept ? resume : begin);
  useEffect(() => {
    if (!search) return undefined;
    let wanted = true;
    void dealMatch(advisor, search.setup, search.seed).then((match) => {
      if (wanted) onFound(match);
    });
    return () => {
      wanted = false;
    };
  }, [search]);

  const deal = (next: Deal): void =>
    isSearchedFor(next.setup) ? setSearch(next) : begin(newMatch(next.setup, next.seed));
  return [live, deal];
}
