import { heatColours } from '@gridops/board/drawing';
import type { AnyView } from '@gridops/engine';
import { hiddenThing, traitsOf, type FamilyName } from '@gridops/table';
import type { ReactElement } from 'react';

const scales = {
  minesweeper: { low: 'Safe', high: 'Bomb', shades: [0, 1, 2, 3, 4, 5, 6] },
  battleship: { low: 'Warm', high: 'Ship', shades: [2, 3, 4, 5, 0] },
};

interface ScaleProps {
  readonly family: FamilyName;
  /** What the odds are of. */
  readonly of: string;
  readonly exact: boolean | null;
  readonly waiting?: boolean;
}

/** The scale of the heat map, which also says when the odds are only estimates. */
export function OddsScale({ family, of, exact, waiting }: ScaleProps): ReactElement {
  const { low, high, shades } = scales[family];
  return (
    <div className="odds-key">
      <div aria-hidden="true">
        {low}
        {shades.map((shade) => (
          <i key={shade} style={{ background: heatColours[shade] }} />
        ))}
        {high}
      </div>
      <p className="muted">
        {exact === false ? <b>Estimated chance</b> : 'Chance'} of a {of},{' '}
        {waiting ? 'once play begins' : 'in percent'}
      </p>
    </div>
  );
}

export function OddsKey({ view, exact }: { view: AnyView; exact: boolean | null }): ReactElement {
  const waiting = view.status === 'ready' || view.status === 'placing';
  return (
    <OddsScale
      family={traitsOf(view).family}
      of={hiddenThing(view)}
      exact={exact}
      waiting={waiting}
    />
  );
}
