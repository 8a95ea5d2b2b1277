import type { Adviser, Bot } from '../../core/entry';
import type { SoloTypes } from '../solo';
import type { VersusTypes } from '../versus';
import { firingTurn, versusTurn } from './bot';
import { hint } from './hint';
import { judge } from './judge';
import { odds } from './solve';

export const battleshipAdviser: Adviser<SoloTypes> = { odds, hint, judge };
export const versusAdviser: Adviser<VersusTypes> = { odds, hint, judge };

export const battleshipBot: Bot<SoloTypes> = { botTurn: firingTurn };
export const versusBot: Bot<VersusTypes> = { botTurn: versusTurn };
