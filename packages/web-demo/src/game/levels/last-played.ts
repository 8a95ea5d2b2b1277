import { failed } from '@gridops/engine';
import { familyNames } from '@gridops/table';
import * as v from 'valibot';
import { parseRoute } from '../../kit/route';
import { savedStore } from '../../kit/storage';
import { readLevel } from './address';

const playable = v.pipe(
  v.string(),
  v.check((address) => !failed(readLevel(parseRoute(address)))),
);

/** The address last played in each family of games, and which was the latest. */
export const lastPlayed = savedStore(
  'last',
  v.object({
    game: v.picklist(familyNames),
    minesweeper: playable,
    battleship: playable,
  }),
  { game: 'minesweeper', minesweeper: '#/play/beginner', battleship: '#/play/classic' },
);
