import { families, familyNames, levelsOf } from '@gridops/table';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Button } from '../kit/controls/Button';
import { Icon, type IconName } from '../kit/controls/Icon';
import { familyIcons } from '../kit/family-icons';
import { lastPlayed } from '../game/levels/last-played';
import { muted } from '../kit/sound/synth';
import { useStore } from '../kit/store';
import { CompassRose } from '../kit/controls/CompassRose';
import { extension } from './extension';
import { MoreMenu } from './MoreMenu';
import type { Route } from '../kit/route';

const ThemeDialog = lazy(() => import('../kit/theme/ThemeDialog'));

interface TabProps {
  readonly href: string;
  readonly icon: IconName;
  readonly current: boolean;
  readonly children: string;
}

export function Tab({ href, icon, current, children }: TabProps): ReactElement {
  return (
    <a className="tab" href={href} aria-current={current ? 'page' : undefined}>
      <Icon name={icon} />
      {children}
    </a>
  );
}

export function Header({ route: { path } }: { route: Route }): ReactElement {
  const { Tabs, Account } = useStore(extension) ?? {};
  const last = useStore(lastPlayed);
  const silent = useStore(muted);
  const [colouring, setColouring] = useState(false);
  const current =
    familyNames.find((name) => levelsOf(name).some((level) => level === path[1])) ?? last.game;

  return (
    <header className="site-header">
      <a className="brand" href="#/">
        <CompassRose />
        Gridops
      </a>
      <nav aria-label="Games">
        {familyNames.map((name) => (
          <Tab
            key={name}
            href={last[name]}
            icon={familyIcons[name]}
            current={path[0] === 'play' && name === current}
          >
            {families[name].title}
          </Tab>
        ))}
        {Tabs && <Tabs />}
      </nav>
      <div className="site-tools">
        <Button
          icon={silent ? 'muted' : 'sound'}
          tone="quiet"
          label={silent ? 'Unmute' : 'Mute'}
          onClick={() => muted.set(!silent)}
        />
        <Button icon="palette" tone="quiet" label="Colours" onClick={() => setColouring(true)} />
        <MoreMenu section={path[0]} />
        {Account && <Account />}
      </div>
      <Suspense>{colouring && <ThemeDialog onClose={() => setColouring(false)} />}</Suspense>
    </header>
  );
}
