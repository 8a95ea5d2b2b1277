import {
  presetOf,
  startMatch,
  strengths,
  traitsOf,
  type Setup,
  type Strength,
} from '@gridops/engine';
import {
  botTaskFor,
  faultSentence,
  freshSeed,
  plural,
  reportRows,
  reportToJson,
  Standings,
  titleOf,
  type Entrant,
  type Measure,
  type Run,
} from '@gridops/table';
import { openLog, openLostGames } from '../bots/files';
import { playRun } from '../bots/jobs';
import { orUsage, UsageError } from '../failure';
import { drawColumns } from '../print/grid';
import { harmless, jsonOf, print, warn } from '../print/output';
import { ProgressBar } from '../print/progress';
import { setupFor } from '../setup';

interface BotFlags {
  readonly games: number;
  readonly seed?: string;
  readonly strength?: Strength;
  readonly json?: boolean;
  readonly run?: string;
  readonly against?: string;
  readonly headToHead?: boolean;
  readonly timeout: number;
  readonly jobs: number;
  readonly log?: string;
  readonly keepLost?: string;
}

function entrantsFor({ run, strength, against }: BotFlags): Entrant[] {
  const first = run === undefined ? { strength } : { command: run };
  if (against === undefined) return [first];
  const level = strengths.find((name) => name === against);
  return [first, level ? { strength: level } : { command: against }];
}

function taskFor(
  asked: Setup,
  flags: BotFlags,
): { setup: Setup; measures: readonly Measure[] | null } {
  if (flags.headToHead) {
    if (traitsOf(asked).players === 1) throw new UsageError('--head-to-head needs a game for two.');
    if (flags.against === undefined) throw new UsageError('--head-to-head needs --against.');
    return {
      setup: { ...asked, config: { ...asked.config, computer: null } } as Setup,
      measures: null,
    };
  }
  const task = orUsage(botTaskFor(asked));
  if (task.measures.includes('shots')) return task;
  if (flags.strength) throw new UsageError('--strength is for Battleship only.');
  if (flags.against === 'easy' || flags.against === 'medium')
    warn('The solver has one strength at this game: hard.');
  return task;
}

export async function bot(preset: string | undefined, flags: BotFlags): Promise<void> {
  const entrants = entrantsFor(flags);
  // A program could search all the short seeds for the one that deals the boards it has seen.
  const hasProgram = entrants.some((entrant) => 'command' in entrant);
  const { games, seed = hasProgram ? freshSeed() + freshSeed() + freshSeed() : freshSeed() } =
    flags;
  // This also takes the arguments, and so the seed, out of the list of processes.
  if (hasProgram) process.title = 'gridops bot';
  const asked = await setupFor(preset, flags);
  const { setup, measures } = taskFor(asked, flags);
  // A mistake in the rules is reported before any file is touched.
  orUsage(startMatch(setup, seed));
  const keepLost = flags.keepLost === undefined ? undefined : openLostGames(flags.keepLost);
  const log = flags.log === undefined ? undefined : await openLog(flags.log);

  const run: Run = { setup, seed, games, entrants, keepsLost: keepLost !== undefined };
  const standings = new Standings();
  const progress = new ProgressBar(games);
  await playRun(run, flags, (showings) => {
    standings.add(showings);
    for (const showing of showings) {
      const notes = [log?.(showing), keepLost?.(showing), showing.fault && faultSentence(showing)];
      for (const note of notes) {
        if (!note) continue;
        progress.clear();
        warn(note);
      }
    }
    progress.advance();
  }).finally(() => progress.clear());

  const report = { run, standings, measures };
  if (flags.json) {
    print(jsonOf({ preset: presetOf(asked), ...reportToJson(report) }));
    return;
  }
  print(
    `${titleOf(asked)}: ${plural(measures ? games : 2 * games, 'game')} from seed ${harmless(seed)}`,
    drawColumns(reportRows(report).map((row) => row.map(harmless))),
    games > 1 ? 'Each ± is one standard error.' : [],
  );
}
