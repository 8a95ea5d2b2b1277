import { useId, useRef, type ReactElement } from 'react';
import { Button } from '../kit/controls/Button';
import { Icon } from '../kit/controls/Icon';
import { pages } from './pages';

/** One button for all the pages besides the games, so that a phone's header stays clear. */
export function MoreMenu({ section }: { section: string }): ReactElement {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  return (
    <>
      <Button icon="menu" tone="quiet" label="More" popoverTarget={id} />
      <div id={id} ref={menu} popover="auto" className="card more-menu">
        {pages.map(({ address, icon, title, detail }) => (
          <a
            key={address}
            href={address}
            aria-current={address === `#/${section}` ? 'page' : undefined}
            onClick={() => menu.current?.hidePopover()}
          >
            <Icon name={icon} />
            <span>
              <b>{title}</b>
              <small className="muted">{detail}</small>
            </span>
          </a>
        ))}
      </div>
    </>
  );
}
