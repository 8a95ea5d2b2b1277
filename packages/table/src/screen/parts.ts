// The parts of a screen that several games share.
import type { battleship, Player, Viewer } from '@gridops/engine';
import { hasSalvos } from '../cell-to-move/firing';
import type { Seat } from '../table';
import type { Gauge } from './gauges';
import type { Actions, FleetPanel, News } from './screen';

export function bombsGauge(value: number): Gauge {
  return { kind: 'figure', label: 'Bombs left', short: 'Bombs', value };
}

export function fleetPanel(
  title: string,
  ships: readonly battleship.ScoredShip[],
  { announceSunk, deployed }: { readonly announceSunk: boolean; readonly deployed: number },
  { tally }: battleship.TargetView,
): FleetPanel {
  return {
    kind: 'fleet',
    title: deployed < ships.length ? `${title}: ${deployed} of these ${ships.length}` : title,
    named: announceSunk,
    ships: ships.map((ship) => ({ ...ship, sunk: tally.sunk.includes(ship.name) })),
  };
}

export function salvoGauges(
  config: battleship.FiringConfig,
  { aimed, salvo }: battleship.TargetView,
): Gauge[] {
  return hasSalvos(config) ? [{ kind: 'salvo', label: 'Aimed', aimed, of: salvo }] : [];
}

export function pausing(status: string): Actions {
  return status === 'paused' ? { resume: true } : { pause: status === 'playing' };
}

/** Whose turn it is, and then some more. */
export function turnNews(turn: Player, viewer: Viewer, seats: readonly Seat[], more = ''): News {
  const whose = turn === viewer ? 'Your turn.' : `${seats[turn].name} to move.`;
  return { text: `${whose} ${more}`.trim(), tone: turn === viewer ? 'turn' : 'plain' };
}
