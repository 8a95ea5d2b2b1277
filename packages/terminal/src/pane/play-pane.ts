import { neighbours, sameCell, type Cell, type Diagram } from '@gridops/engine';
import {
  changesIn,
  coaching,
  lowTime,
  timeOn,
  type Intent,
  type News,
  type ScreenBoard,
} from '@gridops/table';
import { Board, type BoardPicture } from '../board/board';
import { Cursor } from '../board/cursor';
import { countTiles, tileOf } from '../board/tiles';
import { centred, type Area, type Canvas } from '../tty/canvas';
import type { Click } from '../tty/input';
import type { Style } from '../tty/style';
import { drawBox } from '../ui/frame';
import { bind, type Binding, type Status } from '../ui/page';
import { theme } from '../ui/theme';
import { controlsFor, type Controls } from './controls';
import { drawDefusal, WireKeys } from './defusal';
import type { GameHandle, Pane } from './game-handle';
import { drawBoards, drawHeader, type Easel } from './layouts';
import { PlacementPane } from './placement';

const tones: Record<News['tone'], Style> = {
  plain: theme.quiet,
  turn: theme.key,
  good: theme.good,
  bad: theme.bad,
};

const intents: Partial<Record<Click['button'], Intent>> = { left: 'primary', right: 'secondary' };

const neighbourStyle: Style = { paper: 'teal', underline: true };

/** The cells that a number under the cursor counts, where they cannot be told by eye. */
function countedAt({ faces, shape }: Diagram, cell: Cell): Cell[] {
  const { kind, count } = faces[cell.row][cell.column];
  const isPlain = !shape || (shape.neighboursTouch && !shape.wrap);
  return isPlain || kind !== 'clue' || count === 0 ? [] : neighbours(shape, cell);
}

/** The boards of any game with all that stands around them, from a seat or as a spectator. */
class PlayPane implements Pane {
  readonly cursor: Cursor;
  readonly board: Board;
  readonly #controls: Controls;
  readonly #wireKeys: WireKeys;

  constructor(private readonly game: GameHandle) {
    const [{ diagram, start }] = game.screen.boards;
    const size = diagram.shape ?? { width: diagram.faces[0].length, height: diagram.faces.length };
    this.#controls = controlsFor(game);
    this.#wireKeys = new WireKeys((wire) => game.send({ type: 'cut', wire }));
    this.cursor = new Cursor(size, {
      verb: this.#controls.verb,
      act: (cell) => game.playCell(cell, 'typed'),
      flag: this.#controls.hasFlags ? (cell) => game.playCell(cell, 'secondary') : undefined,
      refuse: (reason) => game.refuse(reason),
    });
    this.board = new Board(this.cursor, () => game.screen.boards[0].diagram.counts !== null);
    if (start) this.cursor.moveTo(start);
  }

  get boardLocked(): boolean {
    const kind = this.game.screen.interlude?.kind;
    return kind === 'pause' || kind === 'defusal';
  }

  bindings(): Binding[] {
    const game = this.game;
    const { interlude, actions } = game.screen;
    if (interlude?.kind === 'defusal') return this.#wireKeys.bindings(interlude.defusal);
    if (actions.resume)
      return [bind(['p', ' ', 'ENTER'], 'resume', () => game.send({ type: 'resume' }))];
    const run = (): void => game.confirmUnranking('Pause', () => game.send({ type: 'pause' }));
    const pause = actions.pause ? [bind(['p'], 'pause', run)] : [];
    return [...this.#controls.bindings(this.cursor), ...pause];
  }

  status(): Status | null {
    const { view, screen } = this.game;
    const { boards, interlude, news, begun } = screen;
    if (interlude?.kind === 'stalled')
      return { text: `${interlude.headline}. ${interlude.reason}`, style: theme.bad };
    const isHurried = boards[0].head.some(
      (gauge) =>
        gauge.kind === 'clock' &&
        gauge.own &&
        gauge.state === 'running' &&
        timeOn(gauge, this.game.now()) < lowTime,
    );
    if (isHurried) return { text: 'Your turn. Your time is running out!', style: theme.bad };
    if (news) return { text: news.text, style: tones[news.tone] };
    if (interlude?.kind === 'pause') return null;

    const text = coaching(view, { input: 'keys' });
    const { tip } = this.#controls;
    if (interlude?.kind === 'defusal') return { text, style: theme.key };
    if (!tip) return { text, style: theme.quiet };
    return begun ? null : { text: `${text.split(/(?<=\.) /)[0]} ${tip}`, style: theme.quiet };
  }

  #pictureOf({ diagram, own }: ScreenBoard): BoardPicture {
    const game = this.game;
    const live = own && game.active && !this.boardLocked;
    const onClick = (cell: Cell, button: Click['button']): void => {
      const intent = intents[button] ?? 'chord';
      this.#controls.press?.(cell, intent);
      this.cursor.point(cell);
      game.playCell(cell, intent);
    };
    const cursor = live || (own && game.reviewing === true);
    const counted = cursor ? countedAt(diagram, this.cursor.cell) : [];
    return {
      cursor,
      counts: countTiles(diagram),
      tile(cell, cellWidth) {
        const face = diagram.faces[cell.row][cell.column];
        const isUntouched = own && (face.kind === 'covered' || face.kind === 'unknown');
        const tile = (isUntouched ? game.oddsAt(cell, cellWidth) : null) ?? tileOf(face, cell);
        const isCounted = counted.some((near) => sameCell(near, cell));
        return isCounted ? { ...tile, style: { ...tile.style, ...neighbourStyle } } : tile;
      },
      ...(live && { onClick, ...this.#controls.mouse?.(this.cursor) }),
    };
  }

  draw(canvas: Canvas, area: Area): void {
    const { boards, interlude } = this.game.screen;
    const now = this.game.now();
    const easel: Easel = {
      canvas,
      now,
      board: this.board,
      pictureOf: (shown) => this.#pictureOf(shown),
      onSmiley: () => this.game.again(),
    };
    for (const gauge of boards.flatMap(({ head }) => head)) canvas.redrawIn(changesIn(gauge, now));

    if (interlude?.kind === 'defusal') {
      drawHeader(easel, { ...centred(area, { width: 40, height: 2 }), y: area.y }, boards[0]);
      drawDefusal(canvas, area, interlude.defusal, now, this.#wireKeys.cut);
    } else drawBoards(easel, area, boards);

    if (interlude?.kind === 'pause') {
      const inside = drawBox(canvas, centred(area, { width: 16, height: 3 }));
      canvas.centre(inside, inside.y, 'Paused', theme.strong);
    }
  }
}

/** Makes a game's panes, and returns a function that gives the one to show now. */
export function createPanes(game: GameHandle): () => Pane {
  const play = new PlayPane(game);
  let placement: PlacementPane | undefined;
  return () => {
    const { interlude } = game.screen;
    if (interlude?.kind !== 'placement') return play;
    return (placement ??= new PlacementPane(game, interlude.rules));
  };
}
