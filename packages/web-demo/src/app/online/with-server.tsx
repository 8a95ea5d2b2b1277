import { leaderboardOf } from '@gridops/engine';
import { lazy, Suspense, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import { extension, type Extension } from '../extension';
import { Tab } from '../Header';
import { useRoute } from '../../kit/route';
import { useStore } from '../../kit/store';
import { LoginButton } from '../../pages/online/account/LoginDialog';
import { accountAddress, lobbyAddress, scoresAddress, serverSections } from '../../kit/addresses';
import { Bar } from '../../pages/online/bar/Bar';
import '../../pages/online/online.css';
import { RankedPlay } from '../../pages/online/ranked/RankedPlay';
import { me } from '../../pages/online/server/me';

const ServerPage = lazy(() => import('../../pages/online/ServerPage'));

function Tabs(): ReactElement {
  const [section] = useRoute().path;
  return (
    <>
      <Tab href={lobbyAddress} icon="duel" current={section === 'lobby' || section === 'game'}>
        Lobby
      </Tab>
      <Tab href={scoresAddress('beginner', 'month')} icon="medal" current={section === 'scores'}>
        Scores
      </Tab>
    </>
  );
}

function Account(): ReactElement {
  const name = useStore(me);
  if (name === null) return <LoginButton tone="quiet">Log in</LoginButton>;
  return (
    <a className="button quiet account-link" href={accountAddress} aria-label={`Account: ${name}`}>
      <Icon name="person" />
      <bdi>{name}</bdi>
    </a>
  );
}

/** Accounts, leaderboards and the lobby. */
export const withServer: Extension = {
  Tabs,
  Account,
  Bar,
  page: (route) =>
    serverSections.includes(route.path[0]) ? (
      <Suspense>
        <ServerPage route={route} />
      </Suspense>
    ) : undefined,
  deal(level) {
    const [name, preset] = [me.get(), leaderboardOf(level.setup)];
    if (name === null || preset === null || level.seed !== undefined) return undefined;
    return <RankedPlay key={`${preset} ${name}`} level={level} preset={preset} />;
  },
};

// Who deals a level depends on who is logged in.
me.subscribe(() => extension.set({ ...withServer }));
