import type { FamilyName } from '@gridops/table';

export const familyIcons = {
  minesweeper: 'mine',
  battleship: 'ship',
} as const satisfies Record<FamilyName, string>;
