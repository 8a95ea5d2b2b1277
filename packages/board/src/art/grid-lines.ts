import type { Area } from '../area';

/** The lines between the cells of an area, as an SVG path in cell units. */
export function gridLines({ top, left, width, height }: Area): string {
  const across = Array.from({ length: height + 1 }, (_, row) => `M${left} ${top + row}h${width}`);
  const down = Array.from(
    { length: width + 1 },
    (_, column) => `M${left + column} ${top}v${height}`,
  );
  return [...across, ...down].join('');
}
