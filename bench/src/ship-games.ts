import { orThrow, type Strength } from '@gridops/engine';
import {
  presets,
  solo,
  straight,
  suggest,
  toPosition,
  type Position,
  type SoloRules,
  type SoloView,
  type VersusRules,
} from '@gridops/engine/battleship';

/** One side of a game for two: a fleet to sink, with nobody firing back. */
function oneSided(rules: VersusRules, ships = rules.ships): SoloRules {
  const { width, height, touching, salvo, announceSunk, lineCounts, scoring } = rules;
  const board = { width, height, touching, salvo, announceSunk, lineCounts, scoring };
  const noLimits = { rounds: null, missStreak: null, guesses: null };
  return { ...board, ...noLimits, players: 1, ships, deployed: ships.length };
}

export const classic = oneSided(presets.classic);

/** Both sides of `salvo-versus` know which ship is absent. Each is, in turn. */
export function salvoVersus(game: number): SoloRules {
  const rules = presets['salvo-versus'];
  return oneSided(rules, rules.ships.toSpliced(game % rules.ships.length, 1));
}

/** Lets the solver play a game. `watch` sees each position, and how long the answer to it took. */
export function playGame(
  rules: SoloRules,
  seed: string,
  strength: Strength,
  watch: (position: Position, milliseconds: number) => void,
): SoloView {
  const points = Object.fromEntries(rules.ships.map(({ name, points = 0 }) => [name, points]));
  const options = { salvo: rules.salvo, points, missPenalty: -rules.scoring.miss, strength, seed };
  let state = orThrow(solo.create(rules, seed));
  for (;;) {
    const view = solo.view(state);
    if (view.over) return view;
    const position = toPosition(view);
    const asked = performance.now();
    const { cells } = orThrow(
      suggest(position, { ...options, roundsLeft: view.roundsLeft ?? undefined }),
    );
    watch(position, performance.now() - asked);
    for (const cell of cells) {
      if (state.ending === null) state = orThrow(solo.step(state, { type: 'fire', cell })).state;
    }
  }
}

/** Every position that the hard player meets in some games. */
export function positionsOf(rules: SoloRules, games: number): Position[] {
  const positions: Position[] = [];
  for (let game = 0; game < games; game++) {
    playGame(rules, `odds ${game}`, 'hard', (position) => positions.push(position));
  }
  return positions;
}

/** `classic` on another square board, with straight ships of these lengths. */
export function withFleet(side: number, lengths: readonly number[]): SoloRules {
  const ships = lengths.map((length, at) => ({
    name: `ship ${at}`,
    cells: straight(length),
    points: 0,
  }));
  return { ...classic, width: side, height: side, ships, deployed: ships.length };
}

/** A game of one shot, whose only position is a puzzle with no clue but its counts. */
export function byCountsAlone(side: number, lengths: readonly number[]): SoloRules {
  return {
    ...withFleet(side, lengths),
    touching: false,
    announceSunk: false,
    lineCounts: true,
    rounds: 1,
  };
}
