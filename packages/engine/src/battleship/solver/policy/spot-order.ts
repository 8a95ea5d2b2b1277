import { Cache } from '../../../core/cache';
import { randomStream } from '../../../core/random';
import type { PaddedBoard } from '../padded-board';

/** How much a seed may add to a spot's score, as a share of it. */
const seedNoise = 0.02;
/** What each spot nearer the chosen corner adds, which is too little to outweigh a real difference. */
const cornerPull = 1e-7;

const tieBreaks = /* @__PURE__ */ new Cache<Float64Array>(4);

/**
 * A factor just above 1 for each spot, which settles near ties. Ties go one way all game, toward one
 * corner, because shots that are packed from one side leave fewer awkward gaps. A seed picks the
 * corner and adds a little noise.
 */
export function tieBreakOf(board: PaddedBoard, seed: string | undefined): Float64Array {
  const key = `${board.width} ${board.height} ${seed ?? ''}`;
  return tieBreaks.recall(key, () => drawTieBreak(board, seed));
}

function drawTieBreak(board: PaddedBoard, seed: string | undefined): Float64Array {
  const random = seed === undefined ? undefined : randomStream(seed, 'shot leaning');
  const [down, across] = [board.stride, 1].map((step) => (random?.below(2) ? step : -step));
  const tieBreak = new Float64Array(board.length);
  for (let row = 0; row < board.height; row++) {
    for (let column = 0; column < board.width; column++) {
      const noise = random ? seedNoise * random.fraction() : 0;
      tieBreak[board.spot(row, column)] = 1 + noise + cornerPull * (down * row + across * column);
    }
  }
  return tieBreak;
}

/** The first of the spots with the highest score. */
export function best(spots: readonly number[], scoreOf: (spot: number) => number): number {
  let choice = spots[0];
  let top = -Infinity;
  for (const spot of spots) {
    const score = scoreOf(spot);
    if (score <= top) continue;
    top = score;
    choice = spot;
  }
  return choice;
}

/** The spots, highest score first. */
export function bestFirst(spots: readonly number[], scoreOf: (spot: number) => number): number[] {
  return spots
    .map((spot) => ({ spot, score: scoreOf(spot) }))
    .sort((a, b) => b.score - a.score)
    .map(({ spot }) => spot);
}
