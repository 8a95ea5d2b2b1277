import {
  minesweeper,
  parseName,
  parsePreset,
  presetOf,
  setups,
  unrank,
  viewOf,
  type Match,
  type Setup,
} from '@gridops/engine';
import { largestScreenSide, newMatch, titleOf } from '@gridops/table';
import { orBlame, orUsage, UsageError } from '../failure';
import { nameOf, readBytes } from '../files/read';
import { readMatch, SaveFile } from '../files/record';
import type { RuleFlags } from '../options';
import { harmless, print } from '../print/output';
import { givenFlags, setupFor, spelling } from '../setup';
import { hasScreen, onScreen } from '../local-screens';

export interface PlayFlags extends RuleFlags {
  readonly seed?: string;
  readonly name?: string;
  readonly plain?: boolean;
  readonly save?: string;
  readonly resume?: string;
  readonly board?: string;
}

function fitsOnScreen({ game, config }: Setup): boolean {
  const { width, height } = game === 'duel' ? (config.board ?? setups.duel.config.board) : config;
  return Math.max(width, height) <= largestScreenSide;
}

const tooLarge = `A board to play on may be at most ${largestScreenSide}×${largestScreenSide}.`;

async function resumed(file: string, preset: string | undefined, flags: PlayFlags): Promise<Match> {
  const [stray] = [
    ...(['seed', 'board'] as const).filter((flag) => flag in flags).map((flag) => `--${flag}`),
    ...givenFlags(flags).map(spelling),
  ];
  if (stray) throw new UsageError(`${stray} cannot be used with --resume: the file sets the game.`);
  const asked = preset && preset !== 'custom' ? orUsage(parsePreset(preset)) : undefined;

  const match = await readMatch(file);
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
  if (!fitsOnScreen(record)) throw new Error(`${nameOf(file)}: ${tooLarge}`);
  return unrank(match, 'resumed');
}

async function laidOut(file: string, preset: string | undefined, flags: PlayFlags): Promise<Setup> {
  const stray = givenFlags(flags).find((flag) => flag !== 'kits');
  if (stray)
    throw new UsageError(
      `${spelling(stray)} cannot be used with --board: the file sets the board.`,
    );
  const named = preset && preset !== 'custom' ? setupFor(preset, flags) : undefined;
  if (named && named.game !== 'minesweeper')
    throw new UsageError('--board is for Minesweeper only.');

  const config = orBlame(nameOf(file), minesweeper.parseMbf(await readBytes(file)));
  const kits = named?.config.kits ?? flags.kits ?? 0;
  const setup: Setup = { game: 'minesweeper', config: { ...config, kits } };
  if (!fitsOnScreen(setup)) throw new Error(`${nameOf(file)}: ${tooLarge}`);
  return setup;
}

async function matchFor(preset: string | undefined, flags: PlayFlags): Promise<Match> {
  const { resume, board, seed } = flags;
  if (resume === '-' || board === '-') {
    throw new UsageError('Standard input carries the moves, so the game must come from a file.');
  }
  if (resume !== undefined) return resumed(resume, preset, flags);
  const setup = board === undefined ? setupFor(preset, flags) : await laidOut(board, preset, flags);
  if (!fitsOnScreen(setup)) throw new UsageError(tooLarge);
  return orUsage(newMatch(setup, seed));
}

export async function play(preset: string | undefined, flags: PlayFlags): Promise<void> {
  const name = flags.name === undefined ? undefined : orUsage(parseName(flags.name));
  const match = await matchFor(preset, flags);
  const save = flags.save === undefined ? undefined : await SaveFile.open(flags.save, match.record);
  const onRecord = save?.keep.bind(save);

  if (flags.plain || !hasScreen())
    await (await import('../lines')).playInLines(match, { name, onRecord });
  else await onScreen({ name, game: { match, onRecord } });

  if (!save) return;
  save.flush();
  print(`Saved to ${harmless(save.file)}.`);
}
