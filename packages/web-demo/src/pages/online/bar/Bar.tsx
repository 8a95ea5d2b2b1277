import { loginEndWords } from '@gridops/table';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { serverSections } from '../../../kit/addresses';
import { useRoute } from '../../../kit/route';
import { useStore } from '../../../kit/store';
import { account } from '../../../saved/account';
import { LoginButton } from '../account/LoginDialog';
import { loginEnd } from '../server/me';
import { fetchProgress } from '../server/progress';
import { client, useClientState } from '../server/session';
import { useRemoteGame } from '../server/useRemoteGame';
import { useDelayed } from '../../../kit/useDelayed';
import { BarRow } from './BarRow';
import { followActivity, isLive, ownOffersIn } from '../server/following';
import { GameRow } from './GameRow';
import { OffersRow, RematchRow } from './OfferRows';
import { PageRowSlot } from './PageRow';
import { unseen } from '../server/unseen';

/** The server withdraws the offers of a player who has them open nowhere. */
function KeepOpen({ id }: { id: string }): null {
  useRemoteGame(() => client().open(id));
  return null;
}

function LoginEndRow(): ReactNode {
  const reason = useStore(loginEnd);
  if (reason === null) return null;
  const advice =
    reason === 'account-deleted' ? 'You now play as a guest.' : 'Log in to get your games back.';
  return (
    <BarRow icon="person" title={loginEndWords[reason]} detail={advice} urgent>
      <LoginButton tone="primary" icon={undefined}>
        Log in
      </LoginButton>
      <Button icon="close" tone="quiet" label="Dismiss" onClick={() => loginEnd.set(null)} />
    </BarRow>
  );
}

/** All that the player has going on at the server, and whatever stands between them and it. */
export function Bar(): ReactElement {
  const { activity, connected } = useClientState();
  const [section, shownId] = useRoute().path;
  const member = useStore(account);
  const remembered = useStore(unseen);
  const lost = useDelayed(!connected, 1000);
  useEffect(followActivity, []);
  useEffect(() => {
    if (connected) void fetchProgress();
  }, [connected, member]);

  const { games = [], offers = [], rematches = [] } = activity ?? {};
  const gameIds = [...new Set([...remembered, ...games.filter(isLive).map(({ id }) => id)])];
  const ownOffers = activity ? ownOffersIn(activity) : [];
  const isOnScreen = (id: string): boolean => section === 'game' && id === shownId;
  // A guest who plays alone has no need of the server.
  const needsServer =
    member !== null || serverSections.includes(section) || gameIds.length + ownOffers.length > 0;

  return (
    <>
      {ownOffers.map(({ id }) => (
        <KeepOpen key={id} id={id} />
      ))}
      <LoginEndRow />
      <OffersRow offers={offers.filter(({ id }) => !isOnScreen(id))} />
      {gameIds.map((id) => (
        <GameRow key={id} id={id} onScreen={isOnScreen(id)} />
      ))}
      {rematches.map((offer) => (
        <RematchRow key={offer.id} offer={offer} />
      ))}
      {!lost && <PageRowSlot />}
      {lost && needsServer && (
        <BarRow icon="link" title="No connection." detail="Reconnecting…" urgent />
      )}
    </>
  );
}
