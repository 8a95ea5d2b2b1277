import { randomStream, shuffled, type Random } from '../core/random';

/**
 * The defusal skill test. Wires run side by side from the detonator, crossing as they go. The player
 * follows the live ones by eye and cuts each at its far end, in any order.
 */
export interface WirePuzzle {
  /** The number of wires, up to 9. They run in lanes numbered from 0. */
  readonly wires: number;
  /** The lanes in which the live wires leave the detonator. */
  readonly live: readonly number[];
  /** For each stage in turn, the lanes whose wire swaps with that of the next lane. */
  readonly crossings: readonly (readonly number[])[];
  /** The milliseconds allowed. */
  readonly allowed: number;
}

/** The milliseconds that a defusal adds to the game's time. */
export const defusalPenalty = 20_000;

/** The milliseconds allowed for a game's first defusal, and how many fewer for each one after. */
const fuse = { first: 9000, shortening: 500 };

/** The lanes that a wire runs in: first the one that it starts in, then one after each stage. */
export function traceWire({ crossings }: Pick<WirePuzzle, 'crossings'>, start: number): number[] {
  const lanes = [start];
  for (const swaps of crossings) {
    const lane = lanes[lanes.length - 1];
    lanes.push(lane + Number(swaps.includes(lane)) - Number(swaps.includes(lane - 1)));
  }
  return lanes;
}

/** The lanes in which the live wires end. */
export function liveEnds(puzzle: WirePuzzle): number[] {
  return puzzle.live.map((start) => traceWire(puzzle, start)[puzzle.crossings.length]);
}

/** Even and odd stages swap different pairs of lanes, so that no crossing is undone by the next. */
function drawStage(wires: number, stage: number, random: Random): number[] {
  const swaps: number[] = [];
  for (let lane = stage % 2; lane < wires - 1; lane += 2) {
    if (random.below(4) > 0) swaps.push(lane);
  }
  return swaps;
}

/** Whether a wire crosses at half of the stages or more, so that it has to be followed. */
function wanders(lanes: readonly number[]): boolean {
  const turns = lanes.filter((lane, stage) => stage > 0 && lane !== lanes[stage - 1]).length;
  return 2 * turns >= lanes.length - 1;
}

/** The puzzle for a game's next defusal. With each one there is more to follow, and less time. */
export function drawPuzzle(seed: string, defusedSoFar: number): WirePuzzle {
  const random = randomStream(seed, `defusal/${defusedSoFar}`);
  const wires = Math.min(6 + defusedSoFar, 9);
  const lanes = Array.from({ length: wires }, (_, lane) => lane);
  for (;;) {
    const crossings = Array.from({ length: 4 + defusedSoFar }, (_, stage) =>
      drawStage(wires, stage, random),
    );
    // With two live wires among six, blind cuts succeed once in fifteen times.
    const live = shuffled(lanes, random)
      .slice(0, 2)
      .sort((a, b) => a - b);
    const puzzle = { wires, live, crossings, allowed: fuse.first - fuse.shortening * defusedSoFar };
    const straightAcross = liveEnds(puzzle).every((end) => live.includes(end));
    if (!straightAcross && live.every((start) => wanders(traceWire(puzzle, start)))) return puzzle;
  }
}
