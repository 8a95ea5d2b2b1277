import type { Adviser, Bot } from '../../core/entry';
import type { DuelTypes } from '../duel';
import type { SoloTypes } from '../game';
import { soloTurn } from './bot';
import { duelTurn } from './duel-bot';
import { hint } from './hint';
import { judge } from './judge';
import { odds } from './solve';

export const minesweeperAdviser: Adviser<SoloTypes> = { odds, hint, judge };
export const duelAdviser: Adviser<DuelTypes> = { odds, hint, judge };

export const minesweeperBot: Bot<SoloTypes> = { botTurn: soloTurn };
export const duelBot: Bot<DuelTypes> = { botTurn: duelTurn };
