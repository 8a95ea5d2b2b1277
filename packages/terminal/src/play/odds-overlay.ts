import {
  cellName,
  failed,
  formatChance,
  type AnyView,
  type Cell,
  type Odds,
  type Result,
} from '@gridops/engine';
import { hiddenThing, isAdvisable, sameEvidence, type Table } from '@gridops/table';
import type { CellWidth, Face } from '../board/board';
import { oddsFace, oddsLegend, type Legend } from '../board/faces';
import type { Status } from '../ui/screen';
import type { ScreenStack } from '../ui/screen-stack';
import { theme } from '../ui/theme';

/** Gives the odds for a table as it stands, or `null` if it has moved on meanwhile. */
type AskForOdds = () => Promise<Result<Odds | null>>;

/** The odds over a board, kept up to date while they are on. */
export class OddsOverlay {
  readonly #screens: ScreenStack;
  readonly #table: Table;
  readonly #ask: AskForOdds;
  on = false;
  #odds: Odds | null = null;
  #askedAbout: AnyView | null = null;
  #asking = false;
  #peak = 0;
  /** As last drawn, which decides between percentages and symbols. */
  #cellWidth: CellWidth = 3;

  constructor(screens: ScreenStack, table: Table, ask: AskForOdds) {
    this.#screens = screens;
    this.#table = table;
    this.#ask = ask;
  }

  toggle(): void {
    this.on = !this.on;
    this.#odds = this.#askedAbout = null;
    this.refresh();
  }

  /** Asks again if the game has moved on. One question is open at a time, however fast the play. */
  refresh(): void {
    const { view } = this.#table.snapshot();
    if (!this.on || this.#asking || !isAdvisable(view)) return;
    if (this.#askedAbout && sameEvidence(view, this.#askedAbout)) return;
    this.#asking = true;
    this.#askedAbout = view;
    this.#screens.after(this.#ask(), (odds) => {
      this.#asking = false;
      if (failed(odds)) {
        this.on = false;
        this.#screens.refuse(odds.left.message);
      } else if (odds.right) [this.#odds, this.#peak] = [odds.right, peakOf(odds.right)];
      else this.#askedAbout = null;
      this.refresh();
    });
  }

  #shown(): Odds | null {
    return this.on && isAdvisable(this.#table.snapshot().view) ? this.#odds : null;
  }

  faceAt({ row, column }: Cell, cellWidth: CellWidth): Face | null {
    this.#cellWidth = cellWidth;
    const chance = this.#shown()?.cells[row][column] ?? null;
    const thing = hiddenThing(this.#table.snapshot().view);
    return chance === null ? null : oddsFace(chance, this.#peak, thing, cellWidth);
  }

  legend(): Legend {
    if (!this.#shown()) return [];
    return oddsLegend(hiddenThing(this.#table.snapshot().view), this.#cellWidth);
  }

  /** The odds on one cell, and the legend. */
  statusAt(cell: Cell): Status | null {
    const odds = this.#shown();
    if (!odds) return null;
    const chance = odds.cells[cell.row][cell.column];
    const here = chance === null ? 'open' : formatChance(chance);
    const figure = `${odds.exact ? 'Exact' : 'Estimated'} odds at ${cellName(cell)}: ${here}`;
    const legend = this.legend()
      .map((entry) => entry.join(' '))
      .join('  ');
    // Padded, so that the legend stays still as the cursor moves.
    return { text: `${figure.padEnd(28)} ${legend}`, style: theme.heading };
  }
}

function peakOf({ cells }: Odds): number {
  return cells
    .flat()
    .reduce<number>((peak, value) => (value === 1 ? peak : Math.max(peak, value ?? 0)), 0);
}
