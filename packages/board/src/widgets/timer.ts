import { elapsed } from '@gridops/engine';
import type { Stopwatch } from '@gridops/engine/solitaire';
import type { Table } from '@gridops/table';
import { createGauge } from './gauges';
import type { Widget } from './widget';

interface State {
  readonly table: Pick<Table, 'now'>;
  readonly timer: Stopwatch;
}

/** The time played, which draws itself again on each second while it runs. */
export function createTimer(format: (milliseconds: number) => string): Required<Widget<State>> {
  const gauge = createGauge();
  let nextSecond: ReturnType<typeof setTimeout> | undefined;
  const stop = (): void => clearTimeout(nextSecond);

  function show(state: State): void {
    const played = elapsed(state.timer, state.table.now());
    gauge.show({ label: 'Time', role: 'timer', value: format(played) });
    stop();
    if (state.timer.since !== null) nextSecond = setTimeout(show, 1000 - (played % 1000), state);
  }
  return { element: gauge.element, show, stop };
}
