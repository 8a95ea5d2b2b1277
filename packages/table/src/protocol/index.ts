export * from './api';
export * from './client';
export type * from './notices';
export * from './offers';
export * from './patch';
export type * from './remote-game';
export * from './requests';
