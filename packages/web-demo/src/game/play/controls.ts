import type { Diagram } from '@gridops/engine';
import type { Screen } from '@gridops/table';

type Control = readonly [action: string, pointer: string, key: string];

const onBoard: Record<Diagram['kind'], readonly Control[]> = {
  minefield: [
    ['Dig', 'Click or tap', 'Enter'],
    ['Flag', 'Right-click or hold', 'F'],
    ['Chord', 'Click a number', 'Enter'],
    ['Zoom', 'Pinch, or Ctrl and wheel', ''],
  ],
  waters: [
    ['Fire', 'Click or tap', 'Enter'],
    ['Rule out', 'Right-click, or hold in Sonar', 'F'],
  ],
  puzzle: [
    ['Water, ship, clear', 'Click or tap, in turn', 'Enter'],
    ['Ship', 'Right-click, or choose Ship', 'F'],
    ['Mark a stretch', 'Drag. By touch, hold first', ''],
    ['Fill a line', 'Click its number, once it is blue', ''],
  ],
};

const placing: readonly Control[] = [
  ['Move a ship', 'Drag it', 'Arrows'],
  ['Turn a ship', 'Click or tap it', 'R'],
];

/** The table of controls in "How to play". */
export function controlsOf({ boards, interlude }: Screen): readonly Control[] {
  return [...(interlude?.kind === 'placement' ? placing : []), ...onBoard[boards[0].diagram.kind]];
}
