import { fail, type Result } from '@gridops/engine';
import { checkConfig, type Config, type Rules } from '@gridops/engine/minesweeper';
import { largestScreenSide } from '../table';

const fitsScreen = (side: number): boolean =>
  Number.isInteger(side) && side >= 1 && side <= largestScreenSide;

/** The engine's check of a minefield's config, with a screen's narrower limit on its sides. */
export function checkCustomField(config: Config): Result<Rules> {
  const side = (['width', 'height'] as const).find((key) => !fitsScreen(config[key]));
  return side
    ? fail('invalid-config', `The ${side} must be from 1 to ${largestScreenSide}.`, side)
    : checkConfig(config);
}
