import { battleship } from '@gridops/engine';
import { orUsage } from '../failure';
import { gauges } from '../print/gauges';
import { sideBySide, wrap } from '../print/grid';
import { drawTarget } from '../print/target';
import type { CliGame } from './definition';
import { afloat, firing, salvoGauge } from './firing';

export const versus: CliGame<battleship.VersusView> = {
  ...firing,

  // The bot is measured on one side's task, which is to sink a fleet.
  // Nobody fires back, so a salvo by ships keeps every shot.
  botTask(forTwo) {
    const rules = orUsage(battleship.checkConfig(forTwo));
    const salvo = rules.salvoByShips ? rules.deployed : rules.salvo;
    const config = { ...rules, players: 1, computer: null, salvo, salvoByShips: false } as const;
    return {
      setup: { game: 'battleship', config },
      measures: rules.scoreBy === 'points' ? ['shots', 'score'] : ['shots'],
    };
  },
  measure: (view) => ({
    shots: battleship.targetOf(view).tally.shots,
    score: battleship.targetOf(view).points,
  }),

  draw(view, names) {
    const { config, targets } = view;
    const boards = sideBySide(
      [names[1], ...drawTarget(config, targets[0])],
      [names[0], ...drawTarget(config, targets[1])],
    );
    if (view.over) return boards;
    return [
      ...boards,
      ...wrap(`To sink: ${afloat(view.ships, targets[0])}`),
      ...gauges(
        ['Shots', targets[0].tally.shots],
        config.scoreBy === 'points' && ['Points', `${targets[0].points} to ${targets[1].points}`],
        salvoGauge(targets[0]),
      ),
    ];
  },
};
