import { useEffect, useMemo, type ReactElement, type ReactNode } from 'react';
import { Notices } from '../design/notices';
import { PlayPage } from '../levels/PlayPage';
import { lastPlayed } from '../levels/progress';
import { ReplayPage } from '../review/ReplayPage';
import { useStore } from '../storage/store';
import { Backdrop } from './Backdrop';
import { extension, type Extension } from './extension';
import { Header } from './Header';
import { Lifeboat, Mishap } from './Mishap';
import { parseRoute, useRoute, type Route } from './route';
import './shell.css';

/** The bare address opens on the level that was last played. */
function homeRoute(): Route {
  const last = lastPlayed.get();
  return parseRoute(last[last.game]);
}

function pageFor(route: Route, online: Extension | null): ReactNode {
  const [section, code = ''] = route.path;
  if (section === 'play') return <PlayPage route={route} />;
  if (section === 'replay') return <ReplayPage key={code} code={code} />;
  if (!online) return null;
  return (
    online.page?.(route) ?? (
      <Mishap title="This link is damaged" message="There is no such page on this chart." />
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
        <Lifeboat address={location.hash}>{pageFor(route, online)}</Lifeboat>
        <Notices />
      </main>
      <footer className="colophon muted">{online?.Footer && <online.Footer />}</footer>
    </>
  );
}
