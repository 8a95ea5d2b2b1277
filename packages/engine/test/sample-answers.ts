import * as engine from '../src';

export { sampleDeals } from './sample-deals';

const { advance, botTurn, hint, oddsFor, orThrow, setups, stamp, startMatch, viewOf } = engine;

/**
 * What the solvers say over the first turns of a preset: each move, and now and then the odds, an
 * estimate and a hint. JSON writes enough digits to tell any two doubles apart.
 */
export function sampleAnswers(preset, seed, strength) {
  const answers = [];
  let match = orThrow(startMatch(setups[preset], seed));
  for (let turn = 0; turn < 24 && !viewOf(match).over; turn++) {
    const [player] = viewOf(match).waitingFor;
    const view = viewOf(match, player);
    const { moves } = orThrow(botTurn(view, { seed, strength }));
    const advice = turn % 6 === 2 ? [oddsFor(view), oddsFor(view, { budget: 0 }), hint(view)] : [];
    answers.push(JSON.stringify([moves, ...advice]));
    for (const move of moves)
      match = advance(match, stamp(match, move, player, 0)).right?.match ?? match;
  }
  return answers;
}
