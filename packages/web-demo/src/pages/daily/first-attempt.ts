import { succeed, type Daily, type Match, type Result } from '@gridops/engine';
import { dailyTitles, isBegun, resumeMatch } from '@gridops/table';
import { ownGames } from '../../saved/history/kept-games';
import { resumeAt, resumeGame, type Place, type LiveGame } from '../../saved/keeping/local-games';
import { dailyAddress } from '../../kit/addresses';
import { attemptAfter, bounded, type Attempt } from '../../saved/daily/attempts';
import { keptAttempts } from '../../saved/daily/portable';
import { countEnding } from '../../saved/statistics/counting';

export function placeOf({ setup: { game }, date }: Daily): Place {
  const practice = keptAttempts[game].store.get()[date]?.result ? ', practice' : '';
  return {
    address: dailyAddress(game, date),
    level: null,
    title: `${dailyTitles[game]}, ${date}${practice}`,
  };
}

/** The day's game as any tab last left it, even if it is over. */
export function resumeDay(day: Daily, dealt?: Match['game']): Result<LiveGame> | null {
  const place = placeOf(day);
  const open = resumeAt(place, dealt);
  if (open) return succeed(open);
  const over = ownGames().find(({ address }) => address === place.address);
  return over ? resumeGame(over, dealt) : null;
}

/** Keeps what happens at a table as the day's first attempt, until that has a result. Returns the function that stops. */
export function followAttempt({ setup, date }: Daily, { table, keeper }: LiveGame): () => void {
  const { store } = keptAttempts[setup.game];
  const change = (next: (before: Attempt | undefined) => Attempt | undefined): void => {
    const attempts = store.get();
    const after = next(attempts[date]);
    if (after === attempts[date]) return;
    store.set(bounded({ ...attempts, [date]: after }));
    if (!after?.result) return;
    const verdict = after.result.time === null ? 'lost' : 'won';
    countEnding(keeper.identity.id, table.snapshot().view, table.match.record, verdict);
  };

  // A puzzle can be studied before its first mark, so a reload must not put its timer back.
  const earlier = store.get()[date];
  if (earlier && !earlier.result && !isBegun(table.match.record)) {
    const { match, idle } = resumeMatch(table.match, Date.now() - earlier.begunAt);
    table.restore(match, idle);
  }

  const follow = (): void =>
    change((before) => attemptAfter(before, date, table.snapshot().view, Date.now()));
  const noteHelp = (): void =>
    change((before) =>
      before && !before.result && !before.helped ? { ...before, helped: true } : before,
    );
  follow();
  const stops = [table.subscribe(follow), table.advised.add(noteHelp)];
  return () => stops.forEach((stop) => stop());
}
