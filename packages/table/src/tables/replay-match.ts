import { failed, replay, type GameRecord, type Match, type Result } from '@gridops/engine';
import type { Advisor } from '../advice/advisor';
import { isSearchedFor } from '../games';
import { dealMatch } from './matches';

/** As the engine's `replay`, with any search for the board done by an advisor. */
export async function replayMatch(advisor: Advisor, record: GameRecord): Promise<Result<Match>> {
  if (!isSearchedFor(record)) return replay(record);
  const dealt = await dealMatch(advisor, record, record.seed);
  if (failed(dealt)) return dealt;
  // A record may spell its config otherwise than the deal does.
  return replay({ ...record, config: dealt.right.record.config } as GameRecord, dealt.right.game);
}
