import type { RemoteGame } from '@gridops/table';
import type { OnlineBackend } from '../backend';
import { drawBox } from '../ui/frame';
import { bind, type Binding, type Page } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { centred, type Area, type Canvas } from '../tty/canvas';
import { wrap } from '../tty/text';
import { theme } from '../ui/theme';
import { offerTitle } from './listings';
import { onlineGamePage } from './online-game';

const beat = 400;

/** A game that has no opponent yet. It gives way to the game as soon as someone joins. */
export class WaitingRoom implements Page {
  readonly title = 'Lobby';
  readonly #unsubscribe: () => void;
  #started = false;

  constructor(
    private readonly pages: PageStack,
    private readonly backend: OnlineBackend,
    private readonly game: RemoteGame,
  ) {
    this.#unsubscribe = game.subscribe(() => pages.act(() => this.#hear()));
  }

  #hear(): void {
    const { view, phase } = this.game.room();
    if (view) {
      this.#started = true;
      this.pages.dismiss(this, onlineGamePage(this.pages, this.backend, this.game));
      this.pages.terminal.bell();
    } else if (phase === 'cancelled') {
      this.pages.dismiss(this);
      this.pages.notify({ text: 'The game was withdrawn.', style: theme.quiet });
    }
  }

  close(): void {
    this.#unsubscribe();
    if (this.#started) return;
    if (this.game.room().phase === 'waiting') void this.backend.client.cancel(this.game.id);
    this.game.close();
  }

  /** The server refuses if someone has just joined, and then that game is played. */
  #withdraw(next?: () => void): void {
    this.pages.attempt(this.backend.client.cancel(this.game.id), () => {
      this.pages.dismiss(this);
      this.pages.notify(null);
      next?.();
    });
  }

  bindings(): Binding[] {
    const playComputer = (): void =>
      this.backend.play({ ...this.game.room().offer, computer: 'medium' });
    return [
      bind(['p'], 'play the computer instead', () => this.#withdraw(playComputer)),
      bind(['q', 'ESCAPE'], 'withdraw', () => this.#withdraw()),
    ];
  }

  draw(canvas: Canvas, body: Area): void {
    const { offer } = this.game.room();
    const inside = drawBox(canvas, centred(body, { width: 56, height: 10 }), offerTitle(offer));
    canvas.centre(inside, inside.y + 1, 'Waiting for an opponent', theme.strong);
    const lit = Math.floor(performance.now() / beat) % 5;
    const dots = Array.from({ length: 5 }, (_, dot) => (dot === lit ? '●' : '·'));
    canvas.centre(inside, inside.y + 3, dots.join(' '), theme.heading);
    canvas.redrawIn(beat);
    const text =
      'Your game is in the lobby, here and in the web app. The bell rings when someone joins.';
    wrap(text, inside.width).forEach((line, row) =>
      canvas.centre(inside, inside.y + 5 + row, line, theme.quiet),
    );
  }
}
