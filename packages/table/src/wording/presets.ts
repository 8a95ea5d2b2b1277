import type { Preset, Strength } from '@gridops/engine';

/** Each preset's name on screen, and what it is in a line. */
export const presetWords: Readonly<
  Record<Preset, { readonly title: string; readonly summary: string }>
> = {
  beginner: { title: 'Beginner', summary: '9×9, 10 bombs' },
  intermediate: { title: 'Intermediate', summary: '16×16, 40 bombs' },
  advanced: { title: 'Advanced', summary: '24×16, 70 bombs' },
  expert: { title: 'Expert', summary: '30×16, 99 bombs' },
  extreme: { title: 'Extreme', summary: '30×16, up to three bombs in a cell' },
  hex: { title: 'Hex', summary: 'Hexagons: each cell has six neighbours' },
  torus: { title: 'Torus', summary: 'No edges: each side joins the opposite one' },
  knight: { title: 'Knight', summary: 'Numbers count the bombs a knight’s move away' },
  duel: { title: 'Duel', summary: 'One minefield, two players, a chess clock' },
  sonar: { title: 'Sonar', summary: 'Deduce eight ships from the line counts' },
  'sonar-easy': { title: 'Sonar Easy', summary: 'Sonar, where each hit forgives a miss' },
  salvo: { title: 'Salvo', summary: 'Chase points in six rounds of five shots' },
  'salvo-long': { title: 'Salvo Long', summary: '22 rounds: enough to sink the fleet' },
  classic: { title: 'Classic', summary: 'Sink their fleet before they sink yours' },
  'sea-battle': {
    title: 'Sea Battle',
    summary: 'Ten ships that never touch, and a hit fires again',
  },
  islands: { title: 'Islands', summary: 'Classic, with land for the ships to hide behind' },
  'salvo-versus': { title: 'Salvo Versus', summary: 'Two fleets, five shots a turn' },
  'solitaire-easy': { title: 'Solitaire Easy', summary: '8×8, a line or a ship at a time' },
  solitaire: { title: 'Solitaire', summary: 'The newspaper puzzle: ten ships, one solution' },
  'solitaire-hard': { title: 'Solitaire Hard', summary: '10×10, for those who look a step ahead' },
};

export function computerName(strength: Strength): string {
  return `Computer (${strength})`;
}

/** Levels that are played alike. */
interface Kind {
  readonly title: string;
  readonly levels: readonly Preset[];
  /** Short names for the levels, where their titles would repeat the kind's. */
  readonly names?: readonly string[];
}

export type FamilyName = 'minesweeper' | 'battleship';

interface Family {
  readonly title: string;
  readonly kinds: readonly Kind[];
  /** Presets that are no level, since they begin with an offer. */
  readonly offered: readonly Preset[];
}

/** Every preset, grouped as menus show them, in the order in which a newcomer should meet them. */
export const families: Readonly<Record<FamilyName, Family>> = {
  minesweeper: {
    title: 'Minesweeper',
    kinds: [
      {
        title: 'Minefields',
        levels: ['beginner', 'intermediate', 'advanced', 'expert', 'extreme'],
      },
      { title: 'Other boards', levels: ['hex', 'torus', 'knight'] },
    ],
    offered: ['duel'],
  },
  battleship: {
    title: 'Battleship',
    kinds: [
      { title: 'Two fleets', levels: ['classic', 'sea-battle', 'islands', 'salvo-versus'] },
      {
        title: 'Solitaire',
        levels: ['solitaire-easy', 'solitaire', 'solitaire-hard'],
        names: ['Easy', 'Medium', 'Hard'],
      },
      { title: 'Deduction', levels: ['sonar-easy', 'sonar'] },
      { title: 'Score chase', levels: ['salvo-long', 'salvo'] },
    ],
    offered: [],
  },
};

export const familyNames = Object.keys(families) as FamilyName[];

export const levelsOf = (family: FamilyName): Preset[] =>
  families[family].kinds.flatMap(({ levels }) => levels);

/** The level to invite a winner to. */
export function nextLevel(preset: Preset): Preset | undefined {
  const levels = familyNames.map(levelsOf).find((each) => each.includes(preset));
  return levels?.at(levels.indexOf(preset) + 1);
}
