import { sortListings, type Listing, type OnlineSeat } from '@gridops/table';
import type { OnlineBackend } from '../backend';
import { twoPlayerForm } from '../menu/two-player-form';
import { bind, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { centred, type Area, type Canvas, type Span } from '../tty/canvas';
import { clip, pad, widthOf } from '../tty/text';
import { theme } from '../ui/theme';
import { List, type Row } from '../ui/list';
import { offerTitle, standingOf } from './listings';

interface LobbyRow extends Row {
  /** What Enter is said to do. */
  readonly verb?: string;
}

const titleWidth = 23;

function seatSpans(seat: OnlineSeat, width: number): Span[] {
  const note = ` ${seat.away ? 'away' : standingOf(seat)}`.trimEnd();
  const name = clip(seat.name, width - note.length);
  return [
    [name, theme.strong],
    [note.padEnd(width - widthOf(name)), theme.quiet],
  ];
}

/** The games on a server, as they come and go: to return to, join or watch. */
export class Lobby implements Page {
  readonly title = 'Lobby';
  readonly #list = new List<LobbyRow>(() => this.#currentRows());
  #width = 76;
  #kept: { lobby: unknown; width: number; rows: LobbyRow[] } | undefined;

  constructor(
    private readonly pages: PageStack,
    private readonly backend: OnlineBackend,
  ) {}

  readonly #create = (): void => this.pages.push(twoPlayerForm(this.pages, this.backend));

  readonly #playComputer = (): void => {
    this.pages.push(twoPlayerForm(this.pages, this.backend, { computer: 'medium' }));
  };

  #row({ id, offer, seats }: Listing, verb: string, act: (id: string) => void): LobbyRow {
    const width = Math.floor((this.#width - titleWidth - 7) / 2);
    const players = seats.flatMap((seat, index): Span[] => [
      [index > 0 ? ' v ' : '', theme.faint],
      ...seatSpans(seat, seats.length > 1 ? width : 2 * width),
    ]);
    return {
      id,
      verb,
      line: [`${pad(offerTitle(offer), titleWidth)} `, ...players],
      choose: () => act(id),
    };
  }

  /** A busy lobby has hundreds of rows, and every key press asks for them several times. */
  #currentRows(): LobbyRow[] {
    const [lobby, width] = [this.backend.lobby, this.#width];
    const kept = this.#kept;
    if (kept?.lobby === lobby && kept.width === width) return kept.rows;
    return (this.#kept = { lobby, width, rows: this.#rows() }).rows;
  }

  #rows(): LobbyRow[] {
    const backend = this.backend;
    const { own, waiting, playing } = sortListings(backend.lobby);
    const open = (id: string): void => backend.open(id);
    const section = (heading: string, rows: LobbyRow[], empty: string): LobbyRow[] => [
      { line: [[heading, theme.heading]] },
      ...(rows.length > 0 ? rows : [{ line: [[`  ${empty}`, theme.quiet] as const] }]),
      { line: '' },
    ];
    return [
      ...(own.length > 0
        ? section(
            'Your games',
            own.map((game) => this.#row(game, 'return', open)),
            '',
          )
        : []),
      ...section(
        'Waiting for an opponent',
        waiting.map((game) => this.#row(game, 'join', (id) => backend.join(id))),
        'Nobody is waiting. Create a game, or play the computer.',
      ),
      ...section(
        'In progress',
        playing.map((game) => this.#row(game, 'watch', open)),
        'None just now.',
      ),
      { line: [['Start one', theme.heading]] },
      { id: 'create', verb: 'create', line: 'Create a game', choose: this.#create },
      { id: 'computer', verb: 'play', line: 'Play the computer', choose: this.#playComputer },
    ];
  }

  bindings(): Binding[] {
    return [
      ...this.#list.bindings(this.#list.selected?.verb ?? ''),
      bind(['c'], 'create', this.#create),
      bind(['p'], 'play the computer', this.#playComputer),
      bind(['q', 'ESCAPE'], 'back', () => this.pages.dismiss(this)),
    ];
  }

  status(): Status {
    return {
      text: 'W, L and D are wins, losses and draws against other people.',
      style: theme.quiet,
    };
  }

  draw(canvas: Canvas, body: Area): void {
    const area = centred(body, { width: Math.min(body.width - 4, 110), height: body.height - 2 });
    this.#width = area.width;
    this.#list.draw(canvas, area);
  }
}
