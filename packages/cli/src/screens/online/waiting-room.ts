import type { RemoteGame } from '@gridops/table';
import { drawBox } from '../chrome';
import type { Binding, Screen } from '../screen';
import type { Stage } from '../stage';
import { centred, type Area, type Canvas } from '../terminal/canvas';
import { wrap } from '../terminal/text';
import { theme } from '../theme';
import { offerTitle } from './listings';
import { remoteGameScreen } from './remote-game';
import type { ServerVenue } from './server-venue';

const beat = 400;

/** A game that has no opponent yet. It gives way to the game as soon as someone joins. */
export class WaitingRoom implements Screen {
  readonly title = 'Lobby';
  readonly #stage: Stage;
  readonly #venue: ServerVenue;
  readonly #game: RemoteGame;
  readonly #unsubscribe: () => void;
  #started = false;

  constructor(stage: Stage, venue: ServerVenue, game: RemoteGame) {
    this.#stage = stage;
    this.#venue = venue;
    this.#game = game;
    this.#unsubscribe = game.subscribe(() => stage.act(() => this.#hear()));
  }

  #hear(): void {
    const { view, phase } = this.#game.room();
    if (view) {
      this.#started = true;
      this.#stage.dismiss(this, remoteGameScreen(this.#stage, this.#venue, this.#game));
      this.#stage.terminal.bell();
    } else if (phase === 'cancelled') {
      this.#stage.dismiss(this);
      this.#stage.notify({ text: 'The game was withdrawn.', style: theme.quiet });
    }
  }

  close(): void {
    this.#unsubscribe();
    if (!this.#started) this.#game.close();
  }

  /** The server refuses if someone has just joined, and then that game is played. */
  #withdraw(next?: () => void): void {
    this.#stage.attempt(this.#venue.client.cancel(this.#game.id), () => {
      this.#stage.dismiss(this);
      this.#stage.notify(null);
      next?.();
    });
  }

  bindings(): Binding[] {
    const playComputer = (): void =>
      this.#venue.play({ ...this.#game.room().offer, computer: 'medium' });
    return [
      {
        keys: ['p'],
        hint: ['p', 'play the computer instead'],
        run: () => this.#withdraw(playComputer),
      },
      { keys: ['q', 'ESCAPE'], hint: ['q', 'withdraw'], run: () => this.#withdraw() },
    ];
  }

  draw(canvas: Canvas, body: Area): void {
    const { offer } = this.#game.room();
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
