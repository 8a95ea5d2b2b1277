import { lazy, Suspense, type ReactElement } from 'react';
import type { Extension } from '../extension';
import { Tab } from '../Header';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { useRoute } from '../../kit/route';
import { lobbyAddress, serverSections } from '../../kit/addresses';

const LocalDuelPage = lazy(() => import('../../pages/online/LocalDuelPage'));

const isDuel = (section: string): boolean => section === 'lobby' || section === 'duel';

function Tabs(): ReactElement {
  return (
    <Tab href={lobbyAddress} icon="duel" current={isDuel(useRoute().path[0])}>
      Duel
    </Tab>
  );
}

function Footer(): ReactElement {
  return (
    <p>With a Gridops server you would also get leaderboards and games against other people.</p>
  );
}

/** What is left of online play on a static host: the duel, against the computer. */
export const withoutServer: Extension = {
  Tabs,
  Footer,
  page({ path: [section] }) {
    if (isDuel(section)) {
      return (
        <Suspense>
          <LocalDuelPage />
        </Suspense>
      );
    }
    return serverSections.includes(section) ? (
      <ErrorPage title="No server answers" message="This page needs a Gridops server." />
    ) : undefined;
  },
};
