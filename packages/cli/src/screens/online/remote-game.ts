import { leaderboardOf, type Preset } from '@gridops/engine';
import { formatClock, type RemoteGame } from '@gridops/table';
import { GameScreen } from '../play/game-screen';
import type { Standing } from '../play/results';
import type { Screen, Status } from '../screen';
import type { Stage } from '../stage';
import { theme } from '../theme';
import { standingOf } from './listings';
import type { ServerVenue } from './server-venue';

/** How long before an idle player forfeits that the countdown appears, in milliseconds. */
const idleWarning = 60_000;

function absence(game: RemoteGame): Status | null {
  const { forfeit, seats, viewer, view } = game.room();
  if (view?.over) return null;
  const left = forfeit ? Math.max(forfeit.at - game.now(), 0) : Infinity;
  if (forfeit && (seats[forfeit.player].away || left < idleWarning)) {
    const { name, away } = seats[forfeit.player];
    const time = formatClock(Math.ceil(left / 1000) * 1000).replace(/\.\d$/, '');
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

async function standingAfter(venue: ServerVenue, game: RemoteGame): Promise<Standing | null> {
  const { view, unranked } = game.snapshot();
  const preset = leaderboardOf(view);
  if (!preset) return null;
  const board = await venue.board(preset, 'all');
  // Among equal scores the newest stands, so a tie with one's best is this game too.
  return { ...board, ownIsThisGame: !unranked && board.own?.score === view.score };
}

/** The screen for a game that the server referees, and that has begun. */
export function remoteGameScreen(stage: Stage, venue: ServerVenue, game: RemoteGame): Screen {
  let followed = false;
  const followRematch = (screen: Screen): void => {
    const id = game.room().rematch.game;
    if (!id || followed) return;
    followed = true;
    venue.open(id, screen);
  };

  const again = (screen: Screen, preset?: Preset): void => {
    const { offer, seats, rematch, view } = game.room();
    if (rematch.game) followRematch(screen);
    else if (seats.length > 1) stage.attempt(game.rematch());
    else {
      // A game that is merely left would count toward the player's limit of open games.
      if (!view?.over) stage.after(game.send({ type: 'resign' }));
      venue.play(preset ? { preset } : offer, screen);
    }
  };

  const screen = new GameScreen(stage, {
    table: game,
    advisor: venue.advisor,
    lasting: true,
    standing: () => standingAfter(venue, game),
    again,
    offer: () => rematchOffer(game),
    news: () => absence(game),
    records: () => records(game),
  });
  game.subscribe(() => {
    if (game.room().viewer !== 'spectator') stage.act(() => followRematch(screen));
  });
  return screen;
}
