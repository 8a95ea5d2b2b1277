import { leaderboardOf, type Preset } from '@gridops/engine';
import { calledOffWords, formatClock, type RemoteGame } from '@gridops/table';
import type { OnlineBackend } from '../backend';
import type { OpenRematch } from '../play/game-context';
import { GamePage } from '../play/game-page';
import type { Standing } from '../play/results';
import type { Page, Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';
import { standingOf } from './listings';

/** How long before an idle player forfeits that the warning appears, in milliseconds. */
const idleWarning = 60_000;

function timeUntil(game: RemoteGame, at: number): string {
  return formatClock(Math.ceil(Math.max(at - game.now(), 0) / 1000) * 1000).replace(/\.\d$/, '');
}

function startNews(game: RemoteGame): Status | null {
  const { countdown, callOffAt } = game.room();
  if (countdown) {
    const seconds = Math.max(Math.ceil(game.startsIn() / 1000), 1);
    return { text: `The game starts in ${seconds}.`, style: theme.warning };
  }
  if (callOffAt === null) return null;
  const text = `Unless a fleet is placed, the game is called off in ${timeUntil(game, callOffAt)}.`;
  return { text, style: theme.warning };
}

function absence(game: RemoteGame): Status | null {
  const { forfeit, seats, viewer, view } = game.room();
  if (view?.over) return null;
  const left = forfeit ? Math.max(forfeit.at - game.now(), 0) : Infinity;
  if (forfeit && (seats[forfeit.player].away || left < idleWarning)) {
    const { name, away } = seats[forfeit.player];
    const time = timeUntil(game, forfeit.at);
    if (forfeit.player === viewer)
      return { text: `Move within ${time}, or you forfeit.`, style: theme.bad };
    return {
      text: `${name} ${away ? 'is away' : 'has not moved'}, and forfeits in ${time}.`,
      style: theme.warning,
    };
  }
  const gone = seats.find(({ away }, player) => away && player !== viewer);
  return gone ? { text: `${gone.name} is away.`, style: theme.warning } : null;
}

function rematchOffer(game: RemoteGame): string | null {
  const { rematch, seats, viewer } = game.room();
  if (viewer === 'spectator') return rematch.game ? 'They are playing again. Watch?' : null;
  if (seats.length === 1) return 'Play again?';
  const opponent = seats[1 - viewer];
  if (opponent.departed) return null;
  if (rematch.askedBy.includes(viewer))
    return `Waiting for ${opponent.name} to accept the rematch.`;
  if (rematch.askedBy.length > 0 && !opponent.computer)
    return `${opponent.name} wants a rematch. Accept?`;
  return opponent.away ? `${opponent.name} has left. Offer a rematch?` : 'Rematch?';
}

function records(game: RemoteGame): string[] {
  const { seats } = game.room();
  if (seats.length === 1 || seats.some(({ computer }) => computer)) return [];
  return seats
    .filter(({ standing }) => standing)
    .map((seat) => `${seat.name}: ${standingOf(seat)}`);
}

async function standingAfter(backend: OnlineBackend, game: RemoteGame): Promise<Standing | null> {
  const { view, unranked } = game.snapshot();
  const preset = leaderboardOf(view);
  if (!preset) return null;
  const board = await backend.board(preset, 'all');
  // Among equal scores the newest stands, so a tie with one's best is this game too.
  return { ...board, ownIsThisGame: !unranked && board.own?.score === view.score };
}

/** The page for a game that the server referees, and that has begun. */
export function onlineGamePage(pages: PageStack, backend: OnlineBackend, game: RemoteGame): Page {
  let followed = false;
  const followRematch = (page: Page): void => {
    const id = game.room().rematch.game;
    if (!id || followed) return;
    followed = true;
    backend.open(id, page);
  };

  const again = (page: Page, preset?: Preset): void => {
    const { offer, seats, rematch, view } = game.room();
    if (rematch.game) followRematch(page);
    else if (seats.length > 1) pages.attempt(game.rematch());
    else {
      // A game that is merely left would count toward the player's limit of open games.
      if (!view?.over) pages.after(game.send({ type: 'resign' }));
      backend.play(preset ? { preset } : offer, page);
    }
  };

  const openRematch = (): OpenRematch | null => {
    const { rematch, seats, viewer } = game.room();
    const asker = rematch.askedBy.find((player) => !seats[player].computer);
    if (viewer === 'spectator' || rematch.game || asker === undefined) return null;
    return {
      isOwn: asker === viewer,
      cancel: (next) => pages.attempt(game.cancelRematch(), next),
    };
  };

  const page = new GamePage(pages, {
    table: game,
    advisor: backend.advisor,
    persistent: true,
    standing: () => standingAfter(backend, game),
    again,
    offer: () => rematchOffer(game),
    openRematch,
    news: () => startNews(game) ?? absence(game),
    records: () => records(game),
  });
  let { countdown } = game.room();
  let wasAsked = false;
  game.subscribe(() =>
    pages.act(() => {
      const room = game.room();
      // The refusal of an early move would otherwise hide that the clock has started.
      if (countdown && !room.countdown) pages.notify(null);
      countdown = room.countdown;
      // The review or the help covers the offer.
      const isAsked = openRematch()?.isOwn === false;
      if (isAsked !== wasAsked && pages.top !== page) {
        const text = 'Your opponent wants a rematch. Go back to answer.';
        pages.notify(isAsked ? { text, style: theme.key } : null);
      }
      wasAsked = isAsked;
      if (room.calledOff) {
        pages.dismiss(page);
        pages.notify({ text: calledOffWords, style: theme.warning });
      } else if (room.viewer !== 'spectator') followRematch(page);
    }),
  );
  return page;
}
