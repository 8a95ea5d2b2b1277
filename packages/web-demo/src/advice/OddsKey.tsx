import type { AnyView } from '@gridops/engine';
import type { ReactElement } from 'react';

const shades = [0, 1, 2, 3, 4, 5, 6];

/** The scale of the heat map, which also says when the odds are only estimates. */
export function OddsKey({ view, exact }: { view: AnyView; exact: boolean | null }): ReactElement {
  const quarry = view.game === 'minesweeper' || view.game === 'duel' ? 'bomb' : 'ship';
  return (
    <div className="odds-key">
      <div aria-hidden="true">
        0
        {shades.map((shade) => (
          <i key={shade} data-heat={shade} />
        ))}
        100
      </div>
      <p className="muted">
        {exact === false ? <b>Estimated chance</b> : 'Chance'} of a {quarry}, in percent
      </p>
    </div>
  );
}
