import {
  faceText,
  fail,
  failed,
  orThrow,
  stamp,
  startMatch,
  succeed,
  type AnyView,
  type Diagram,
  type Face,
  type Match,
  type Move,
  type Result,
  type Setup,
} from '@gridops/engine';
import { plural } from '../wording/formats';
import { botGameOf } from './games';
import { seedAt } from './seeds';

/** What a learner sees of each game. */
export interface Observation {
  readonly boards: readonly string[];
  /** The numbers beside the rows, then those below the columns, in games that have them. */
  readonly counts?: readonly (readonly number[])[];
}

/** The same after a move in each, with how that went. */
export interface Outcomes extends Observation {
  readonly results: readonly (AnyView['status'] | null)[];
  readonly scores: readonly (number | null)[];
  readonly refused: readonly boolean[];
}

/** A clue past 9 goes on through the alphabet, so that every cell is one character. */
function characterOf(face: Face): string {
  const { kind, count = 0 } = face;
  if (kind === 'clue') return count < 10 ? String(count) : String.fromCodePoint(87 + count);
  return kind === 'sunk' ? 'S' : faceText(face);
}

function boardText({ faces }: Diagram): string {
  const codes: number[] = [];
  let code = 0;
  let last: Face | undefined;
  let text = '';
  for (const row of faces) {
    codes.length = row.length;
    for (let column = 0; column < row.length; column++) {
      // Most cells share their face with the one before.
      if (row[column] !== last) code = characterOf((last = row[column])).charCodeAt(0);
      codes[column] = code;
    }
    text += String.fromCharCode(...codes);
  }
  return text;
}

const viewIn = ({ game, state }: Match): AnyView => game.view(state, 0);

function diagramIn(match: Match): Diagram {
  const view = viewIn(match);
  return botGameOf(view).diagramOf(view);
}

/** The match after a move, with no record kept, or `null` if that is refused or changes nothing. */
function after(match: Match, move: Move): Match | null {
  const next = match.game.step(match.state, stamp(match, move, 0, 0));
  return failed(next) || next.right.events.length === 0
    ? null
    : { ...match, state: next.right.state };
}

/** Many games for one player, stepped together. A finished one gives way to the next seed's. */
export class Environment {
  readonly #matches: Match[];
  readonly #width: number;
  readonly #cells: number;
  #dealt = 0;

  /** @throws If a seed deals no board. */
  constructor(
    private readonly setup: Setup,
    private readonly seed: string,
    count: number,
  ) {
    this.#matches = Array.from({ length: count }, () => this.#deal());
    const { faces } = diagramIn(this.#matches[0]);
    this.#width = faces[0].length;
    this.#cells = faces.length * this.#width;
  }

  observe(): Observation {
    const diagrams = this.#matches.map(diagramIn);
    const totals = ({ counts }: Diagram): number[] =>
      counts ? [...counts.rows, ...counts.columns].map(({ total }) => total) : [];
    return {
      boards: diagrams.map(boardText),
      ...(diagrams[0].counts && { counts: diagrams.map(totals) }),
    };
  }

  /** Plays one cell in each game, given as its index in reading order. */
  step(indices: unknown): Result<Outcomes> {
    const { length } = this.#matches;
    if (!Array.isArray(indices) || indices.length !== length)
      return fail('invalid-action', `Give a list of ${plural(length, 'cell')}, one for each game.`);
    const isCell = (index: number): boolean =>
      Number.isInteger(index) && index >= 0 && index < this.#cells;
    const stray = indices.findIndex((index: number) => !isCell(index));
    if (stray >= 0)
      return fail('invalid-cell', `Item ${stray} is no whole number from 0 to ${this.#cells - 1}.`);

    const played = indices.map((index: number, place) => this.#play(place, index));
    return succeed({
      ...this.observe(),
      results: played.map(({ view }) => (view.over ? view.status : null)),
      scores: played.map(({ view }) => botGameOf(view).measure?.(view).score ?? null),
      refused: played.map(({ refused }) => refused),
    });
  }

  #deal(): Match {
    // A no-guess board's marked start may clear all of it, which leaves nothing to learn from.
    for (let cleared = 0; cleared < 1000; cleared++) {
      const match = orThrow(startMatch(this.setup, seedAt(this.seed, ++this.#dealt)));
      const forced = botGameOf(this.setup).forcedMove?.(viewIn(match));
      const begun = (forced && after(match, forced)) ?? match;
      if (!viewIn(begun).over) return begun;
    }
    throw new Error('Every board of these rules is cleared by its marked start.');
  }

  #play(place: number, index: number): { view: AnyView; refused: boolean } {
    const match = this.#matches[place];
    const cell = { row: Math.floor(index / this.#width), column: index % this.#width };
    const game = botGameOf(this.setup);
    const next = after(match, game.takingBack?.(viewIn(match), cell) ?? game.moveAt(cell));
    const view = viewIn(next ?? match);
    this.#matches[place] = view.over ? this.#deal() : (next ?? match);
    return { view, refused: next === null };
  }
}
