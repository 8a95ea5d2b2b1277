import {
  changesIn,
  readingOf,
  type Clock,
  type Gauge,
  type Smiley,
  type Table,
} from '@gridops/table';
import { html } from '../dom';
import { createClock } from './clock';
import { createReadout, type Readout } from './readout';
import { createSmiley } from './smiley';
import type { OnSignal, Widget } from './widget';

export interface GaugesState {
  readonly gauges: readonly Gauge[];
  readonly table: Pick<Table, 'now'>;
  /** Whether a cell is held down, at which the smiley holds its breath. */
  readonly pressed?: boolean;
  readonly onAgain?: () => void;
  readonly onSignal?: OnSignal;
}

type Reading<Of extends Gauge = Gauge> = GaugesState & { readonly gauge: Of; readonly now: number };
type Plain = Exclude<Gauge, Smiley | Clock>;

const pipIcons = { kit: 'cutters', miss: 'close' } as const;

function readoutOf(gauge: Plain, now: number): Readout {
  const [label, value] = [gauge.short ?? gauge.label, readingOf(gauge, now)];
  switch (gauge.kind) {
    case 'figure':
      return { label, value };
    case 'timer':
      return { label, value: gauge.inSeconds ? value.padStart(3, '0') : value, role: 'timer' };
    case 'pips':
      return { label, value, pips: { ...gauge, icon: pipIcons[gauge.thing] } };
    case 'salvo':
      return { label, value, pips: { icon: 'shell', count: gauge.aimed.length, of: gauge.of } };
  }
}

function createPlainGauge(): Widget<Reading<Plain>> {
  const { element, show } = createReadout();
  return { element, show: ({ gauge, now }) => show(readoutOf(gauge, now)) };
}

/** It must be shown only gauges of the same kind. */
function createGauge({ kind }: Gauge): Widget<Reading> {
  const create =
    kind === 'smiley' ? createSmiley : kind === 'clock' ? createClock : createPlainGauge;
  return create() as Widget<Reading>;
}

function layoutOf(kinds: readonly Gauge['kind'][]): string {
  if (kinds.includes('clock')) return 'chess-clock';
  return kinds.includes('smiley') ? 'counters' : 'gauges';
}

/** Gauges side by side. Those that run draw themselves again, by the table's time. */
export function createGauges(): Required<Widget<GaugesState>> {
  const element = html('div');
  let drawnKinds = '';
  let widgets: Widget<Reading>[] = [];
  let nextChange: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(nextChange);

  function show(state: GaugesState): void {
    const { gauges, table } = state;
    const kinds = gauges.map(({ kind }) => kind);
    if (kinds.join() !== drawnKinds) {
      drawnKinds = kinds.join();
      widgets = gauges.map(createGauge);
      element.className = layoutOf(kinds);
      element.replaceChildren(...widgets.map((widget) => widget.element));
    }
    const now = table.now();
    gauges.forEach((gauge, index) => widgets[index].show({ ...state, gauge, now }));
    const wait = Math.min(...gauges.map((gauge) => changesIn(gauge, now)));
    stop();
    if (wait < Infinity) nextChange = setTimeout(show, wait, state);
  }
  return { element, show, stop };
}
