// What the API reference is built from: the root entry, and those that it leaves out.

export * from './index';
/**
 * Other programs' formats: pasted positions, layouts and replays. Import these from
 * `@gridops/engine/formats`, as the root entry does not hold them.
 */
export * as formats from './formats';
/** Pictures of boards. Import these from `@gridops/engine/svg`, as the root entry does not hold them. */
export * as svg from './svg';
