import type { SoloConfig, VersusConfig } from './config';
import type { SoloAction, SoloEvent, SoloState } from './solo/state';
import type { SoloView } from './solo/view';
import type { VersusAction, VersusEvent, VersusState } from './versus/state';
import type { VersusView } from './versus/view';

/** A config for one player or for two. */
export type Config = SoloConfig | VersusConfig;
/** A state of a game for one or for two. */
export type State = SoloState | VersusState;
/** An action in a game for one or for two. */
export type Action = SoloAction | VersusAction;
/** An event in a game for one or for two. */
export type Event = SoloEvent | VersusEvent;
/** A view of a game for one or for two. */
export type View = SoloView | VersusView;
