import { orThrow, placeFleet, setups } from '../../src';
import type { SoloTypes } from '../../src/battleship/solo';
import type { SoloEnding } from '../../src/battleship/solo/state';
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

const hit: Mover<SoloTypes> = ({ target }, pick) => fireAt('ship', target, pick);
const miss: Mover<SoloTypes> = ({ target }, pick) => fireAt('water', target, pick);

export const battleship: Driver<SoloTypes, SoloEnding> = {
  configs: [
    { ...smallFleet, salvo: 2, touching: false, markAroundSunk: true, islands },
    setups.sonar.config,
    setups['sonar-easy'].config,
    setups.salvo.config,
    { ...smallFleet, salvo: 3, deployed: 2 },
    { ...smallFleet, guesses: 1, touching: false },
    { ...smallFleet, salvo: 2, rounds: 3, announceSunk: false },
    {
      ...smallFleet,
      salvo: 2,
      rounds: 3,
      touching: false,
      extraShotOnHit: true,
      markAroundSunk: true,
    },
    { ...smallFleet, fleet: orThrow(placeFleet(smallFleet, 'given')) },
  ],
  events: {
    shot: ['player', 'cell', 'hit'],
    sunk: ['player', 'ship', 'points'],
    ended: ['ending'],
  },
  endings: {
    'fleet-sunk': hit,
    'miss-streak': miss,
    'out-of-guesses': miss,
    'out-of-rounds': miss,
    resigned: () => ({ type: 'resign' }),
  },
  endingOf: ({ ending }) => ending,

  good: hit,
  aimless: ({ target }, pick) => aimlessGunnery(target, pick),
  illegal: ({ config, target }, pick) => illegalShot(config, target, pick),

  isMove: () => true,
  withoutSecrets: (state) => ({
    ...state,
    config: { ...state.config, ...(state.config.fleet && { fleet: [] }) },
    target: withoutFleet(state.config, state.target),
  }),
  withOtherSecrets: ({ before, after }) => ({
    ...before,
    target: withOtherFleet(before.config, before.target, after.target),
  }),
};
