import {
  cellName,
  elapsed,
  fail,
  succeed,
  type minesweeper as mines,
  type Move,
  type Result,
} from '@gridops/engine';
import { mineDealer } from '../print/deal';
import { gauges } from '../print/gauges';
import { drawMinefield } from '../print/minefield';
import { drawWires } from '../print/wires';
import type { CliGame } from './definition';
import { digging } from './digging';

function readWires(line: string): Result<Move[]> {
  if (!/^(cut)?[\d\s,;]*\d[\s,;]*$/i.test(line)) {
    return fail('not-now', 'Defuse the bomb first: type the numbers where the live wires end.');
  }
  // No bomb has more than nine wires, so "25" is two of them.
  return succeed(
    Array.from(line.match(/\d/g) ?? [], (digit) => ({ type: 'cut', wire: Number(digit) - 1 })),
  );
}

export const minesweeper: CliGame<mines.View> = {
  ...digging,
  dealer: mineDealer,
  // The bot has no kits, since it would never fail a defusal.
  botTask: (config) => ({
    setup: { game: 'minesweeper', config: { ...config, kits: 0 } },
    measures: ['wins'],
  }),

  help: () => [
    ...digging.help(),
    ['pause, resume', 'stop the timer and hide the board (unranked)'],
  ],
  read: (line, view) => (view.defusal ? readWires(line) : digging.read(line, view)),
  question: ({ defusal }, now) =>
    defusal &&
    `Where do the LIVE wires end? Type the numbers, within ${Math.ceil((defusal.deadline - now) / 1000)} s: `,

  draw(view, _names, now) {
    const { board, config, defusal, start, status } = view;
    if (defusal) return drawWires(defusal);
    const marked = status === 'ready' && start ? start : undefined;
    return [
      ...drawMinefield(board, config, marked),
      ...gauges(
        ['Bombs left', view.minesLeft],
        config.kits > 0 && ['Kits', view.kits],
        !view.over && ['Time', `${Math.floor(elapsed(view.timer, now) / 1000)} s`],
        marked !== undefined && ['Start at', cellName(marked)],
      ),
    ];
  },
};
