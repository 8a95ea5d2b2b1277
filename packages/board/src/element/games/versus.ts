import { failed, opponentOf, placeFleet, type Player } from '@gridops/engine';
import { checkFleet, type Fleet, type VersusView } from '@gridops/engine/battleship';
import { fleetName, freshSeed, lastRoundReport, plural } from '@gridops/table';
import type { Board } from '../../config';
import { html, setText } from '../../dom';
import { createFleetList } from '../../widgets/fleet-list';
import { createGauges, salvoGauges } from '../../widgets/gauges';
import { button } from '../button';
import type { Boards, GameDefinition, Stage } from './definition';

/** One player's waters, with what is afloat there and the last shots at it. */
function createWaters(stage: Stage, first: VersusView, side: Player): Boards<VersusView> {
  const shooter = opponentOf(side);
  const label = fleetName(stage.table.snapshot(), side);
  const [afloat, salvo] = [html('p'), createGauges()];
  const report = html('p', { class: 'last-round', 'aria-live': 'polite' });
  const head = html('div', { class: 'title' }, html('h2', {}, label), afloat);
  const foot = html('div', { class: 'gauges' }, report, salvo.element);
  const played = shooter === 0 && { cover: stage.cover, onMove: stage.send };
  const board = stage.addBoard({ view: first, side, label, head, foot, ...played });

  return {
    show(view) {
      const target = view.targets[shooter];
      const ships = plural(view.ships.length - target.tally.sunk.length, 'ship');
      const points = view.config.scoreBy === 'points' ? `, ${plural(target.points, 'point')}` : '';
      board.set({ view });
      head.toggleAttribute('data-turn', view.turn === shooter);
      setText(afloat, `${ships} afloat${points}`);
      setText(report, lastRoundReport(target));
      salvo.show(played ? salvoGauges(view.config, target) : []);
    },
  };
}

/** The player's fleet, dealt at random so that one click is enough to start, and free to be moved. */
function createPlacement({ addBoard, send }: Stage, view: VersusView): Board {
  const config = { ...view.config, ships: view.ships };
  let fleet: Fleet = [];
  const advice = html('p', { 'aria-live': 'polite' });
  const setSail = button('Set sail', 'anchor', () => send?.({ type: 'place', fleet }), 'primary');
  const board = addBoard({
    view,
    head: html('div', { class: 'title' }, html('h2', {}, 'Deploy your fleet'), advice),
    foot: html('div', { class: 'placement' }, button('Shuffle', 'dice', shuffle), setSail),
    onMove: send,
    onFleet: arrange,
  });

  function arrange(arranged: Fleet): void {
    const checked = checkFleet(config, (fleet = arranged));
    setSail.disabled = failed(checked);
    setText(advice, failed(checked) ? checked.left.message : 'Drag a ship, or tap it to turn it.');
    board.set({ fleet });
  }

  function shuffle(): void {
    const dealt = placeFleet(config, freshSeed());
    arrange(failed(dealt) ? fleet : dealt.right);
  }

  shuffle();
  return board;
}

export const versus: GameDefinition<VersusView> = {
  createBoards(stage, first) {
    const isPlacing = ({ status, waitingFor }: VersusView): boolean =>
      stage.send !== undefined && status === 'placing' && waitingFor.includes(0);
    const placement = isPlacing(first) ? createPlacement(stage, first) : undefined;
    const fleet = createFleetList();
    let waters: Boards<VersusView>[] | undefined;

    return {
      show(view) {
        if (isPlacing(view)) return;
        if (!waters) {
          placement?.destroy();
          stage.area.replaceChildren();
          waters = [createWaters(stage, view, 1), createWaters(stage, view, 0)];
          stage.area.append(fleet.element);
          stage.area.classList.add('paired');
          if (placement) stage.focus();
        }
        for (const side of waters) side.show(view);
        fleet.show({ ships: view.ships, config: view.config, target: view.targets[0] });
      },
    };
  },
};
