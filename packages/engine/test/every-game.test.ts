import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  advance,
  failed,
  fromShareCode,
  orThrow,
  parseRecord,
  replay,
  stamp,
  startMatch,
  toShareCode,
  undo,
  viewOf,
} from '../src';
import { botGame, deepFreeze, errorOf, playScript, scripts, seeds, setupsByGame } from './play';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const viewers = [0, 1, 'spectator'];

/** A state with everything that `viewer` may not know taken from another game. */
const withOtherSecrets = {
  minesweeper: (state, other) => ({
    ...state,
    seed: other.seed,
    layout: other.layout,
    safeCells: -1,
  }),
  duel: (state, other, viewer) => ({
    ...state,
    seed: other.seed,
    layout: other.layout,
    safeCells: other.safeCells,
    fields: state.fields.map((field, player) =>
      player === viewer ? field : { ...other.fields[player], opened: field.opened, marked: 99 },
    ),
  }),
  battleship: (state, other) =>
    // Line counts are public, so there the same cells are shared out among the ships differently.
    state.config.lineCounts
      ? {
          ...state,
          seed: other.seed,
          target: {
            ...state.target,
            fleet: [{ name: '?', cells: state.target.fleet.flatMap(({ cells }) => cells) }],
          },
        }
      : { ...state, seed: other.seed, target: { ...state.target, fleet: other.target.fleet } },
  versus: (state, other, viewer) => ({
    ...state,
    seed: other.seed,
    targets: state.targets.map((target, firer) => ({
      ...target,
      fleet:
        viewer === 1 - firer || target.fleet.length === 0
          ? target.fleet
          : [{ name: '?', cells: [{ row: 0, column: 0 }] }],
      aimed: viewer === firer ? target.aimed : [{ row: 3, column: 3 }],
    })),
  }),
};

describe.each(Object.entries(setupsByGame))('%s', (game, setups) => {
  const forAnyPlay = (check) =>
    fc.assert(
      fc.property(fc.constantFrom(...setups), seeds, scripts, (setup, seed, script) => {
        check(playScript(setup, seed, script), { setup, seed, script });
      }),
      { numRuns: 30 },
    );

  test('the same seed gives the same game, however it is composed', () => {
    forAnyPlay((history, { setup, seed, script }) => {
      expect(playScript(setup, seed.normalize('NFD'), script).at(-1)).toEqual(history.at(-1));
    });
  });

  test('deep-frozen states are never changed', () => {
    forAnyPlay((history, { setup, seed, script }) => {
      const frozen = playScript(deepFreeze(setup), seed, deepFreeze(script), (match) => {
        deepFreeze(match.state);
        viewers.forEach((viewer) => viewOf(match, viewer));
        return match;
      });
      expect(frozen.at(-1).state).toEqual(history.at(-1).state);
    });
  });

  test('states and views survive JSON, and play goes on from them', () => {
    forAnyPlay((history, { setup, seed, script }) => {
      const last = history.at(-1);
      const revived = playScript(setup, seed, script, (match) => ({
        ...match,
        state: viaJson(match.state),
      }));
      expect(viaJson(revived.at(-1).state)).toStrictEqual(last.state);
      expect(viaJson(viewOf(last, 0))).toStrictEqual(viewOf(last, 0));
    });
  });

  test('replay equals play, from a file and from a share code', () => {
    forAnyPlay((history) => {
      const last = history.at(-1);
      expect(orThrow(replay(orThrow(parseRecord(JSON.stringify(last.record)))))).toEqual(last);
      expect(orThrow(fromShareCode(orThrow(toShareCode(last.record))))).toEqual(last.record);
    });
  });

  test('undo returns to a state that play passed through, and that looked different', () => {
    forAnyPlay((history) => {
      const looks = (match) => [viewOf(match, 0), viewOf(match, 1)];
      const earlier = undo(history.at(-1));
      if (failed(earlier)) {
        if (!viewOf(history.at(-1)).over) expect(looks(history.at(-1))).toEqual(looks(history[0]));
        return;
      }
      const { length } = earlier.right.record.actions;
      expect(earlier.right.state).toEqual(history[length].state);
      expect(looks(history[length + 1])).not.toEqual(looks(earlier.right));
    });
  });

  test('states that differ only in secrets give equal views', () => {
    forAnyPlay((history, { setup, seed }) => {
      const other = orThrow(startMatch(setup, `${seed}, another`)).state;
      for (const match of history.filter((each, index) => index % 5 === 0 && !viewOf(each).over)) {
        for (const viewer of viewers) {
          const state = withOtherSecrets[game](match.state, other, viewer);
          expect(viewOf({ ...match, state }, viewer)).toEqual(viewOf(match, viewer));
        }
      }
    });
  });

  test('a finished game shows its seed and takes no move', () => {
    forAnyPlay((history, { seed, script }) => {
      const last = history.at(-1);
      const end = viewOf(last).over
        ? last
        : orThrow(advance(last, stamp(last, { type: 'resign' }, 0, 1e9))).match;
      expect(viewOf(end)).toMatchObject({ over: true, seed: seed.normalize('NFC') });
      expect(errorOf(advance(end, stamp(end, { type: 'resign' }, 1, 2e9))).code).toBe('game-over');
      for (const { move, player } of script)
        expect(failed(advance(end, stamp(end, move, player, 2e9)))).toBe(true);
    });
  });

  test('the computer can play it to the end', () => {
    const match = botGame(setups[0], 'to the end');
    expect(viewOf(orThrow(replay(match.record)), 0).status).toMatch(/^(won|lost|drawn)$/);
  });

  test('any junk in a config or an action is an error or harmless, and never throws', () => {
    const junk = fc.oneof(
      fc.anything({ maxDepth: 2, withBigInt: true }),
      fc.constantFrom(NaN, -1, 0.5, 1e9, Infinity, null),
    );
    const start = orThrow(startMatch(setups[0], 'junk'));
    const types = ['reveal', 'chord', 'flag', 'cut', 'fire', 'back', 'place', 'tick', 'forfeit'];
    const action = fc.record({
      type: fc.constantFrom(...types),
      cell: junk,
      fleet: junk,
      wire: junk,
      player: fc.oneof(junk, fc.nat(1)),
      at: fc.oneof(junk, fc.nat(9)),
    });
    const key = fc.constantFrom(...Object.keys(start.record.config));
    fc.assert(
      fc.property(junk, key, action, (value, name, nonsense) => {
        const results = [
          startMatch({ game, config: value }, 'junk'),
          startMatch({ game, config: { ...start.record.config, [name]: value } }, 'junk'),
          startMatch(setups[0], value),
          start.game.step(start.state, value),
          start.game.step(start.state, nonsense),
        ];
        for (const result of results.filter(failed))
          expect(result.left.message).toMatch(/\w+ .*\.$/s);
      }),
      { numRuns: 150 },
    );
  });
});
