import {
  battleship,
  minesweeper,
  orThrow,
  placeFleet,
  placeMines,
  solitaire,
} from '@gridops/engine';
import { report, spread, time } from './measure';

function measure(name: string, count: number, deal: (seed: string) => unknown): void {
  for (let warm = 0; warm < count / 10; warm++) deal(`warm/${warm}`);
  report(
    name,
    spread(Array.from({ length: count }, (_, index) => time(() => deal(`bench/${index}`)))),
  );
}

const { presets, placeMinesNoGuess } = minesweeper;

measure('expert', 5000, (seed) => orThrow(placeMines(presets.expert, seed, { row: 3, column: 3 })));
for (const [name, config] of Object.entries(presets)) {
  measure(`${name}, no-guess`, 2000, (seed) => orThrow(placeMinesNoGuess(config, seed)));
}
measure('100×100 with 2,000 bombs, no-guess', 100, (seed) =>
  orThrow(placeMinesNoGuess({ width: 100, height: 100, mines: 2000 }, seed)),
);
for (const name of ['classic', 'sonar', 'salvo'] as const) {
  measure(`${name} fleet`, 5000, (seed) => orThrow(placeFleet(battleship.presets[name], seed)));
}
for (const width of [6, 10, 15]) {
  for (const grade of solitaire.grades) {
    measure(`solitaire ${width}×${width}, ${grade}`, width === 15 ? 100 : 300, (seed) =>
      orThrow(solitaire.generate({ width, grade }, seed)),
    );
  }
}
