import { failed, placeFleet } from '@gridops/engine';
import { checkFleet, type Fleet, type FleetConfig } from '@gridops/engine/battleship';
import { freshSeed } from '@gridops/table';
import type { BoardConfig } from '../config';
import { html, setText } from '../dom';
import { button } from '../widgets/button';
import type { Widget } from '../widgets/widget';
import { createBoardHolder } from './board-holder';
import type { Hands } from './hands';

/** Placing a fleet. It starts out dealt at random, so that one click is enough to start. */
export function createPlacement(rules: FleetConfig, hands: Hands): Required<Widget<BoardConfig>> {
  const holder = createBoardHolder();
  const fleetNow = (): Fleet => hands.sketch.fleet ?? [];
  const advice = html('p', { 'aria-live': 'polite' });
  const title = html('div', {}, html('h2', {}, 'Deploy your fleet'), advice);
  const head = html('div', { class: 'board-title' }, title);
  const place = (): void => hands.send({ type: 'place', fleet: fleetNow() });
  const setSail = button('Set sail', 'anchor', place, 'primary');
  const foot = html('div', { class: 'placement' }, button('Shuffle', 'dice', shuffle), setSail);
  let shown: BoardConfig | undefined;

  function show(config: BoardConfig): void {
    shown = config;
    const fleet = fleetNow();
    const checked = checkFleet(rules, fleet);
    const fault = failed(checked) ? checked.left.message : null;
    setSail.disabled = fault !== null;
    advice.classList.toggle('fault', fault !== null);
    setText(advice, fault ?? 'Drag a ship. Click or tap to turn it.');
    holder.show({ ...config, head, foot, fleet, onFleet });
  }

  function arrange(fleet: Fleet): void {
    hands.note({ fleet });
    if (shown) show(shown);
  }

  function onFleet(fleet: Fleet): void {
    hands.onSignal?.('arrange');
    arrange(fleet);
  }

  function shuffle(): void {
    const dealt = placeFleet(rules, freshSeed());
    if (!failed(dealt)) arrange(dealt.right);
  }

  if (!hands.sketch.fleet) shuffle();
  return { ...holder, show };
}
