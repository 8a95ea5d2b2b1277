import type { FiringConfig, SoloView, TargetView } from '@gridops/engine/battleship';
import type { View } from '@gridops/engine/minesweeper';
import { hasSalvos, shipCellsIn } from '@gridops/table';
import { html } from '../dom';
import { drawIcon, type GameIcon } from './icons';
import type { Widget } from './widget';

/** A large figure over its caption. */
export interface Readout {
  readonly label: string;
  readonly value: string | number;
  readonly role?: 'timer';
}

/** A small count as a row of icons, with the spent ones faded. */
interface Pips {
  readonly label: string;
  readonly icon: GameIcon;
  readonly count: number;
  readonly of: number;
}

export type Gauge = Readout | Pips;

/** More icons than this cannot be counted at a glance, and are written as a figure. */
const mostPips = 10;

function drawPips({ icon, count, of }: Pips): Element {
  if (of > mostPips) return html('b', {}, `${count}/${of}`);
  const pips = Array.from({ length: of }, (_, pip) => drawIcon(icon, pip < count ? '' : 'spent'));
  return html('span', { class: 'pips' }, ...pips);
}

export function createGauge(): Widget<Gauge> {
  const element = html('div', { class: 'readout' });
  return {
    element,
    show(gauge) {
      const [role, reading] =
        'value' in gauge ? [gauge.role, gauge.value] : [null, `${gauge.count} of ${gauge.of}`];
      const name = `${gauge.label}: ${reading}`;
      if (element.getAttribute('aria-label') === name) return;
      element.setAttribute('role', role ?? 'img');
      element.setAttribute('aria-label', name);
      element.replaceChildren(
        'value' in gauge ? html('b', {}, String(gauge.value)) : drawPips(gauge),
        html('span', { class: 'caption' }, gauge.label),
      );
    },
  };
}

/** Gauges side by side, laid out by their parent. */
export function createGauges(): Widget<readonly Gauge[]> {
  const element = html('div', { class: 'gauges' });
  let gauges: Widget<Gauge>[] = [];
  return {
    element,
    show(readings) {
      if (readings.length !== gauges.length) {
        gauges = readings.map(createGauge);
        element.replaceChildren(...gauges.map((gauge) => gauge.element));
      }
      readings.forEach((reading, index) => gauges[index].show(reading));
    },
  };
}

/** The defusal kits, in a game that has any. */
export function kitGauges({ kits, config }: View): Gauge[] {
  if (config.kits === 0) return [];
  return [{ label: 'Defusal kits', icon: 'cutters', count: kits, of: config.kits }];
}

/** The shots still to aim, in a game of salvos. */
export function salvoGauges(config: FiringConfig, target: TargetView): Gauge[] {
  if (!hasSalvos(config)) return [];
  const { salvo, aimed } = target;
  return [{ label: 'Shots to aim', icon: 'shell', count: salvo - aimed.length, of: salvo }];
}

/** The score of Battleship for one, and each limit that its rules set. */
export function huntGauges({ config, target, guesses, missStreak, roundsLeft }: SoloView): Gauge[] {
  const gauges: Gauge[] = [{ label: 'Score', value: target.points }];
  const shipCells = shipCellsIn(target);
  if (shipCells) gauges.push({ label: 'Found', value: `${target.tally.hits}/${shipCells}` });
  if (guesses !== null)
    gauges.push({ label: config.guesses === 'banked' ? 'Banked' : 'Guesses', value: guesses });
  if (config.missStreak !== null)
    gauges.push({
      label: 'Misses in a row',
      icon: 'close',
      count: missStreak,
      of: config.missStreak,
    });
  gauges.push(...salvoGauges(config, target));
  if (roundsLeft !== null) gauges.push({ label: 'Rounds left', value: roundsLeft });
  return gauges;
}
