import { periods, rankedPresets } from '@gridops/engine';
import type { Profile, Replay, Leaderboard } from '@gridops/table';
import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Hub } from '../hub';
import { Refused } from '../refused';
import { validate } from '../validate';
import type { Visitors } from './visitors';

const queries = {
  board: v.object({
    period: v.optional(v.picklist(periods), 'all'),
    limit: v.optional(
      v.pipe(v.string(), v.digits(), v.transform(Number), v.minValue(1), v.maxValue(100)),
      '10',
    ),
  }),
  profile: v.object({ name: v.string() }),
};

function found<T>(value: T | null | undefined, otherwise: string): T {
  if (value === null || value === undefined) throw new Refused('not-found', otherwise);
  return value;
}

/** These only read. A score comes from the referee alone. */
export function scoreRoutes(
  api: FastifyInstance,
  { leaderboards, profiles, replays }: Hub,
  visitors: Visitors,
): void {
  api.get<{ Params: { preset: string } }>(
    '/scoreboards/:preset',
    async (request): Promise<Leaderboard> => {
      const preset = found(
        rankedPresets.find((ranked) => ranked === request.params.preset),
        `There is no such leaderboard. Choose from: ${rankedPresets.join(', ')}.`,
      );
      const { period, limit } = validate(queries.board, request.query, 'query');
      return leaderboards.board(preset, period, await visitors.account(request), limit);
    },
  );

  api.get('/profile', async (request): Promise<Profile> => {
    const { name } = validate(queries.profile, request.query, 'query');
    return found(await profiles.find(name), 'There is no player of that name.');
  });

  api.get<{ Params: { id: string } }>('/games/:id', async ({ params: { id } }): Promise<Replay> =>
    found(
      /^\w+$/.test(id) ? await replays.find(id) : null,
      'There is no such game, or it is not over yet.',
    ),
  );
}
