import { opponentOf, orThrow, placeFleet, setups, type Player, type Viewer } from '../../src';
import type { Target } from '../../src/battleship/target';
import type { VersusTypes } from '../../src/battleship/versus';
import type { VersusAction, VersusOutcome, VersusState } from '../../src/battleship/versus/state';
import type { Driver, Mover } from './driver';
import {
  aimlessGunnery,
  fireAt,
  illegalShot,
  islands,
  smallFleet,
  withOtherFleet,
  withoutFleet,
} from './ships';

const players = [0, 1] as const;

const yetToPlace = ({ targets }: VersusState): Player[] =>
  players.filter((player) => targets[opponentOf(player)].fleet.length === 0);

/** Places a fleet, by hand or at random, until both are placed. Then fires as `choose` says. */
function playing(choose: (state: VersusState) => 'ship' | 'water'): Mover<VersusTypes> {
  return (state, pick) => {
    const { config, ships, targets, turn } = state;
    const placing = yetToPlace(state);
    if (placing.length === 0)
      return { ...fireAt(choose(state), targets[turn], pick), player: turn };
    const place = { type: 'place', player: pick(placing) } as const;
    const fleet = orThrow(placeFleet({ ...config, ships }, pick(['a', 'b', 'c', 'd'])));
    return pick([place, { ...place, fleet }]);
  };
}

const good = playing(() => 'ship');

/** Changes each target that holds a fleet other than the viewer's own. */
function withEnemyFleets(
  state: VersusState,
  viewer: Viewer,
  change: (target: Target, firer: Player) => Target,
): VersusState {
  const targetOf = (firer: Player): Target =>
    viewer === opponentOf(firer) ? state.targets[firer] : change(state.targets[firer], firer);
  return { ...state, targets: [targetOf(0), targetOf(1)] };
}

export const versus: Driver<VersusTypes, VersusOutcome['reason']> = {
  configs: [
    { ...smallFleet, players: 2, islands },
    setups.classic.config,
    setups['salvo-versus'].config,
    { ...smallFleet, players: 2, salvo: 3, equalTurns: true, deployed: 2, scoreBy: 'points' },
    { ...smallFleet, players: 2, equalTurns: true, lineCounts: true, announceSunk: false },
    { ...smallFleet, players: 2, touching: false, first: 1, computer: 'easy' },
    setups['sea-battle'].config,
    { ...smallFleet, players: 2, equalTurns: true, extraShotOnHit: true },
    {
      ...smallFleet,
      players: 2,
      equalTurns: true,
      touching: false,
      salvoByShips: true,
      markAroundSunk: true,
    },
  ],
  events: {
    placed: ['player'],
    shot: ['player', 'cell', 'hit'],
    sunk: ['player', 'ship', 'points'],
    decided: ['outcome'],
  },
  endings: {
    'fleet-sunk': good,
    // Whoever is ahead waits for the other, so that both fleets sink in one round.
    points: playing(({ targets, turn }) =>
      targets[turn].hits.length > targets[opponentOf(turn)].hits.length ? 'water' : 'ship',
    ),
    resigned: (_, pick) => ({ type: 'resign', player: pick(players) }),
    forfeited: (_, pick) => ({ type: 'forfeit', player: pick(players) }),
  },
  endingOf: ({ outcome }) => outcome?.reason ?? null,

  good,
  aimless: ({ targets }, pick) => {
    const player = pick(players);
    return { ...aimlessGunnery(targets[player], pick), player };
  },
  illegal: (state, pick) => {
    const { config, targets, turn } = state;
    const placing = yetToPlace(state);
    const waiting = opponentOf(turn);
    return pick<VersusAction>([
      { ...illegalShot(config, targets[turn], pick), player: turn },
      { type: 'fire', cell: { row: 0, column: 0 }, player: placing.length > 0 ? turn : waiting },
      { type: 'place', player: turn, ...(placing.includes(turn) && { fleet: [] }) },
    ]);
  },

  isMove: () => true,
  withoutSecrets: (state, viewer) => {
    const hidden = withEnemyFleets(state, viewer, (target) => withoutFleet(state.config, target));
    const targetOf = (firer: Player): Target => ({
      ...hidden.targets[firer],
      ...(viewer !== firer && { aimed: [{ row: 99, column: 99 }] }),
    });
    return { ...state, targets: [targetOf(0), targetOf(1)] };
  },
  withOtherSecrets: ({ before, after }, viewer) =>
    withEnemyFleets(before, viewer, (target, firer) =>
      withOtherFleet(before.config, target, after.targets[firer]),
    ),
};
