import type { battleship as ships } from '@gridops/engine';
import { roundInWords } from '@gridops/table';
import { gauges } from '../print/gauges';
import { wrap } from '../print/grid';
import { drawTarget } from '../print/target';
import type { CliGame } from './definition';
import { afloat, firing, salvoGauge } from './firing';

export const battleship: CliGame<ships.SoloView> = {
  ...firing,
  botTask: (config) => ({
    setup: { game: 'battleship', config },
    measures: ['wins', 'shots', 'score'],
  }),
  measure({ config, target: { tally, points }, ending }) {
    if (ending !== 'resigned') return { shots: tally.shots, score: points };
    // Giving up must never pay, so it counts as firing every shot there is, and missing.
    const turns = config.extraShotOnHit ? null : config.rounds;
    const shots = Math.min(config.width * config.height, (turns ?? Infinity) * config.salvo);
    return { shots, score: Math.min(0, shots * config.scoring.miss) };
  },

  draw(view) {
    const { config, target, guesses, missStreak } = view;
    const board = drawTarget(config, target);
    if (view.over) return board;
    const round = roundInWords(view);
    const listed = config.deployed < config.ships.length ? 'May be afloat' : 'Afloat';
    return [
      ...board,
      ...(config.announceSunk ? wrap(`${listed}: ${afloat(config.ships, target)}`) : []),
      ...gauges(
        round !== null && ['Round', round],
        ['Score', target.points],
        ['Hits', target.tally.hits],
        guesses !== null && [
          config.guesses === 'banked' ? 'Banked guesses' : 'Guesses left',
          guesses,
        ],
        config.missStreak !== null && ['Misses in a row', `${missStreak} of ${config.missStreak}`],
        salvoGauge(target),
      ),
    ];
  },
};
