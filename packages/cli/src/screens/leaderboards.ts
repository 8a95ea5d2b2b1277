import { periods, rankedPresets, type Period, type RankedPreset } from '@gridops/engine';
import { periodWords, presetWords } from '@gridops/table';
import { drawBox } from './chrome';
import { asError, scoreRow, type Fetched } from './score-rows';
import type { Binding, Screen, Status } from './screen';
import type { Stage } from './stage';
import { centred, type Area, type Canvas, type Line } from './terminal/canvas';
import { pad, wrap } from './terminal/text';
import { theme } from './theme';
import type { Venue } from './venue';

const listWidth = 16;

function stepped<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length];
}

/** The ten best of each ranked preset, by period. */
export class LeaderboardScreen implements Screen {
  readonly title = 'Leaderboards';
  readonly #stage: Stage;
  readonly #venue: Venue;
  #preset: RankedPreset = rankedPresets[0];
  #period: Period = 'all';
  #board: Fetched = null;

  constructor(stage: Stage, venue: Venue) {
    this.#stage = stage;
    this.#venue = venue;
    this.#show(this.#preset, this.#period);
  }

  #show(preset: RankedPreset, period: Period): void {
    this.#stage.waitFor(this.#venue.board(preset, period).catch(asError), (board) => {
      [this.#preset, this.#period, this.#board] = [preset, period, board];
    });
  }

  bindings(): Binding[] {
    const game = (by: number) => () =>
      this.#show(stepped(rankedPresets, this.#preset, by), this.#period);
    const period = (by: number) => () =>
      this.#show(this.#preset, stepped(periods, this.#period, by));
    return [
      { keys: ['DOWN', 'j'], hint: ['↑↓', 'game'], run: game(1) },
      { keys: ['UP', 'k'], run: game(-1) },
      { keys: ['RIGHT', 'l', 'TAB'], hint: ['←→', 'period'], run: period(1) },
      { keys: ['LEFT', 'h', 'SHIFT_TAB'], run: period(-1) },
      { keys: ['q', 'ESCAPE'], hint: ['q', 'back'], run: () => this.#stage.dismiss(this) },
    ];
  }

  status(): Status {
    const text = this.#venue.online
      ? "Each player's best game on this server."
      : 'Games played on this machine.';
    return { text, style: theme.quiet };
  }

  #lines(width: number): Line[] {
    const board = this.#board;
    if (!board) return [];
    if (board instanceof Error)
      return wrap(board.message, width).map((line) => [[line, theme.warning]]);
    const { entries, own } = board;
    if (entries.length === 0) return [[[' No scores yet. Be the first.', theme.quiet]]];
    const listed = own && own.rank > entries.length ? [...entries, own] : entries;
    return listed.map((entry) => scoreRow(this.#preset, entry, width, entry.rank === own?.rank));
  }

  draw(canvas: Canvas, body: Area): void {
    const whole = centred(body, { width: Math.min(body.width - 2, 98), height: 15 });
    for (const [row, preset] of rankedPresets.entries()) {
      const strip = { x: whole.x, y: whole.y + 3 + row, width: listWidth - 1, height: 1 };
      const chosen = preset === this.#preset;
      const text = pad(`${chosen ? '▸' : ' '} ${presetWords[preset].title}`, strip.width);
      canvas.write(strip.x, strip.y, text, chosen ? theme.selected : {});
      canvas.onClick(strip, () => this.#show(preset, this.#period));
    }

    const box = { ...whole, x: whole.x + listWidth, width: whole.width - listWidth };
    const inside = drawBox(canvas, box, presetWords[this.#preset].title);
    let { x } = inside;
    for (const period of periods) {
      const chosen = period === this.#period;
      const text = chosen ? `[${periodWords[period]}]` : ` ${periodWords[period]} `;
      canvas.onClick({ x, y: inside.y, width: text.length, height: 1 }, () =>
        this.#show(this.#preset, period),
      );
      x = canvas.write(x, inside.y, text, chosen ? theme.key : theme.quiet) + 1;
    }
    this.#lines(inside.width).forEach((line, row) =>
      canvas.write(inside.x, inside.y + 2 + row, line),
    );
  }
}
