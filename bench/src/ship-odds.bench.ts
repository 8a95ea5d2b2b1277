import { orThrow } from '@gridops/engine';
import { presets, probabilities, straight, type Position } from '@gridops/engine/battleship';
import { report, rounded, spread, time } from './measure';
import { byCountsAlone, classic, positionsOf } from './ship-games';

function timeExact(position: Position): number {
  return time(() => {
    if (!orThrow(probabilities(position)).exact) throw new Error('The odds were not exact.');
  });
}

function reportExact(name: string, positions: readonly Position[]): void {
  report(name, spread(positions.map(timeExact)));
}

const { width, height, ships } = classic;
const empty: Position = { width, height, ships, touching: true, announceSunk: true, turns: [] };
report('empty classic board, first call', `${rounded(timeExact(empty))} ms`);
reportExact('empty classic board', new Array<Position>(30).fill(empty));

const salvo = positionsOf(presets.salvo, 20);
report('empty salvo board, first call', `${rounded(timeExact(salvo[0]))} ms`);
reportExact('salvo, in play', salvo);

reportExact('classic, in play', positionsOf(classic, 30));

const sonar = positionsOf(presets.sonar, 500);
reportExact('sonar, in play', sonar);
reportExact(
  'sonar, before the first guess',
  sonar.filter(({ turns }) => turns.length === 0),
);

const solitaire = byCountsAlone(10, [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
reportExact('ten ships by their counts alone', positionsOf(solitaire, 200));

report(
  'empty classic board, ships not touching',
  `${rounded(timeExact({ ...empty, touching: false }))} ms`,
);

const largest = {
  ...empty,
  width: 64,
  height: 64,
  ships: Array.from({ length: 32 }, (_, at) => ({ name: `ship ${at}`, cells: straight(at + 2) })),
};
report(
  'estimate, 64×64 with 32 ships',
  `${rounded(time(() => orThrow(probabilities(largest))))} ms`,
);
