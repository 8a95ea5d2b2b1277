import { targetOf, type SoloView, type VersusView } from '@gridops/engine/battleship';
import { boundsOf, plural } from '@gridops/table';
import type { ReactElement } from 'react';
import { Hull } from './Hull';

/** The ships that are being hunted, with what each is worth, struck off as they sink. */
export function FleetRoster({ view }: { view: SoloView | VersusView }): ReactElement {
  const { config } = view;
  const ships = view.game === 'versus' ? view.ships : config.ships;
  const { sunk } = targetOf(view).tally;
  return (
    <div className="roster" data-named={config.announceSunk || undefined}>
      <h2 className="caption">
        {config.deployed < ships.length
          ? `Out there: ${config.deployed} of these ${ships.length}`
          : 'Out there'}
      </h2>
      <ul>
        {ships.map(({ name, cells: shape, points }) => {
          const cells = shape.map(([row, column]) => ({ row, column }));
          const { top, left, width, height } = boundsOf(cells);
          return (
            <li key={name} data-sunk={sunk.includes(name) || undefined}>
              <span className={config.announceSunk ? 'name' : 'unseen'}>{name}</span>
              <svg
                viewBox={`${left} ${top} ${width} ${height}`}
                style={{ '--wide': width }}
                role="img"
                aria-label={plural(cells.length, 'cell')}
              >
                {cells.map(({ row, column }, index) => (
                  <rect key={index} x={column + 0.04} y={row + 0.04} width="0.92" height="0.92" />
                ))}
                {config.announceSunk && <Hull name={name} cells={cells} />}
              </svg>
              {sunk.includes(name) ? (
                <b>Sunk</b>
              ) : (
                config.announceSunk && <b>{points ? `+${points}` : ''}</b>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
