import {
  botTurn,
  orThrow,
  presetOf,
  stamp,
  startMatch,
  type AnyView,
  type Setup,
  type Strength,
} from '@gridops/engine';
import { freshSeed, plural, titleOf } from '@gridops/table';
import { orUsage, UsageError } from '../failure';
import { Mean } from '../mean';
import type { RuleFlags } from '../options';
import { drawColumns } from '../print/grid';
import { harmless, print } from '../print/output';
import { ProgressBar } from '../print/progress';
import { seedsFrom } from '../seeds';
import { setupFor, type ChosenSetup } from '../setup';

export interface BotFlags extends RuleFlags {
  readonly games: number;
  readonly seed?: string;
  readonly strength?: Strength;
  readonly json?: boolean;
}

/**
 * The bot plays alone, and without kits, since it would never fail a defusal. In a game for two
 * it is measured on one side's task: to clear the board, or to sink the fleet.
 */
function alone({ game, config }: ChosenSetup): Setup {
  if (game === 'battleship') return { game, config };
  if (game === 'minesweeper') return { game, config: { ...config, kits: 0 } };
  if (game === 'duel')
    return alone({ game: 'minesweeper', config: { ...config.board, noGuess: true } });
  const { width, height, ships, touching, deployed, salvo, lineCounts, scoring } = config;
  return {
    game: 'battleship',
    config: { width, height, ships, touching, deployed, salvo, lineCounts, scoring },
  };
}

function playOut(setup: Setup, seed: string, strength?: Strength): AnyView {
  const match = orUsage(startMatch(setup, seed));
  const { game } = match;
  let { state } = match;
  let view = game.view(state, 0);
  while (!view.over) {
    for (const move of orThrow(botTurn(view, { strength, seed })).moves) {
      ({ state } = orThrow(game.step(state, stamp(match, move, 0, 0))));
      view = game.view(state, 0);
      if (view.over) break;
    }
  }
  return view;
}

function withError(mean: Mean, scale = 1, unit = ''): string {
  const { value, standardError } = mean;
  const error = standardError === null ? '' : ` ± ${(scale * standardError).toFixed(2)}${unit}`;
  return `${(scale * value).toFixed(2)}${unit}${error}`;
}

export function bot(preset: string | undefined, flags: BotFlags): void {
  const { games, seed = freshSeed(), strength } = flags;
  const asked = setupFor(preset, flags);
  const setup = alone(asked);
  const firing = setup.game === 'battleship';
  if (strength && !firing) throw new UsageError('--strength is for Battleship only.');

  const [wins, shots, score] = [new Mean(), new Mean(), new Mean()];
  const progress = new ProgressBar(games);
  try {
    for (const gameSeed of seedsFrom(seed, games)) {
      const view = playOut(setup, gameSeed, strength);
      wins.add(Number(view.status === 'won'));
      if (view.game === 'battleship') {
        shots.add(view.target.tally.shots);
        score.add(view.target.points);
      }
      progress.advance();
    }
  } finally {
    progress.clear();
  }

  const canLose = asked.game !== 'versus';
  const scored = firing && (asked.game !== 'versus' || asked.config.scoreBy === 'points');
  if (flags.json) {
    const results = {
      preset: presetOf(asked),
      seed,
      games,
      ...(canLose && { wins: wins.total, winRate: wins.value, winRateError: wins.standardError }),
      ...(firing && { meanShots: shots.value, meanShotsError: shots.standardError }),
      ...(scored && { meanScore: score.value, meanScoreError: score.standardError }),
    };
    print(JSON.stringify(results));
    return;
  }
  print(
    `${titleOf(asked)}: ${plural(games, 'game')} from seed ${harmless(seed)}`,
    drawColumns([
      ...(canLose ? [['Won', `${withError(wins, 100, '%')} (${wins.total} of ${games})`]] : []),
      ...(firing
        ? [[canLose ? 'Mean shots' : 'Mean shots to sink the fleet', withError(shots)]]
        : []),
      ...(scored ? [['Mean score', withError(score)]] : []),
    ]),
    games > 1 ? 'Each ± is one standard error.' : [],
  );
}
