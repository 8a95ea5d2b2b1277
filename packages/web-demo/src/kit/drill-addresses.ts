import type { DrillGrade } from '@gridops/engine/minesweeper';
import { drillsAddress } from './addresses';

export interface SeededDrill {
  readonly grade: DrillGrade;
  readonly seed: string;
}

export const lessonAddress = `${drillsAddress}/learn`;

export const drillAddress = ({ grade, seed }: SeededDrill): string =>
  `${drillsAddress}/${grade}/${encodeURIComponent(seed)}`;

/** The drill from a lost game, by its share code. */
export const lossAddress = (code: string): string => `${drillsAddress}/loss/${code}`;
