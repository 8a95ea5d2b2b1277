import type { AnyView, GameRecord } from '@gridops/engine';
import { statistics } from './kept-statistics';
import { countGame, type Ending } from './ledger';
import { levelOf, titleFor } from './level-of';

const keptIds = 50;

const isLostToBomb = (view: AnyView): boolean =>
  view.game === 'minesweeper' && view.status === 'lost' && view.ending !== 'resigned';

/** Counts a game's first ending, and has the worker find the cause of a loss. */
export function countEnding(
  id: string,
  view: AnyView,
  record: GameRecord | null,
  verdict: Ending['verdict'],
): void {
  const { browser: known, ledger, counted, unjudged } = statistics.get();
  if (counted.includes(id)) return;
  const browser = known || Math.random().toString(36).slice(2);
  const figures = view.game === 'minesweeper' ? view.figures : null;
  const toJudge = record !== null && isLostToBomb(view);
  statistics.set({
    browser,
    ledger: countGame(ledger, browser, {
      level: levelOf(record ?? view),
      title: titleFor(record ?? view),
      verdict,
      score: view.score,
      unaided: !record?.unranked,
      at: Date.now(),
      ...(figures && { speed: figures.speed, efficiency: figures.efficiency }),
    }),
    counted: [...counted, id].slice(-keptIds),
    unjudged: toJudge ? [...unjudged, id].slice(-keptIds) : unjudged,
  });
  // Should this fail, or the tab be closed, the statistics page judges the game.
  if (toJudge) import('./judging').then(({ judge }) => judge(id, record)).catch(() => undefined);
}
