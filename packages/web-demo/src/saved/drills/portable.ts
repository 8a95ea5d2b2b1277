import * as v from 'valibot';
import type { Portable } from '../portable';
import { practice } from './practice';
import { mergeStandings, standingSchema, type Standing } from './standing';

const mostBrowsers = 500;

export const portableDrills: Portable<Standing> = {
  name: 'drills',
  store: {
    get: () => practice.get().standing,
    set: (standing) => practice.set({ ...practice.get(), standing }),
    subscribe: practice.subscribe,
  },
  schema: v.pipe(
    standingSchema,
    v.check(
      ({ counts }) => Object.keys(counts).length <= mostBrowsers,
      'There is more than a browser keeps',
    ),
  ),
  merge: mergeStandings,
};
