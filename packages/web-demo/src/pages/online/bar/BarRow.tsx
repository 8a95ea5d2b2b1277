import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from '../../../kit/controls/Icon';
import './bar.css';

interface Props {
  readonly icon: IconName;
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  /** Whether it calls for the player to act. */
  readonly urgent?: boolean;
  /** Its buttons. */
  readonly children?: ReactNode;
}

/** One line of the bar at the bottom of every page. */
export function BarRow({ icon, title, detail, urgent, children }: Props): ReactElement {
  return (
    <div className="bar-row" data-urgent={urgent ? '' : undefined}>
      <Icon name={icon} />
      <p>
        <b>{title}</b> {detail && <span>{detail}</span>}
      </p>
      {children}
    </div>
  );
}
