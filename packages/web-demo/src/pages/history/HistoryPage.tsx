import { useEffect, type ReactElement } from 'react';
import Review from '../../game/review/Review';
import { historyAddress } from '../../kit/addresses';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { navigate, type Route } from '../../kit/route';
import { noteVisit, visitNote } from '../../kit/visit';
import { bounds, keptGame } from '../../saved/history/kept-games';
import { RecentGames } from '../../game/local/RecentGames';
import { ResumedGame } from './ResumedGame';

function closeReview(): void {
  if (visitNote('reviewed-from') !== undefined) history.back();
  else navigate(historyAddress);
}

/** Opens a game at its own address, whichever other is open there. */
function Redirect({ to, id }: { to: string; id: string }): null {
  useEffect(() => {
    navigate(to, { replace: true });
    noteVisit(to, id);
  }, [to, id]);
  return null;
}

/** `#/history` lists the recent games, `#/history/ID` plays one, and `#/history/ID/review` reviews it. */
export default function HistoryPage({ route: { path } }: { route: Route }): ReactElement {
  if (path.length < 2) return <RecentGames />;
  const game = keptGame(path[1]);
  if (!game?.record) {
    return (
      <ErrorPage
        title="No such game here"
        message={`This address opens a game only in the browser that played it, which keeps the last ${bounds.games}. Share gives a link that works anywhere.`}
      />
    );
  }
  const { id, address, stage, record, names, viewer } = game;
  // A review shows the odds, so a game that is still going has none.
  const isPlayed = address !== null && (path[2] !== 'review' || stage !== 'over');
  // Only its own page keeps a daily board's first result.
  if (isPlayed && address.startsWith('#/daily/')) return <Redirect to={address} id={id} />;
  if (isPlayed) return <ResumedGame key={id} game={game} record={record} address={address} />;
  return (
    <Review
      key={id}
      record={record}
      names={names}
      viewer={viewer === 'spectator' ? undefined : viewer}
      reader={viewer}
      onClose={closeReview}
    />
  );
}
