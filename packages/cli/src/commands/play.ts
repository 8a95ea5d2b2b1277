import {
  cellName,
  daily,
  dateAt,
  orThrow,
  parseName,
  parsePreset,
  presetOf,
  setups,
  unrank,
  viewOf,
  type Cell,
  type DailyGame,
  type Match,
  type Setup,
} from '@gridops/engine';
import { readLayout } from '@gridops/engine/formats';
import { checkScreenSize, newMatch, openAt, readFlags, titleOf } from '@gridops/table';
import { orBlame, orUsage, UsageError } from '../failure';
import { withFleet } from '../files/fleet';
import { nameOf, readBytes } from '../files/read';
import { readMatch } from '../files/record';
import { SaveFile } from '../files/save-file';
import { harmless, print } from '../print/output';
import { ruleFlagsIn } from '../rule-flags';
import { setupFor } from '../setup';
import { hasScreen, onScreen } from '../local-screens';

interface PlayFlags {
  readonly seed?: string;
  readonly daily?: string | true;
  readonly name?: string;
  readonly plain?: boolean;
  readonly save?: string;
  readonly resume?: string;
  readonly board?: string;
  readonly fleet?: string;
}

/** Refuses every other flag that would choose the game. */
function refuseOthers(flags: PlayFlags, chosen: 'resume' | 'daily', source: string): void {
  const [stray] = [
    ...['seed', 'board', 'fleet', 'daily'].filter((flag) => flag in flags && flag !== chosen),
    ...Object.keys(ruleFlagsIn(flags)),
  ];
  if (stray)
    throw new UsageError(
      `--${stray} cannot be used with --${chosen}: the ${source} sets the game.`,
    );
}

function dailyMatch(game: string | undefined, day: string | true): Match {
  // In `--daily solitaire`, the game stands where a date may.
  if (game === undefined && day !== true && !/\d/.test(day)) return dailyMatch(day, true);
  const today = dateAt(Date.now());
  const name = (game?.toLowerCase() ?? 'minesweeper') as DailyGame;
  const { date, setup, seed } = orUsage(daily(name, day === true ? today : day));
  if (date > today) throw new UsageError(`The board of ${date} is not out: in UTC it is ${today}.`);
  return orThrow(newMatch(setup, seed));
}

async function matchFromFile(
  file: string,
  preset: string | undefined,
  flags: PlayFlags,
): Promise<Match> {
  refuseOthers(flags, 'resume', 'file');
  const asked = preset && preset !== 'custom' ? orUsage(parsePreset(preset)) : undefined;

  const { match } = await readMatch(file);
  const { record } = match;
  const saved = presetOf(record);
  // A preset that was varied by flags is saved as a custom game, and is resumed by the same name.
  if (asked && (saved ? saved !== asked : setups[asked].game !== record.game)) {
    throw new UsageError(`${nameOf(file)} holds a game of ${titleOf(record)}, not ${asked}.`);
  }
  if ('computer' in record.config && !record.config.computer && !viewOf(match).over) {
    throw new Error(
      `${nameOf(file)} holds a game between two people, which only a server can resume.`,
    );
  }
  orBlame(nameOf(file), checkScreenSize(record));
  return unrank(match, 'resumed');
}

async function setupFromFile(
  file: string,
  preset: string | undefined,
  flags: PlayFlags,
): Promise<{ setup: Setup; start?: Cell }> {
  const given = ruleFlagsIn(flags);
  const stray = Object.keys(given).find((flag) => flag !== 'kits');
  if (stray)
    throw new UsageError(`--${stray} cannot be used with --board: the file sets the board.`);
  const isNamed = preset && preset !== 'custom';
  const asked = isNamed
    ? await setupFor(preset, flags)
    : orUsage(readFlags('beginner', { kits: '0', ...given }));
  if (asked.game !== 'minesweeper') throw new UsageError('--board is for Minesweeper only.');

  const { config, start } = orBlame(nameOf(file), readLayout(await readBytes(file)));
  const setup: Setup = { game: 'minesweeper', config: { ...config, kits: asked.config.kits } };
  return { setup: orBlame(nameOf(file), checkScreenSize(setup)), start };
}

const inLines = (flags: PlayFlags): boolean => flags.plain === true || !hasScreen();

async function matchFor(preset: string | undefined, flags: PlayFlags): Promise<Match> {
  const { resume, board, fleet, seed } = flags;
  if ([resume, board, fleet].includes('-')) {
    throw new UsageError('Standard input carries the moves, so the game must come from a file.');
  }
  if (resume !== undefined) return matchFromFile(resume, preset, flags);
  if (flags.daily !== undefined) {
    refuseOthers(flags, 'daily', 'date');
    return dailyMatch(preset, flags.daily);
  }
  const { setup, start } =
    board === undefined
      ? { setup: await setupFor(preset, flags) }
      : await setupFromFile(board, preset, flags);
  orUsage(checkScreenSize(setup));
  const match = orUsage(
    newMatch(fleet === undefined ? setup : await withFleet(setup, fleet), seed),
  );
  if (!start) return match;
  // The full screen would hide a message, so there the layout's first click is made for the player.
  if (!inLines(flags)) return orThrow(openAt(match, start));
  print(`This layout's first click is ${cellName(start)}.`);
  return match;
}

export async function play(preset: string | undefined, flags: PlayFlags): Promise<void> {
  const name = flags.name === undefined ? undefined : orUsage(parseName(flags.name));
  const match = await matchFor(preset, flags);
  const save = flags.save === undefined ? undefined : await SaveFile.open(flags.save, match.record);
  const onRecord = save?.keep.bind(save);

  if (inLines(flags)) await (await import('../lines')).playInLines(match, { name, onRecord });
  else await onScreen({ name, game: { match, onRecord } });

  if (!save) return;
  save.flush();
  const file = harmless(save.output.path);
  for (const copy of save.output.copies)
    print(`The game that ${file} held is now in ${harmless(copy)}.`);
  print(save.isUnchanged ? `No move was made, so ${file} is unchanged.` : `Saved to ${file}.`);
}
