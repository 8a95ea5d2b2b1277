import type { BoardConfig } from '@gridops/board';
import * as v from 'valibot';
import { useSketch } from '../../play/sketch';
import { savedStore } from '../../storage/saved';
import { useStore } from '../../storage/store';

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
