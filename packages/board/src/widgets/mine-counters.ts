import type { View } from '@gridops/engine/minesweeper';
import type { Table } from '@gridops/table';
import { html } from '../dom';
import { createGauge } from './gauges';
import { createSmiley, type Mood } from './smiley';
import { createTimer } from './timer';
import type { Widget } from './widget';

interface State {
  readonly table: Pick<Table, 'now'>;
  readonly view: View;
  readonly onAgain?: () => void;
}

interface MineCounters extends Required<Widget<State>> {
  /** For the board's `onPress`: the face holds its breath, and nothing else is drawn. */
  readonly press: (pressed: boolean) => void;
}

const moods: Record<View['status'], Mood> = {
  ready: 'calm',
  playing: 'calm',
  paused: 'asleep',
  defusing: 'tense',
  won: 'won',
  lost: 'lost',
};

const inSeconds = (played: number): string => String(Math.floor(played / 1000)).padStart(3, '0');

/** What stands over a minefield: the bombs left, the smiley and the time. */
export function createMineCounters(): MineCounters {
  const [bombs, smiley, time] = [createGauge(), createSmiley(), createTimer(inSeconds)];
  let shown: State | undefined;
  let pressed = false;

  function showFace({ view, onAgain }: State): void {
    const mood = moods[view.status];
    smiley.show({ mood: pressed && mood === 'calm' ? 'tense' : mood, onClick: onAgain });
  }

  return {
    element: html('div', { class: 'counters' }, bombs.element, smiley.element, time.element),
    show(state) {
      shown = state;
      bombs.show({ label: 'Bombs', value: state.view.minesLeft });
      showFace(state);
      time.show({ table: state.table, timer: state.view.timer });
    },
    press(isPressed) {
      pressed = isPressed;
      if (shown) showFace(shown);
    },
    stop: time.stop,
  };
}
