import {
  cellName,
  failed,
  formatChance,
  type AnyView,
  type Cell,
  type Odds,
  type Result,
} from '@gridops/engine';
import { isMineView, type Advisor, type Table } from '@gridops/table';
import type { Status } from '../screen';
import type { Stage } from '../stage';
import { theme } from '../theme';
import type { Chance } from './faces';

/** The solver's help with one game: its odds, kept up to date while they are on, and its hints. */
export class Advice {
  readonly #stage: Stage;
  readonly #advisor: Advisor;
  readonly #table: Table;
  #on = false;
  #odds: Result<Odds> | null = null;
  #askedAbout: AnyView | null = null;
  #asking = false;
  #peak = 0;

  constructor(stage: Stage, advisor: Advisor, table: Table) {
    this.#stage = stage;
    this.#advisor = advisor;
    this.#table = table;
  }

  get on(): boolean {
    return this.#on;
  }

  toggleOdds(): void {
    this.#on = !this.#on;
    this.#odds = this.#askedAbout = null;
    if (this.#on) this.#table.unrank('training');
    this.refresh();
  }

  /** Asks again if the game has moved on. One question is open at a time, however fast the play. */
  refresh(): void {
    const { view } = this.#table.snapshot();
    if (!this.#on || this.#asking || view === this.#askedAbout || !isOpen(view)) return;
    this.#asking = true;
    this.#askedAbout = view;
    this.#stage.after(this.#advisor.odds(view), (odds) => {
      this.#asking = false;
      this.#odds = odds;
      if (!failed(odds)) this.#peak = peakOf(odds.right);
      this.refresh();
    });
  }

  #current(): Result<Odds> | null {
    return this.#on && isOpen(this.#table.snapshot().view) ? this.#odds : null;
  }

  chanceAt({ row, column }: Cell): Chance | null {
    const odds = this.#current();
    const value = odds && !failed(odds) ? odds.right.cells[row][column] : null;
    return value === null ? null : { value, peak: this.#peak };
  }

  /** The odds on one cell, in words. */
  statusAt(cell: Cell): Status | null {
    const odds = this.#current();
    if (!odds) return null;
    if (failed(odds)) return { text: odds.left.message, style: theme.warning };
    const thing = isMineView(this.#table.snapshot().view) ? 'bomb' : 'ship';
    const chance = this.chanceAt(cell);
    const here = chance === null ? 'open' : formatChance(chance.value);
    const heading = `${odds.right.exact ? 'Exact' : 'Estimated'} odds of a ${thing} at`;
    return {
      text: `${heading} ${`${cellName(cell)}:`.padEnd(5)} ${here.padEnd(4)}`,
      style: theme.heading,
    };
  }

  hint(pointAt: (cell: Cell) => void): void {
    this.#table.unrank('hint');
    this.#stage.attempt(this.#advisor.hint(this.#table.snapshot().view), ({ cells, sentence }) => {
      pointAt(cells[0]);
      this.#stage.notify({ text: sentence, style: { ink: 'cyan' } });
    });
  }
}

function peakOf({ cells }: Odds): number {
  return cells
    .flat()
    .reduce<number>((peak, value) => (value === 1 ? peak : Math.max(peak, value ?? 0)), 0);
}

function isOpen({ status }: AnyView): boolean {
  return status === 'ready' || status === 'playing';
}
