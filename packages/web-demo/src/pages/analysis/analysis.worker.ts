import { succeed, type Cell } from '@gridops/engine';
import { examine, examineCell, reply, type Call, type Study } from '@gridops/table';

const examiner = {
  report: (study: Study) => succeed(examine(study)),
  finding: (study: Study, cell: Cell, chance: number) => succeed(examineCell(study, cell, chance)),
};

export type Examiner = typeof examiner;

self.onmessage = ({ data }: MessageEvent<Call>) => self.postMessage(reply(examiner, data));
