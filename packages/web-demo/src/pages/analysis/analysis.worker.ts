import type { Cell } from '@gridops/engine';
import { examine, examineCell, type Study } from '@gridops/table';

export interface Question {
  readonly study: Study;
  /** Asks about this one cell, in place of the whole position. */
  readonly about?: { readonly cell: Cell; readonly chance: number };
}

self.onmessage = ({ data: { study, about } }: MessageEvent<Question>) =>
  self.postMessage(about ? examineCell(study, about.cell, about.chance) : examine(study));
