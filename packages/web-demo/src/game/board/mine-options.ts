import * as v from 'valibot';
import { savedStore } from '../../kit/storage';

export const questionMarks = savedStore('question-marks', v.boolean(), false);
export const flagChord = savedStore('flag-chord', v.boolean(), false);
