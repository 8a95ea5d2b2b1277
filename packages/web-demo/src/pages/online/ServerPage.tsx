import type { ReactElement } from 'react';
import type { Route } from '../../kit/route';
import { AccountPage } from './account/AccountPage';
import { LobbyPage } from './lobby/LobbyPage';
import { GamePage } from './room/GamePage';
import { ProfilePage } from './scores/ProfilePage';
import { ScoresPage } from './scores/ScoresPage';
import { StoredReview } from './scores/StoredReview';

/** Every page that needs a server, loaded when the first of them is opened. */
export default function ServerPage({ route }: { route: Route }): ReactElement {
  const [section, id = ''] = route.path;
  const name = route.query.get('name');
  switch (section) {
    case 'account':
      return <AccountPage />;
    case 'game':
      return <GamePage key={id} id={id} />;
    case 'scores':
      return <ScoresPage route={route} />;
    case 'player':
      return <ProfilePage name={name ?? ''} />;
    case 'review':
      return <StoredReview id={id} name={name} />;
    default:
      return <LobbyPage />;
  }
}
