import { Component, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../design/Icon';
import { CompassRose } from './CompassRose';

/** A page for when there is no game to show: it says why, and offers one. */
export function Mishap({ title, message }: { title: string; message: string }): ReactElement {
  return (
    <section className="card stack mishap">
      <CompassRose />
      <h1>{title}</h1>
      <p role="alert">{message}</p>
      <a className="button primary" href="#/play/beginner">
        <Icon name="play" />
        Start a new game
      </a>
    </section>
  );
}

/** Keeps a fault in one page from blanking the whole app. Another address gets a fresh start. */
export class Lifeboat extends Component<{ address: string; children: ReactNode }> {
  override state = { sunk: false, address: this.props.address };

  static getDerivedStateFromError(): object {
    return { sunk: true };
  }

  static getDerivedStateFromProps(
    { address }: { address: string },
    state: { address: string },
  ): object | null {
    return address === state.address ? null : { sunk: false, address };
  }

  override render(): ReactNode {
    return this.state.sunk ? (
      <Mishap
        title="Something went wrong"
        message="This page could not be shown. Reloading may help."
      />
    ) : (
      this.props.children
    );
  }
}
