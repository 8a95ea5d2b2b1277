import { diagramOf, solo, type View } from '@gridops/engine/solitaire';
import { pausing } from '../screen/parts';
import type { Screen, ScreenBoard } from '../screen/screen';
import { formatTime } from '../wording/formats';
import { gestures } from '../wording/mines';
import type { CoachingOptions } from '../wording/mines';
import type { GameDefinition } from './definition';
import { markAt } from '../cell-to-move/marking';

const marksIn = ({ squares }: View): string =>
  String(squares.map((line) => line.map(({ mark }) => mark)));

/** What breaks a rule in plain sight. Whether a mark is right is never told unasked. */
function faultIn({ squares, lines }: View): string | null {
  const tallies = [...lines.rows, ...lines.columns];
  if (squares.flat().some(({ clash }) => clash))
    return 'Ships are straight and never touch, and a given piece keeps its shape.';
  const broken = tallies.find(({ state }) => state === 'broken');
  if (broken) {
    return broken.marked > broken.total
      ? 'A line has more ship cells than its number.'
      : 'A line has too much water to reach its number.';
  }
  return tallies.every(({ state }) => state === 'met')
    ? 'Every number is met, but these are not the ships of the fleet.'
    : null;
}

function coaching(view: View, { input }: CoachingOptions): string {
  const fault = faultIn(view);
  if (fault) return fault;
  const marked = view.squares.flat().filter(({ given, mark }) => !given && mark !== 'unknown');
  if (marked.length === 0) {
    const rule = 'Each number counts the ship cells in its line.';
    if (input === 'keys') return `${rule} Start from a 0 or a clue.`;
    return `${rule} ${gestures[input].pick} a cell for water, and again for a ship.`;
  }
  return marked.some(({ mark }) => mark === 'ship')
    ? 'Close a ship in with water, and it is ticked off the fleet.'
    : 'Ships never touch, even at a corner. Find a line that needs all its cells.';
}

function screenOf(view: View): Screen {
  const { ships, squares, status, timer } = view;
  const found = ships.filter((ship) => ship.found).length;
  const board: ScreenBoard = {
    diagram: diagramOf(view),
    label: 'Puzzle',
    own: true,
    head: [{ kind: 'timer', label: 'Time', timer, inSeconds: false }],
    foot: [],
    panels: [{ kind: 'hulls', title: `Ships found: ${found} of ${ships.length}`, ships }],
  };
  return {
    boards: [board],
    interlude: status === 'paused' ? { kind: 'pause' } : null,
    news: null,
    actions: { ...pausing(status), rubOut: status === 'playing', resign: true, restart: true },
    resignWarning: 'The puzzle ends unsolved, and its solution is shown.',
    begun: squares.some((row) => row.some(({ mark, given }) => !given && mark !== 'unknown')),
  };
}

export const solitaire: GameDefinition<View> = {
  family: 'battleship',
  hidden: 'ship',
  rules: solo,
  title: 'Custom Solitaire',
  hasClock: false,
  hasOdds: false,
  summary: ({ config: { width, height, grade } }) => `${width}×${height}, ${grade}`,
  moveAt: markAt,
  sameEvidence: ({ puzzle: a }, { puzzle: b }) =>
    a === b || JSON.stringify(a) === JSON.stringify(b),
  sameMarks: (a, b) => marksIn(a) === marksIn(b),

  screenOf,

  howToPlay: () => [
    'Find the hidden fleet. The numbers count the ship cells in each row and column.',
    'Ships are straight, and never touch, not even at a corner.',
    'A few cells are given: water, a whole ship, or the end or middle of a longer one.',
    'Mark each cell as ship or water. There is one solution, and it takes no guessing.',
    'You win once every ship is marked. The timer runs from the start.',
  ],
  coaching,

  endWords({ ending, score, config, puzzle }, subjectOf) {
    if (!ending) return null;
    const { name, wins, pronoun } = subjectOf(0);
    if (score === null)
      return {
        headline: 'Game over',
        detail: `${name} resigned. This is the solution.`,
        figures: [],
      };
    return {
      headline: 'Puzzle solved',
      detail: `${wins}: ${pronoun} found every ship.`,
      figures: [
        ['Time', formatTime(score)],
        ['Grade', config.grade],
        ['Clues', String(puzzle.clues.length)],
      ],
    };
  },
};
