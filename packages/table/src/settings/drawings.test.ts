import { orThrow } from '@gridops/engine';
import { expect, test } from 'vitest';
import { packed, rowsIn, unpacked } from './drawings';

test.each([
  ['###.\n.###', '3x.-.3x'],
  ['#'.repeat(100), '99xx'],
  ['', ''],
])('%j comes back from an address', (drawing, parameter) => {
  expect([packed(drawing), unpacked(parameter)]).toEqual([parameter, drawing]);
});

test.each(['# # .\r\n. # #\r\n\r\n', '##./.##'])('%j is read as two rows', (drawing) => {
  expect(orThrow(rowsIn(drawing))).toEqual(['##.', '.##']);
});

test.each(['##\n#', '##\n#?'])('%j is refused by its row', (drawing) => {
  expect(rowsIn(drawing).left.message).toContain('Row 2');
});
