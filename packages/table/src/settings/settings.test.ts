import { failed, orThrow, presetNames, setups, startMatch } from '@gridops/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { familyNames, families, levelsOf, offerForm, setupOf } from '..';
import { customForm, dealOf, levelAt, levelParameters, readFlags, settingsIn, valuesIn } from '.';
import { flagOf } from './setting';
import { checked } from './setups';

const read = (address) => {
  const [name, query] = address.split('?');
  return levelAt(name, new URLSearchParams(query));
};

/** Samples of each text or drawing. A new one fails the property until it has some. */
const texts = {
  ships: ['3', '3,2,2', '4,1'],
  shape: ['', '', '.####\n#####\n##.##\n#####', '######\n#..###\n######\n######\n######\n#####.'],
};

/** Drawn from the declaration alone, so that a new setting is tried as soon as it is declared. */
function valueOf(setting) {
  if (setting.kind === 'switch') return fc.boolean();
  if (['text', 'drawing'].includes(setting.kind)) return fc.constantFrom(...texts[setting.key]);
  if (setting.kind === 'choice') return fc.constantFrom(...setting.choices.map((c) => c.value));
  const [least, most] = setting.range?.({ width: 6, height: 6 }) ?? [0, 9];
  const near = fc.integer({ min: least, max: Math.min(most, 12) });
  return fc.oneof({ weight: 4, arbitrary: near }, fc.constantFrom(least)).map(String);
}

describe.each([
  ['minesweeper', { minesweeper: 'extreme' }],
  ['versus', { battleship: 'salvo', versus: 'sea-battle' }],
  ['solitaire', { solitaire: 'solitaire-hard' }],
])('any valid settings of %s', (game, varied) => {
  const form = customForm(game);
  const anyValues = fc.record(Object.fromEntries(form.fields.map((s) => [s.key, valueOf(s)])));

  test('come back from a form, an address and flags', () => {
    const seen = new Map(form.fields.map(({ key }) => [key, new Set()]));
    const property = fc.property(anyValues, (values) => {
      fc.pre(!failed(form.read(values)));
      const setup = orThrow(form.read(values));
      const back = form.valuesOf(setup);
      for (const { key } of form.shown(values)) {
        expect(back[key]).toBe(values[key]);
        seen.get(key).add(values[key]);
      }
      expect(orThrow(form.read(back))).toEqual(setup);

      const address = `custom?${levelParameters({ name: 'custom', setup }).join('&')}`;
      expect(orThrow(read(address)).setup).toEqual(setup);

      const all = valuesIn('flag', setup);
      const flags = settingsIn('flag', setup.game)
        .filter((setting) => setting.kind === 'switch' || (setting.applies?.(all) ?? true))
        .map((setting) => [flagOf(setting), all[setting.key]]);
      const flagged = checked(readFlags(varied[setup.game], Object.fromEntries(flags)));
      expect(valuesIn('flag', orThrow(flagged))).toEqual(all);
    });
    fc.assert(property, { seed: 25, numRuns: 150 });
    expect([...seen].filter(([, values]) => values.size < 2)).toEqual([]);
  });

  test('are dealt again by the address of their deal', () => {
    const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });
    const property = fc.property(anyValues, seeds, (values, seed) => {
      const setup = form.read(values);
      const match = failed(setup) ? setup : startMatch(setup.right, seed);
      fc.pre(!failed(match));
      const { name, parameters } = dealOf(match.right.record);
      const level = orThrow(read(`${name}?${parameters.join('&')}`));
      expect(orThrow(startMatch(level.setup, level.seed)).record).toEqual(match.right.record);
    });
    fc.assert(property, { seed: 25, numRuns: 20 });
  });
});

test.each([
  'expert?no-guess',
  'classic?computer=easy',
  'custom?width=12&height=10&bombs=30&per-cell=1&kits=0',
  'custom?width=9&height=9&bombs=9&per-cell=2&kits=1&first-click=safe&no-guess',
  'custom?game=battleship&ships=5,4,3,3,2',
  'custom?game=battleship&ships=3,2&width=8&height=9&salvo=2&rounds=4&no-touching&line-counts&extra-shot-on-hit&mark-around-sunk',
  'custom?game=versus&ships=2,1&extra-shot-on-hit&salvo-by-ships&computer=hard',
  'custom?game=solitaire&width=10&height=10&grade=medium',
])('%s is spelt as kept games have it', (address) => {
  const level = orThrow(read(address));
  expect(`${level.name}?${levelParameters(level).join('&')}`).toBe(address);
});

