import { failed, type GameRecord } from '@gridops/engine';
import { workerAdvisor } from '../../kit/advisor';
import { keptGame } from '../history/kept-games';
import { levelOf } from './level-of';
import { statistics } from './kept-statistics';
import { countCause } from './ledger';

/** Counts a loss as a mistake or a forced guess. It has a worker to itself, so as not to hold up the odds. */
export async function judge(id: string, record: GameRecord): Promise<void> {
  const { advisor, stop } = workerAdvisor();
  const moves = await advisor.review(record);
  stop();
  const fatal = failed(moves) ? undefined : moves.right.at(-1);
  const now = statistics.get();
  if (!fatal || !now.unjudged.includes(id)) return;
  const cause = fatal.verdict === 'forced-guess' ? 'forced' : 'mistakes';
  statistics.set({
    ...now,
    ledger: countCause(now.ledger, now.browser, levelOf(record), cause),
    unjudged: now.unjudged.filter((other) => other !== id),
  });
}

/** Judges the losses whose tab was closed too soon, unless their last move has since been taken back. */
export async function judgeTheRest(): Promise<void> {
  for (const id of statistics.get().unjudged) {
    const { record, result } = keptGame(id) ?? {};
    if (record && record.actions.length === result?.actions) await judge(id, record);
  }
}
