import { failed, toShareCode, type GameRecord, type Viewer } from '@gridops/engine';
import { ReplayTable, studyOf, studyQuery, type Study } from '@gridops/table';
import { notify } from '../design/notices';
import { analysisAddress } from '../shell/addresses';
import { navigate } from '../shell/route';

export const studyAddress = (study: Study): string => `${analysisAddress}?${studyQuery(study)}`;

/** Where a recorded game's own layout is played, if it has one. */
export function layoutAddress(record: GameRecord): string | null {
  if (!('layout' in record.config && record.config.layout)) return null;
  const code = toShareCode({ ...record, actions: [] });
  return failed(code) ? null : `#/layout/${code.right}`;
}

/** Opens a finished game as it stood before its last action, since the end leaves nothing to ask. */
export function analyseEnding(record: GameRecord, viewer: Viewer): void {
  const table = ReplayTable.open(record, viewer === 1 ? 1 : 0);
  if (failed(table)) {
    notify(table.left.message);
    return;
  }
  table.right.seek(table.right.length - 1);
  navigate(studyAddress(studyOf(table.right.snapshot().view)));
}
