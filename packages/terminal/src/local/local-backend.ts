import { setImmediate as nextFrame } from 'node:timers/promises';
import {
  leaderboardOf,
  orThrow,
  succeed,
  type Match,
  type Period,
  type RankedPreset,
  type Result,
  type Setup,
} from '@gridops/engine';
import { setupOf, type Offer } from '@gridops/table';
import type { LocalHost, LocalScores, Leaderboard } from '../host';
import { Menu } from '../menu/menu';
import { nameForm } from '../menu/name-form';
import type { Standing } from '../play/results';
import type { Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';
import type { MenuItem, Backend } from '../backend';
import { dealLocalGame, localGamePage, type LocalGames } from './local-game';
import { asError } from '../error-cause';

/** Whom scores are kept for, if the player gives no name. */
const anonymous = 'Player';

/** Play on this machine, with its own leaderboard. If that cannot be used, play goes on without it. */
export class LocalBackend implements Backend {
  readonly online = false;
  readonly #games: LocalGames;
  #opening: Promise<LocalScores> | undefined;
  /** Settles when all that was asked of the scores has been done. */
  #work: Promise<unknown> = Promise.resolve();
  #fault: string | null = null;

  constructor(
    private readonly pages: PageStack,
    private readonly host: LocalHost,
  ) {
    const { advisor, game } = host;
    this.#games = {
      pages,
      advisor,
      onRecord: game?.onRecord,
      standing: (match) => this.#standing(match),
    };
  }

  /** Shows the first page. The scores take a while to load, and are opened only after it is drawn. */
  enter(): void {
    const pages = this.pages;
    const { name, game, firstStart } = this.host;
    const begin = (): void =>
      pages.push(game ? localGamePage(this.#games, game.match) : new Menu(pages, this));
    pages.player = name ?? '';
    if (name === undefined && firstStart) {
      this.#welcome(begin);
      return;
    }
    begin();
    const remembered = nextFrame().then(() => this.#withScores((scores) => scores.playerName()));
    pages.waitFor(
      remembered.catch(() => anonymous),
      (found) => {
        pages.player = name ?? found ?? '';
        if (pages.player === '') this.#welcome();
        else if (game && this.#fault) pages.notify({ text: this.#fault, style: theme.warning });
      },
    );
  }

  /** Waits for any score that is still being saved, and closes the scores. */
  async close(): Promise<void> {
    await this.#work;
    await this.#opening?.then((scores) => scores.close()).catch(() => undefined);
  }

  #withScores<T>(use: (scores: LocalScores) => Promise<T>): Promise<T> {
    const result = this.#work.then(() => (this.#opening ??= this.host.openScores())).then(use);
    this.#work = result.then(
      () => (this.#fault = null),
      (error: unknown) => (this.#fault = asError(error).message),
    );
    return result;
  }

  readonly #rename = async (name: string): Promise<Result<string>> => {
    this.pages.player = name;
    // If it cannot be remembered, the menu says why, and it serves for this session.
    await this.#withScores((scores) => scores.rememberName(name)).catch(() => undefined);
    return succeed(name);
  };

  #welcome(next?: () => void): void {
    const skip = (): void => this.pages.waitFor(this.#rename(anonymous), () => next?.());
    const intro =
      'What name shall your scores go under? It is remembered, and you can change it from the menu.';
    this.pages.push(
      nameForm(this.pages, {
        title: 'Welcome',
        intro,
        claim: this.#rename,
        next,
        cancel: ['skip', skip],
      }),
    );
  }

  async #standing(match: Match): Promise<Standing | null> {
    const preset = leaderboardOf(match.record);
    if (!preset) return null;
    // A game that was already over when it was loaded is not scored again.
    const fresh = match !== this.host.game?.match;
    return this.#withScores(async (scores) => {
      const saved = fresh ? await scores.save(this.pages.player, match) : null;
      return saved ? { ...saved, ownIsThisGame: true } : scores.board(preset, 'all');
    });
  }

  play(offer: Offer): void {
    dealLocalGame(this.#games, orThrow(setupOf(offer)));
  }

  playCustom(setup: Setup, seed?: string): void {
    dealLocalGame(this.#games, setup, { seed });
  }

  board(preset: RankedPreset, period: Period): Promise<Leaderboard> {
    return this.#withScores((scores) => scores.board(preset, period));
  }

  greeting(): string {
    return 'Minesweeper and Battleship';
  }

  notes(): Status[] {
    const web = {
      text: 'For the web app, run "gridops serve" and open http://127.0.0.1:3000\n(from a checkout, "npm start -- serve").',
    };
    return this.#fault ? [{ text: this.#fault, style: theme.warning }, web] : [web];
  }

  extras(): MenuItem[] {
    const pages = this.pages;
    const plan = {
      title: 'Your name',
      intro: 'Scores already kept stay under the old name.',
      claim: this.#rename,
    };
    const choose = (): void => pages.push(nameForm(pages, { ...plan, initial: pages.player }));
    return [{ label: 'Change name', summary: 'The name that your scores go under', choose }];
  }
}
