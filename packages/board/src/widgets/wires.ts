import { traceWire, type WirePuzzle } from '@gridops/engine/minesweeper';
import { svg } from '../dom';
import type { Widget } from './widget';

const [laneWidth, stageHeight, lead, tail] = [40, 42, 38, 14];
const across = (lane: number): number => (lane + 0.5) * laneWidth;

/** The width and height of a puzzle's drawing. */
export const sizeOfWires = ({ wires, crossings }: WirePuzzle): [number, number] => [
  wires * laneWidth,
  lead + crossings.length * stageHeight + tail,
];

function wirePath(lanes: readonly number[]): string {
  const curves = lanes.slice(1).map((lane, stage) => {
    const middle = lead + (stage + 0.5) * stageHeight;
    return `C${across(lanes[stage])} ${middle} ${across(lane)} ${middle} ${across(lane)} ${middle + stageHeight / 2}`;
  });
  return `M${across(lanes[0])} 16V${lead}${curves.join('')}v${tail}`;
}

function drawWire(lanes: readonly number[], live: boolean): SVGElement {
  const d = wirePath(lanes);
  const terminal = live
    ? [
        svg('circle', { class: 'live', r: 15 }),
        svg('path', { class: 'bolt', d: 'M3-11l-9 13h5l-2 9 9-13h-5z' }),
      ]
    : [svg('circle', { class: 'dead', r: 7 })];
  return svg(
    'g',
    {},
    svg('path', { class: 'gap', d }),
    svg('path', { class: 'wire', d }),
    svg('g', { transform: `translate(${across(lanes[0])} 17)` }, ...terminal),
  );
}

function describe({ live, crossings }: WirePuzzle): string {
  const stages = crossings.map((lanes, stage) => {
    const swaps = lanes.map((lane) => `${lane + 1} with ${lane + 2}`).join(', ');
    return `Stage ${stage + 1} swaps ${swaps || 'none'}.`;
  });
  return `Live wires start in lanes ${live.map((lane) => lane + 1).join(' and ')}. ${stages.join(' ')}`;
}

interface State {
  readonly puzzle: WirePuzzle;
  /** The wires that have been cut, by the lane in which they end. */
  readonly cut?: readonly number[];
  /** Lights the live wires from end to end. */
  readonly solved?: boolean;
}

/** The tangle of a defusal. All wires look alike, so the live ones have to be followed by eye. */
export function createWires(): Widget<State> {
  // On a short screen it is squashed, since each wire must still end at its button.
  const element = svg('svg', { class: 'wires', role: 'img', preserveAspectRatio: 'none' });
  return {
    element,
    show({ puzzle, cut = [], solved = false }) {
      const wires = Array.from({ length: puzzle.wires }, (_, start) => traceWire(puzzle, start));
      const isLive = ([start]: number[]): boolean => puzzle.live.includes(start);
      const description = describe(puzzle);
      if (element.getAttribute('aria-label') !== description) {
        element.setAttribute('aria-label', description);
        element.setAttribute('viewBox', `0 0 ${sizeOfWires(puzzle).join(' ')}`);
        element.replaceChildren(...wires.map((lanes) => drawWire(lanes, isLive(lanes))));
      }
      wires.forEach((lanes, start) => {
        const lit = (solved && isLive(lanes)) || cut.includes(lanes[lanes.length - 1]);
        element.children[start].classList.toggle('lit', lit);
      });
    },
  };
}
