import type { Area } from '../area';

/** East, south, west and north, as steps in x and y: each is a right turn from the last. */
const headings = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** For each heading, the cell on the right of a step from a grid point, relative to that point. */
const cellOnRight = [
  [0, 0],
  [-1, 0],
  [-1, -1],
  [0, -1],
] as const;

/**
 * The outline of the land in an area, as an SVG path in cell units with rounded corners. Each shore
 * is walked once, with the land on the right.
 */
export function outline(
  { top, left, width, height }: Area,
  isLand: (row: number, column: number) => boolean,
  rounding: number,
): string {
  const landBeside = (x: number, y: number, heading: number): boolean => {
    const column = x + cellOnRight[heading][0];
    const row = y + cellOnRight[heading][1];
    const inside = column >= 0 && column < width && row >= 0 && row < height;
    return inside && isLand(top + row, left + column);
  };
  const isShore = (x: number, y: number, heading: number): boolean =>
    landBeside(x, y, heading) && !landBeside(x, y, (heading + 3) % 4);
  const point = (x: number, y: number, heading: number, along: number): string =>
    `${left + x + headings[heading][0] * along} ${top + y + headings[heading][1] * along}`;

  // Every shore has an eastward stretch, so those are the only ones to start from or remember.
  const walked = new Uint8Array(width * height);
  let path = '';
  for (let start = 0; start < walked.length; start++) {
    let [x, y, heading] = [start % width, Math.floor(start / width), 0];
    if (walked[start] || !isShore(x, y, heading)) continue;
    path += `M${point(x, y, heading, 0.5)}`;
    while (heading !== 0 || !walked[y * width + x]) {
      if (heading === 0) walked[y * width + x] = 1;
      x += headings[heading][0];
      y += headings[heading][1];
      // Turning right first keeps two cells that touch at a corner apart.
      let next = (heading + 1) % 4;
      while (!isShore(x, y, next)) next = (next + 3) % 4;
      if (next !== heading) {
        path += `L${point(x, y, heading, -rounding)}Q${point(x, y, 0, 0)} ${point(x, y, next, rounding)}`;
      }
      heading = next;
    }
    path += 'Z';
  }
  return path;
}
