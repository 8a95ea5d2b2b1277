import { lazy, Suspense, useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { Notices } from '../kit/controls/notices';
import { PlayPage } from '../pages/play/PlayPage';
import { lastPlayed } from '../game/levels/last-played';
import { NewVersion } from './offline/NewVersion';
import { useStore } from '../kit/store';
import { Backdrop } from './Backdrop';
import { ErrorBoundary } from './ErrorBoundary';
import { ErrorPage } from '../kit/controls/ErrorPage';
import { extension, type Extension } from './extension';
import { Header } from './Header';
import { pages } from './pages';
import { parseRoute, useRoute, type Route } from '../kit/route';
import './shell.css';

const AnalysisPage = lazy(() => import('../pages/analysis/AnalysisPage'));
const LayoutPage = lazy(() => import('../pages/analysis/LayoutPage'));
const DailyPage = lazy(() => import('../pages/daily/DailyPage'));
const DrillsPage = lazy(() => import('../pages/drills/DrillsPage'));
const HistoryPage = lazy(() => import('../pages/history/HistoryPage'));
const StatisticsPage = lazy(() => import('../pages/statistics/StatisticsPage'));
const SettingsPage = lazy(() => import('../pages/settings/SettingsPage'));
const ReplayPage = lazy(() => import('../pages/review/ReplayPage'));

/** The bare address opens on the level that was last played. */
function homeRoute(): Route {
  const last = lastPlayed.get();
  return parseRoute(last[last.game]);
}

function pageFor(route: Route, online: Extension | null): ReactNode {
  const [section, code = ''] = route.path;
  if (section === 'play') return <PlayPage route={route} deal={online?.deal} />;
  if (section === 'daily') return <DailyPage route={route} />;
  if (section === 'drills') return <DrillsPage route={route} />;
  if (section === 'replay')
    return <ReplayPage key={code} code={code} name={route.query.get('name')} />;
  if (section === 'analysis') return <AnalysisPage />;
  if (section === 'layout') return <LayoutPage route={route} />;
  if (section === 'history') return <HistoryPage route={route} />;
  if (section === 'statistics') return <StatisticsPage level={code} />;
  if (section === 'settings') return <SettingsPage />;
  if (!online) return null;
  return (
    online.page?.(route) ?? (
      <ErrorPage title="This link is damaged" message="There is no such page on this chart." />
    )
  );
}

export function App(): ReactElement {
  const asked = useRoute();
  const route = useMemo(() => (asked.path.length > 0 ? asked : homeRoute()), [asked]);
  const online = useStore(extension);
  useEffect(() => {
    scrollTo(0, 0);
  }, [asked]);
  return (
    <>
      <Backdrop />
      <Header route={route} />
      <main>
        <ErrorBoundary address={location.hash}>
          <Suspense>{pageFor(route, online)}</Suspense>
        </ErrorBoundary>
        <Notices />
      </main>
      <footer className="site-footer muted">
        {pages.map(({ address, title }) => (
          <a key={address} href={address}>
            {title}
          </a>
        ))}
        <NewVersion />
        {online?.Footer && <online.Footer />}
      </footer>
      <aside className="site-bar" aria-label="Activity" aria-live="polite">
        {online?.Bar && <online.Bar />}
      </aside>
    </>
  );
}
