import type { ReactElement } from 'react';
import { Icon } from './Icon';
import { CompassRose } from './CompassRose';

/** A page for when there is no game to show: it says why, and offers one. */
export function ErrorPage({ title, message }: { title: string; message: string }): ReactElement {
  return (
    <section className="card stack error-page">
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
