import type { Defusal } from './state';

/** The wires of a defusal, from the detonator on the left to their numbered ends on the right. */
export function drawWires({ puzzle, cut }: Defusal): string[] {
  const { wires, live, crossings } = puzzle;
  const lane = (wire: number): string => {
    const start = live.includes(wire) ? 'LIVE>' : '     ';
    const stages = crossings.map((swaps) => {
      if (swaps.includes(wire)) return '--\\ /';
      return swaps.includes(wire - 1) ? '--/ \\' : '-----';
    });
    const end = cut.includes(wire) ? 'cut' : String(wire + 1);
    return `${start}${stages.join('')}-- ${end}`;
  };
  const gapBelow = (wire: number): string =>
    `     ${crossings.map((swaps) => (swaps.includes(wire) ? '   X ' : '     ')).join('')}`.trimEnd();

  return Array.from({ length: wires }, (_, wire) => [lane(wire), gapBelow(wire)])
    .flat()
    .slice(0, -1);
}
