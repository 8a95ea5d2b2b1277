import { failed, type Result } from '@gridops/engine';
import type { Offer } from '@gridops/table';
import { notify } from '../../../kit/controls/notices';
import { navigate } from '../../../kit/route';
import { gameAddress } from '../../../kit/addresses';
import { client } from '../server/session';

/** Says whether the server agreed, and shows its reason if not. */
async function granted(request: Promise<Result<unknown>>): Promise<boolean> {
  const answer = await request;
  if (failed(answer)) notify(answer.left.message);
  return !failed(answer);
}

export async function host(offer: Offer): Promise<void> {
  const made = await client().create(offer);
  if (failed(made)) notify(made.left.message);
  else navigate(gameAddress(made.right));
}

export async function join(id: string): Promise<void> {
  if (await granted(client().join(id))) navigate(gameAddress(id));
}

export const withdraw = (id: string): Promise<boolean> => granted(client().cancel(id));

/** Offers the rematch of a finished game, or accepts it. */
export const rematch = (id: string): Promise<boolean> => granted(client().rematch(id));

/** Withdraws one's own offer of a rematch, or declines the opponent's. */
export const cancelRematch = (id: string): Promise<boolean> => granted(client().cancelRematch(id));
