import type { AnyView } from '@gridops/engine';
import { isMineView } from '@gridops/table';
import type { ReactElement } from 'react';

const shades = [0, 1, 2, 3, 4, 5, 6];

/** The scale of the heat map, which also says when the odds are only estimates. */
export function OddsKey({ view, exact }: { view: AnyView; exact: boolean | null }): ReactElement {
  const mines = isMineView(view);
  const waiting = view.status === 'ready' || view.status === 'placing';
  return (
    <div className="odds-key">
      <div aria-hidden="true">
        {mines ? 'Safe' : 'Warm'}
        {shades.slice(mines ? 0 : 2).map((shade) => (
          <i key={shade} data-heat={shade} />
        ))}
        {mines ? 'Bomb' : 'Hot'}
      </div>
      <p className="muted">
        {exact === false ? <b>Estimated chance</b> : 'Chance'} of a {mines ? 'bomb' : 'ship'},{' '}
        {waiting ? 'once play begins' : 'in percent'}
      </p>
    </div>
  );
}
