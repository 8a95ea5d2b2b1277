import { failed, toShareCode, type GameRecord, type Viewer } from '@gridops/engine';
import { replayMatch, ReplayTable, studyOf, studyQuery, type Study } from '@gridops/table';
import { advisor } from '../../kit/advisor';
import { notify } from '../../kit/controls/notices';
import { analysisAddress } from '../../kit/addresses';
import { navigate } from '../../kit/route';

export const studyAddress = (study: Study): string => `${analysisAddress}?${studyQuery(study)}`;

/** Where a recorded game's own layout is played, if it has one. */
export function layoutAddress(record: GameRecord): string | null {
  if (!('layout' in record.config && record.config.layout)) return null;
  const code = toShareCode({ ...record, actions: [] });
  return failed(code) ? null : `#/layout/${code.right}`;
}

/** Opens a finished game as it stood before its last action, since the end leaves nothing to ask. */
export async function analyseEnding(record: GameRecord, viewer: Viewer): Promise<void> {
  const match = await replayMatch(advisor, record);
  if (failed(match)) {
    notify(match.left.message);
    return;
  }
  const table = new ReplayTable(match.right, viewer === 1 ? 1 : 0);
  table.seek(table.length - 1);
  navigate(studyAddress(studyOf(table.snapshot().view)));
}
