// Other programs' formats. The root entry leaves these out, so that an app which reads none bundles none.

export { readAny, type Found } from './any';
export { readLayout, type LayoutFormat, type PastedLayout } from './boards/layout';
export { readPosition, type PastedPosition, type ReadOptions } from './boards/position';
export type { Input } from './input';
export type { ReplayFormat } from './replays/recording';
export { readReplay, type Replay } from './replays/replay';
export { formatRawvf } from './replays/write-rawvf';
