export { openEntrance } from './entrance';
export { loadHostKey } from './host-key';
export { welcomeTo } from './welcome';
