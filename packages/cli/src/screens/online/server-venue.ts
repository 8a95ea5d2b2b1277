import { failed, type Period, type RankedPreset, type Result, type Setup } from '@gridops/engine';
import {
  sortListings,
  type Advisor,
  type Client,
  type Listing,
  type Offer,
  type RemoteGame,
} from '@gridops/table';
import type { Scoreboard, ServerHost } from '../host';
import { dealLocalGame } from '../local/local-game';
import { Menu } from '../menu';
import type { Screen, Status } from '../screen';
import type { Stage } from '../stage';
import { theme } from '../theme';
import type { MenuItem, Venue } from '../venue';
import { Dialog } from '../widgets/dialog';
import { offerTitle } from './listings';
import { Lobby } from './lobby';
import { passwordForm } from './password-form';
import { remoteGameScreen } from './remote-game';
import { WaitingRoom } from './waiting-room';

const guestNotice =
  'You are a guest, so your games are unranked. To get a name, make a key with "ssh-keygen -t ed25519" and connect again.';

/** Play on a server, which deals, times and judges the games. */
export class ServerVenue implements Venue {
  readonly online = true;
  readonly client: Client;
  readonly #stage: Stage;
  readonly #host: ServerHost;

  constructor(stage: Stage, host: ServerHost) {
    this.#stage = stage;
    this.#host = host;
    this.client = host.connect();
  }

  get advisor(): Advisor {
    return this.#host.advisor;
  }

  get lobby(): readonly Listing[] | null {
    return this.client.state().lobby;
  }

  /** Shows the menu once the server has been heard from, and offers to go back to an unfinished game. */
  enter(): void {
    const stage = this.#stage;
    const heard = new Promise<void>((resolve) => {
      this.client.subscribe(() => {
        if (this.lobby) resolve();
        if (stage.top instanceof Menu || stage.top instanceof Lobby) stage.redraw();
      });
    });
    this.client.watchLobby();
    stage.waitFor(heard, () => {
      stage.player = this.client.state().name ?? 'Guest';
      stage.push(new Menu(stage, this));
      const unfinished = sortListings(this.lobby).own.filter(({ phase }) => phase === 'playing');
      const game = unfinished.find(({ seats }) => seats.length > 1) ?? unfinished.at(0);
      if (game) this.#offerReturn(game);
    });
  }

  #offerReturn({ id, offer, seats, seat }: Listing): void {
    const opponent = seats.find((_, player) => player !== seat);
    const text = `Your game of ${offerTitle(offer)}${opponent ? ` against ${opponent.name}` : ''} is still going.`;
    const choices = [{ key: 'y', label: 'return to it', run: () => this.open(id) }];
    this.#stage.push(
      new Dialog(this.#stage, { title: 'Unfinished game', text, choices, refusal: 'later' }),
    );
  }

  #show(opening: Promise<Result<RemoteGame>>, replaced?: Screen): void {
    const stage = this.#stage;
    stage.attempt(opening, (game) => {
      if (replaced) stage.dismiss(replaced);
      const { view, phase } = game.room();
      if (view) stage.push(remoteGameScreen(stage, this, game));
      else if (phase === 'waiting') stage.push(new WaitingRoom(stage, this, game));
      else {
        game.close();
        stage.refuse('That game was withdrawn.');
      }
    });
  }

  /** Shows a game, to its player or to a spectator: in place of a screen, if one is given. */
  open(id: string, replaced?: Screen): void {
    this.#show(this.client.open(id), replaced);
  }

  join(id: string): void {
    this.#show(
      this.client.join(id).then((joined) => (failed(joined) ? joined : this.client.open(id))),
    );
  }

  play(offer: Offer, replaced?: Screen): void {
    const opening = this.client
      .create(offer)
      .then((id) => (failed(id) ? id : this.client.open(id.right)));
    this.#show(opening, replaced);
  }

  /** Custom games are never ranked, so they need no referee. */
  playCustom(setup: Setup): void {
    const standing = (): Promise<null> => Promise.resolve(null);
    dealLocalGame({ stage: this.#stage, advisor: this.advisor, standing }, setup);
  }

  board(preset: RankedPreset, period: Period): Promise<Scoreboard> {
    return this.#host.board(preset, period);
  }

  greeting(): string {
    const { name } = this.client.state();
    if (name === null) return 'Welcome, guest.';
    return `${this.#host.claimName ? 'Welcome' : 'Welcome back'}, ${name}.`;
  }

  notes(): Status[] {
    const web = { text: `The web app is at ${this.#host.webAddress}` };
    return this.client.state().name === null
      ? [{ text: guestNotice, style: theme.warning }, web]
      : [web];
  }

  extras(): MenuItem[] {
    const stage = this.#stage;
    const { own, waiting, playing } = sortListings(this.lobby);
    const lobby = {
      label: waiting.length > 0 ? `Lobby (${waiting.length} waiting)` : 'Lobby',
      summary: `Play other people. ${waiting.length} waiting, ${playing.length} to watch, ${own.length} of your own`,
      choose: () => stage.push(new Lobby(stage, this)),
    };
    const password = {
      label: 'Set a password',
      summary: 'Be the same player in the web app',
      choose: () => stage.push(passwordForm(stage, this.#host)),
    };
    return this.client.state().name === null ? [lobby] : [lobby, password];
  }
}
