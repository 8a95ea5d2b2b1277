import { failed } from '@gridops/engine';
import type { Progress } from '@gridops/table';
import { account } from '../../../saved/account';
import { portableBests } from '../../../saved/levels/portable';
import { bests, markWon } from '../../../saved/levels/progress';
import { call } from './api';

/** Adds the bests and won levels that the account has on the server, from other browsers or over SSH. */
export async function fetchProgress(): Promise<void> {
  const asker = account.get();
  if (asker === null) return;
  const answer = await call<Progress>('GET', 'account/progress');
  if (failed(answer) || account.get() !== asker) return;
  bests.set(portableBests.merge(bests.get(), answer.right.bests));
  for (const level of answer.right.won) markWon(level);
}
