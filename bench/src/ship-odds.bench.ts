import { orThrow } from '@gridops/engine';
import {
  presets,
  probabilities,
  straight,
  type Position,
  type SoloRules,
} from '@gridops/engine/battleship';
import { quantile, report, rounded, spread, time } from './measure';
import { classic, playGame } from './ship-games';

/** Every position that the hard player meets in some games. */
function positionsOf(rules: SoloRules, games: number): Position[] {
  const positions: Position[] = [];
  for (let game = 0; game < games; game++) {
    playGame(rules, `odds ${game}`, 'hard', (position) => positions.push(position));
  }
  return positions;
}

function timeExact(position: Position): number {
  return time(() => {
    if (!orThrow(probabilities(position)).exact) throw new Error('The odds were not exact.');
  });
}

function reportExact(name: string, positions: readonly Position[]): void {
  report(name, spread(positions.map(timeExact)));
}

/** Compares the estimate that comes with no budget to the exact odds, at each position's worst cell. */
function reportEstimate(name: string, positions: readonly Position[]): void {
  const times: number[] = [];
  const errors = positions.map((position) => {
    const exact = orThrow(probabilities(position)).cells.flat();
    const asked = performance.now();
    const { cells } = orThrow(probabilities(position, { budget: 0 }));
    times.push(performance.now() - asked);
    return Math.max(
      ...cells.flat().map((chance, at) => Math.abs((chance ?? 0) - (exact[at] ?? 0))),
    );
  });
  const [median, worst] = [0.5, 1].map((share) => quantile(errors, share).toFixed(4));
  report(name, `worst cell off by a median ${median}, at most ${worst}; ${spread(times)}`);
}

const { width, height, ships } = classic;
const empty: Position = { width, height, ships, touching: true, announceSunk: true, turns: [] };
report('empty classic board, first call', `${rounded(timeExact(empty))} ms`);
reportExact('empty classic board', new Array<Position>(30).fill(empty));

const salvo = positionsOf(presets.salvo, 20);
report('empty salvo board, first call', `${rounded(timeExact(salvo[0]))} ms`);
reportExact('salvo, in play', salvo);

const classicGames = positionsOf(classic, 30);
reportExact('classic, in play', classicGames);

const sonar = positionsOf(presets.sonar, 500);
reportExact('sonar, in play', sonar);
reportExact(
  'sonar, before the first guess',
  sonar.filter(({ turns }) => turns.length === 0),
);

const solitaireFleet = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1].map((length, at) => ({
  name: `ship ${at}`,
  cells: straight(length),
}));
const solitaire = {
  ...presets.sonar,
  ships: solitaireFleet,
  deployed: solitaireFleet.length,
  rounds: 1,
};
reportExact('ten ships by their counts alone', positionsOf(solitaire, 200));

report(
  'empty classic board, ships not touching',
  `${rounded(timeExact({ ...empty, touching: false }))} ms`,
);

reportEstimate('estimate, classic', classicGames.slice(0, 400));
reportEstimate('estimate, salvo', salvo.slice(0, 60));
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
