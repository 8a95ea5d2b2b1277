// What the web app draws or sounds beside a board, and must keep in step with it. Not published.

export { heatColours } from './art/heat';
export { salvoStagger } from './art/markers';
export { afterPaint } from './dom';
export { leastFlood } from './games/minefield/effects';
export { pieceOutlines } from './games/waters/pieces';
export { Geometry } from './geometry';
