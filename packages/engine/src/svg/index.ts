export type { Colours } from '../picture/colours';
export type { SvgOptions } from './options';
export { toSvg } from './to-svg';
