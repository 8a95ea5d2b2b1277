import { failed, formatChance, cellName, type Cell, type Odds } from '@gridops/engine';
import {
  createOddsPairing,
  hiddenThing,
  isAdvisable,
  oddsIn,
  type AskOdds,
  type OddsPairing,
  type Table,
} from '@gridops/table';
import type { CellWidth, Tile } from '../board/board';
import { oddsLegend, oddsTile, type Legend } from '../board/odds';
import type { Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';

/** The odds over a board, kept up to date while they are on. */
export class OddsOverlay {
  readonly #table: Table;
  readonly #pairing: OddsPairing<null>;
  on = false;
  #peak = 0;
  /** As last drawn, which decides between percentages and symbols. */
  #cellWidth: CellWidth = 3;

  constructor(pages: PageStack, table: Table, ask: AskOdds) {
    this.#table = table;
    this.#pairing = createOddsPairing(
      null,
      (view) => new Promise((answer) => pages.after(ask(view), answer)),
    );
    this.#pairing.subscribe(() =>
      pages.act(() => {
        const { answer } = this.#pairing.get();
        if (answer && failed(answer)) {
          this.on = false;
          pages.refuse(answer.left.message);
        } else if (answer?.right) this.#peak = peakOf(answer.right);
      }),
    );
  }

  toggle(): void {
    this.on = !this.on;
    this.refresh();
  }

  /** To be called whenever the game may have moved on. */
  refresh(): void {
    const { view } = this.#table.snapshot();
    this.#pairing.follow(null, this.on && isAdvisable(view) ? view : null);
  }

  #shown(): Odds | null {
    return oddsIn(this.#pairing.get());
  }

  tileAt({ row, column }: Cell, cellWidth: CellWidth): Tile | null {
    this.#cellWidth = cellWidth;
    const chance = this.#shown()?.cells[row][column] ?? null;
    const thing = hiddenThing(this.#table.snapshot().view);
    return chance === null ? null : oddsTile(chance, this.#peak, thing, cellWidth);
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
