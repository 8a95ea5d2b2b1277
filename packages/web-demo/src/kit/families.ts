import type { Preset } from '@gridops/engine';
import type { traitsOf } from '@gridops/table';

export type FamilyName = ReturnType<typeof traitsOf>['family'];

/** Levels that are played alike. */
export interface Kind {
  readonly title: string;
  readonly levels: readonly Preset[];
  /** Short names for the levels, where their titles would repeat the kind's. */
  readonly names?: readonly string[];
}

/**
 * The tabs of the header, each a group of games. The kinds and their levels are in the order in which
 * a newcomer should meet them, and `odds` labels the heat map.
 */
export const families = {
  minesweeper: {
    title: 'Minesweeper',
    icon: 'mine',
    kinds: [
      {
        title: 'Minefields',
        levels: ['beginner', 'intermediate', 'advanced', 'expert', 'extreme'],
      },
    ],
    odds: { low: 'Safe', high: 'Bomb', shades: [0, 1, 2, 3, 4, 5, 6] },
  },
  battleship: {
    title: 'Battleship',
    icon: 'ship',
    kinds: [
      { title: 'Two fleets', levels: ['classic', 'sea-battle', 'salvo-versus'] },
      {
        title: 'Solitaire',
        levels: ['solitaire-easy', 'solitaire', 'solitaire-hard'],
        names: ['Easy', 'Medium', 'Hard'],
      },
      { title: 'Deduction', levels: ['sonar-easy', 'sonar'] },
      { title: 'Score chase', levels: ['salvo-long', 'salvo'] },
    ],
    odds: { low: 'Warm', high: 'Ship', shades: [2, 3, 4, 5, 0] },
  },
} as const satisfies Record<FamilyName, object>;

export const familyNames = Object.keys(families) as FamilyName[];

export const kindsOf = (family: FamilyName): readonly Kind[] => families[family].kinds;

export const levelsOf = (family: FamilyName): Preset[] =>
  kindsOf(family).flatMap(({ levels }) => levels);
