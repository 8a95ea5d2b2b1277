import { periods, rankedPresets, type Period, type RankedPreset } from '@gridops/engine';
import { periodWords, presetWords } from '@gridops/table';
import { drawBox } from '../ui/frame';
import { scoreRow, type FetchedScores } from '../ui/score-rows';
import { bind, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { centred, type Area, type Canvas, type Line } from '../tty/canvas';
import { pad, wrap } from '../tty/text';
import { theme } from '../ui/theme';
import type { Backend } from '../backend';
import { asError } from '../error-cause';

const listWidth = 18;

function stepped<T>(values: readonly T[], current: T, by: number): T {
  return values[(values.indexOf(current) + by + values.length) % values.length];
}

/** The ten best of each ranked preset, by period. */
export class LeaderboardPage implements Page {
  readonly title = 'Leaderboards';
  #preset: RankedPreset = rankedPresets[0];
  #period: Period = 'all';
  #board: FetchedScores = null;

  constructor(
    private readonly pages: PageStack,
    private readonly backend: Backend,
  ) {
    this.#show(this.#preset, this.#period);
  }

  #show(preset: RankedPreset, period: Period): void {
    this.pages.waitFor(this.backend.board(preset, period).catch(asError), (board) => {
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
      bind(['q', 'ESCAPE'], 'back', () => this.pages.dismiss(this)),
    ];
  }

  status(): Status {
    const text = this.backend.online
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
      const chosen = preset === this.#preset;
      const text = pad(`${chosen ? '▸' : ' '} ${presetWords[preset].title}`, listWidth - 1);
      const show = (): void => this.#show(preset, this.#period);
      canvas.button(whole.x, whole.y + 1 + row, text, chosen ? theme.selected : {}, show);
    }

    const box = { ...whole, x: whole.x + listWidth, width: whole.width - listWidth };
    const inside = drawBox(canvas, box, presetWords[this.#preset].title);
    let { x } = inside;
    for (const period of periods) {
      const chosen = period === this.#period;
      const text = chosen ? `[${periodWords[period]}]` : ` ${periodWords[period]} `;
      const show = (): void => this.#show(this.#preset, period);
      x = canvas.button(x, inside.y, text, chosen ? theme.key : theme.quiet, show) + 1;
    }
    canvas.writeLines(inside.x, inside.y + 2, this.#lines(inside.width));
  }
}
