import type { BoardConfig } from '@gridops/board';
import * as v from 'valibot';
import { useSketch } from '../../../saved/history/sketch';
import { savedStore } from '../../../kit/storage';
import { useStore } from '../../../kit/store';

export const questionMarks = savedStore('question-marks', v.boolean(), false);
export const flagChord = savedStore('flag-chord', v.boolean(), false);

/** The player's settings for a minefield, and the question marks that they have put on this one. */
export function useMineOptions(): Pick<
  BoardConfig,
  'questionMarks' | 'flagChord' | 'pencil' | 'onPencil'
> {
  const [pencil, onPencil] = useSketch('pencilled', () => []);
  return {
    questionMarks: useStore(questionMarks),
    flagChord: useStore(flagChord),
    pencil,
    onPencil,
  };
}
