import type { Area } from '../area';

const samplesPerCell = 3;
const interval = 0.3;

/** Rolling ground: a few waves, bent by one another so that no pattern shows. */
function heightAt(x: number, y: number): number {
  const u = x + 1.6 * Math.sin(0.47 * y + 1) + 0.3 * Math.sin(1.3 * y + 0.6 * x);
  const v = y + 1.6 * Math.sin(0.39 * x + 4) + 0.3 * Math.sin(1.1 * x - 0.7 * y);
  return Math.sin(0.42 * u + 0.6) * Math.cos(0.45 * v - 0.9) + 0.55 * Math.sin(0.21 * u - 0.27 * v);
}

/** The contour lines that decorate an area, as an SVG path in cell units, by marching squares. */
export function contours({ top, left, width, height }: Area): string {
  const step = 1 / samplesPerCell;
  const samplesAlong = (y: number): (readonly [x: number, y: number, level: number])[] =>
    Array.from({ length: width * samplesPerCell + 1 }, (_, sample) => {
      const x = left + sample * step;
      return [x, y, heightAt(x, y) / interval];
    });

  let path = '';
  let upper = samplesAlong(top);
  for (let line = 1; line <= height * samplesPerCell; line++) {
    const lower = samplesAlong(top + line * step);
    for (let sample = 1; sample < lower.length; sample++) {
      const corners = [upper[sample - 1], upper[sample], lower[sample], lower[sample - 1]];
      const level = Math.floor(Math.max(...corners.map((corner) => corner[2])));
      let pen = 'M';
      for (const [side, [x, y, from]] of corners.entries()) {
        const [nextX, nextY, to] = corners[(side + 1) % 4];
        if (from < level === to < level) continue;
        const share = (level - from) / (to - from);
        path += `${pen}${(x + share * (nextX - x)).toFixed(2)} ${(y + share * (nextY - y)).toFixed(2)}`;
        pen = pen === 'M' ? 'L' : 'M';
      }
    }
    upper = lower;
  }
  return path;
}

const blockSide = 4;
const blocks = new Map<string, Path2D>();

/** The same lines for a canvas, in blocks that are worked out once and may reach out of the area. */
export function contoursOver(area: Area): Path2D[] {
  const paths: Path2D[] = [];
  const floor = (place: number): number => Math.floor(place / blockSide) * blockSide;
  for (let top = floor(area.top); top < area.top + area.height; top += blockSide) {
    for (let left = floor(area.left); left < area.left + area.width; left += blockSide) {
      const key = `${top} ${left}`;
      const block =
        blocks.get(key) ?? new Path2D(contours({ top, left, width: blockSide, height: blockSide }));
      blocks.set(key, block);
      paths.push(block);
    }
  }
  return paths;
}
