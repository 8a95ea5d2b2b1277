import { failed, type Period, type RankedPreset, type Result, type Setup } from '@gridops/engine';
import {
  calledOffWords,
  sortListings,
  type Advisor,
  type Client,
  type Listing,
  type Offer,
  type RemoteGame,
} from '@gridops/table';
import type { Leaderboard, ServerHost } from '../host';
import { dealLocalGame } from '../local/local-game';
import { Menu } from '../menu/menu';
import type { Page, Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';
import type { MenuItem, OnlineBackend } from '../backend';
import { Dialog } from '../ui/dialog';
import { offerTitle } from './listings';
import { Lobby } from './lobby';
import { passwordForm } from './password-form';
import { onlineGamePage } from './online-game';
import { WaitingRoom } from './waiting-room';

const guestNotice =
  'You are a guest, so your games are unranked. To get a name, make a key with "ssh-keygen -t ed25519" and connect again.';

/** Play on a server, which deals, times and judges the games. */
export class ServerBackend implements OnlineBackend {
  readonly online = true;
  readonly client: Client;

  constructor(
    private readonly pages: PageStack,
    private readonly host: ServerHost,
  ) {
    this.client = host.connect();
  }

  get advisor(): Advisor {
    return this.host.advisor;
  }

  get lobby(): readonly Listing[] | null {
    return this.client.state().lobby;
  }

  /** Shows the menu once the server has been heard from, and offers to go back to an unfinished game. */
  enter(): void {
    const pages = this.pages;
    const heard = new Promise<void>((resolve) => {
      this.client.subscribe(() => {
        if (this.lobby) resolve();
        if (pages.top instanceof Menu || pages.top instanceof Lobby) pages.redraw();
      });
    });
    this.client.watchLobby();
    pages.waitFor(heard, () => {
      pages.player = this.client.state().name ?? 'Guest';
      pages.push(new Menu(pages, this));
      const unfinished = sortListings(this.lobby).own.filter(({ phase }) => phase === 'playing');
      const game = unfinished.find(({ seats }) => seats.length > 1) ?? unfinished.at(0);
      if (game) this.#offerReturn(game);
    });
  }

  #offerReturn({ id, offer, seats, seat }: Listing): void {
    const opponent = seats.find((_, player) => player !== seat);
    const text = `Your game of ${offerTitle(offer)}${opponent ? ` against ${opponent.name}` : ''} is still going.`;
    const choices = [{ key: 'y', label: 'return to it', run: () => this.open(id) }];
    this.pages.push(
      new Dialog(this.pages, { title: 'Unfinished game', text, choices, refusal: 'later' }),
    );
  }

  #show(opening: Promise<Result<RemoteGame>>, replaced?: Page): void {
    const pages = this.pages;
    pages.attempt(opening, (game) => {
      if (replaced) pages.dismiss(replaced);
      const { view, phase, calledOff } = game.room();
      if (view && !calledOff) pages.push(onlineGamePage(pages, this, game));
      else if (phase === 'waiting') pages.push(new WaitingRoom(pages, this, game));
      else {
        game.close();
        pages.refuse(calledOff ? calledOffWords : 'That game was withdrawn.');
      }
    });
  }

  open(id: string, replaced?: Page): void {
    this.#show(this.client.open(id), replaced);
  }

  join(id: string): void {
    this.#show(
      this.client.join(id).then((joined) => (failed(joined) ? joined : this.client.open(id))),
    );
  }

  play(offer: Offer, replaced?: Page): void {
    const opening = this.client
      .create(offer)
      .then((id) => (failed(id) ? id : this.client.open(id.right)));
    this.#show(opening, replaced);
  }

  /** Custom games are never ranked, so they need no referee. */
  playCustom(setup: Setup, seed?: string): void {
    const standing = (): Promise<null> => Promise.resolve(null);
    dealLocalGame({ pages: this.pages, advisor: this.advisor, standing }, setup, { seed });
  }

  board(preset: RankedPreset, period: Period): Promise<Leaderboard> {
    return this.host.board(preset, period);
  }

  greeting(): string {
    const { name } = this.client.state();
    if (name === null) return 'Welcome, guest.';
    return `${this.host.claimName ? 'Welcome' : 'Welcome back'}, ${name}.`;
  }

  notes(): Status[] {
    const web = { text: `The web app is at ${this.host.webAddress}` };
    return this.client.state().name === null
      ? [{ text: guestNotice, style: theme.warning }, web]
      : [web];
  }

  extras(): MenuItem[] {
    const pages = this.pages;
    const { own, waiting, playing } = sortListings(this.lobby);
    const lobby = {
      label: waiting.length > 0 ? `Lobby (${waiting.length} waiting)` : 'Lobby',
      summary: `Play other people. ${waiting.length} waiting, ${playing.length} to watch, ${own.length} of your own`,
      choose: () => pages.push(new Lobby(pages, this)),
    };
    const password = {
      label: 'Set a password',
      summary: 'Be the same player in the web app',
      choose: () => pages.push(passwordForm(pages, this.host)),
    };
    return this.client.state().name === null ? [lobby] : [lobby, password];
  }
}
