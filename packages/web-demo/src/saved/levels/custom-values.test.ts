import { orThrow, setups } from '@gridops/engine';
import { customForm } from '@gridops/table';
import { expect, test, vi } from 'vitest';
import { save } from '../../kit/storage';
import { firstValues } from './custom-values';

vi.hoisted(() => vi.stubGlobal('window', new EventTarget()));

const field = { width: 12, height: 7, mines: 9, maxPerCell: 2, kits: 0, firstClick: 'safe' };
const battle = { width: 8, height: 9, salvo: 2, rounds: 5, touching: false, lineCounts: true };

test.each([
  ['beginner', 'custom', { ...field, noGuess: false }, field],
  ['classic', 'custom-battle', { ...battle, computer: null, ships: '3 2' }, battle],
])('from %s, a form opens with the numbers stored as %s', (name, key, stored, rules) => {
  save(key, stored);
  const form = customForm(setups[name].game);
  const values = firstValues(form, { name, setup: setups[name] });
  expect(orThrow(form.read(values)).config).toMatchObject(rules);
});