test('the same board keeps an unprotected first click', () => {
  const { setup } = orThrow(read('custom?width=9&height=9&bombs=10&first-click=unprotected'));
  expect(dealOf(orThrow(startMatch(setup, 'a')).record).parameters).toContain(
    'first-click=unprotected',
  );
});

const battle = customForm('versus');

test('a setting that a form hides is ignored', () => {
  const alone = { ...battle.firstValues, computer: '' };
  expect(orThrow(battle.read({ ...alone, salvoByShips: true, markAroundSunk: true }))).toEqual(
    orThrow(battle.read(alone)),
  );
  const byShips = { ...battle.firstValues, salvoByShips: true, salvo: '', rounds: '3' };
  expect(orThrow(battle.read(byShips)).config).toMatchObject({ salvoByShips: true, salvo: 1 });
});

test.each([
  ['minesweeper', { width: '0' }, 'width', 'from 1 to 100.'],
  ['minesweeper', { width: '101' }, 'width', 'from 1 to 100.'],
  ['minesweeper', { height: '1001' }, 'height', 'from 1 to 100.'],
  ['minesweeper', { mines: '280' }, 'mines', 'room for 279'],
  ['minesweeper', { kits: '10' }, 'kits', 'from 0 to 9'],
  ['minesweeper', { noGuess: true, width: '33' }, 'noGuess', 'On a server'],
  ['versus', { width: '65' }, 'width', 'from 1 to 64'],
  ['versus', { salvo: '0' }, 'salvo', 'from 1 to 100'],
  ['versus', { ships: '' }, 'ships', 'like 5,4,3,3,2'],
  ['versus', { ships: '3 big' }, 'ships', 'like 5,4,3,3,2'],
  ['versus', { ships: '1000000000' }, 'ships', 'from 1 to 10 long'],
  ['versus', { ships: '1 '.repeat(33) }, 'ships', 'at most 32'],
  ['versus', { width: '21' }, 'ships', 'On a server'],
  ['solitaire', { width: '13', grade: 'hard' }, 'grade', 'On a server'],
])('in %s, %j is refused beside its field', (game, changes, field, words) => {
  const form = customForm(game, { onServer: true });
  const { left } = form.read({ ...form.firstValues, ...changes });
  expect(left).toMatchObject({ field, message: expect.stringContaining(words) });
});

const duel = offerForm('duel');
const offer = (minutes, seconds) =>
  duel.read({ ...duel.firstValues, board: 'beginner', control: 'custom', minutes, seconds });

test('a clock is read as people type it, and an error names its field', () => {
  expect(orThrow(offer(' 1,5 ', '２')).clock).toEqual({ initial: 90_000, increment: 2000 });
  expect([offer('', '0').left.field, offer('3', 'soon').left.field]).toEqual([
    'minutes',
    'seconds',
  ]);
});

test('an offer and flags ask for the same duel', () => {
  const flags = { 'duel-board': 'beginner', clock: '1.5+2' };
  expect(orThrow(readFlags('duel', flags))).toEqual(
    orThrow(setupOf({ ...orThrow(offer('1.5', '2')), computer: 'medium' })),
  );
});

test.each([
  [1 / 60, 0],
  [0.01, 0],
  [1440, 3600],
  [1440.1, 0],
  [1, 3601],
  [1, -1],
])('a clock of %d+%d is accepted just if a duel accepts it', (minutes, seconds) => {
  const clock = { initial: Math.round(60_000 * minutes), increment: 1000 * seconds };
  const match = startMatch({ game: 'duel', config: { board: setups.beginner.config, clock } }, 'a');
  expect(failed(offer(String(minutes), String(seconds)))).toBe(failed(match));
});

test('every preset is in one family', () => {
  const listed = familyNames.flatMap((name) => [...levelsOf(name), ...families[name].offered]);
  expect(listed.sort()).toEqual([...presetNames].sort());
});
