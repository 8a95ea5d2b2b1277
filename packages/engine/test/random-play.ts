import fc from 'fast-check';
import { advance, failed, orThrow, startMatch } from '../src';
import { drivers } from './drivers';
import { seeds } from './play';

export const junk = fc.oneof(
  fc.anything({ maxDepth: 1, maxKeys: 2, withBigInt: true }),
  fc.constantFrom(NaN, -1, -0, 0.5, 1e9, Infinity, null, undefined),
);

const turnOf = (kind, extra = {}) =>
  fc.record(
    { kind: fc.constant(kind), choices: fc.maxSafeNat(), wait: fc.nat(1500), ...extra },
    { noNullPrototype: true },
  );

/** A script names no cell. It says what kind of move to make, and the driver finds one in the state. */
const scripts = fc.record({
  seed: seeds,
  /** How many turns are played to win, before play heads for the ending that the run is after. */
  patience: fc.nat(40),
  turns: fc.array(
    fc.oneof(
      { weight: 12, arbitrary: turnOf('good') },
      { weight: 5, arbitrary: turnOf('aimless') },
      { weight: 2, arbitrary: turnOf('illegal') },
      { weight: 1, arbitrary: turnOf('junk', { value: junk }) },
    ),
    { maxLength: 200, size: 'max' },
  ),
});

/** Reads one large number as a series of choices, as if they were its digits. */
function pickFrom(choices) {
  return (options) => {
    const count = Math.max(options.length, 1);
    const option = options[choices % count];
    choices = Math.floor(choices / count);
    return option;
  };
}

/** Junk in place of a good action, or of one of its fields. */
function spoiled(action, value, pick) {
  const field = pick([null, 'stray', ...Object.keys(action)]);
  return field ? { ...action, [field]: value } : value;
}

/**
 * Plays a script until it or the game ends. The run has every `attempt`, and as `steps` those that
 * were accepted, each with the `match` that it led to.
 */
function play(setup, ending, { seed, patience, turns }, game) {
  const driver = drivers[setup.game];
  const start = orThrow(startMatch(setup, seed, game));
  const run = { driver, setup, seed, start, last: start, attempts: [], steps: [] };

  for (const [index, { kind, choices, wait, value }] of turns.entries()) {
    const { state: before, record } = run.last;
    if (driver.endingOf(before)) break;
    const pick = pickFrom(choices);
    const at = (record.actions.at(-1)?.at ?? 0) + wait;
    const role = kind === 'good' && index >= patience ? 'steering' : kind;
    const mover = { ...driver, junk: driver.good, steering: driver.endings[ending] }[role];
    const made = mover(before, pick, at);
    const action = kind === 'junk' ? spoiled(made, value, pick) : made;

    const result = advance(run.last, action);
    run.attempts.push({ role, action, result });
    if (failed(result)) continue;
    const { match, events } = result.right;
    const recorded = match.record.actions.at(-1);
    run.steps.push({ before, action: recorded, events, after: match.state, match });
    run.last = match;
  }
  return run;
}

const runsPerPairing = 4;

/**
 * Checks runs of every config of a game toward every ending.
 *
 * @param options - A `game` to play in place of the real one, and any parameters for fast-check.
 */
export function forEveryRun(name, check, { game, ...parameters } = {}) {
  const { configs, endings } = drivers[name];
  const pairings = configs.flatMap((config) =>
    Object.keys(endings).map((ending) => ({ setup: { game: name, config }, ending })),
  );
  // With one seed for all, every pairing would get the same few scripts.
  const pairingSeeds = fc.sample(fc.noBias(fc.integer()), pairings.length);
  pairings.forEach(({ setup, ending }, index) => {
    fc.assert(
      fc.property(fc.constant({ setup, ending }), scripts, (_, script) => {
        check(play(setup, ending, script, game));
      }),
      { numRuns: runsPerPairing, seed: pairingSeeds[index], unbiased: true, ...parameters },
    );
  });
}
