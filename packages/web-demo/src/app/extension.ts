import type { ComponentType, ReactNode } from 'react';
import type { Deal } from '../pages/play/PlayPage';
import { createStore } from '../kit/store';
import type { Route } from '../kit/route';

/** What online play adds to the app. The rest of the app knows of it through this alone. */
export interface Extension {
  /** Further `Tab`s, after those of the two games. */
  readonly Tabs?: ComponentType;
  /** At the end of the header. */
  readonly Account?: ComponentType;
  /** At the foot of every page. */
  readonly Footer?: ComponentType;
  /** Held in view at the bottom of the window, on every page. */
  readonly Bar?: ComponentType;
  /** The page for a route, or `undefined` for one that is not the extension's. */
  readonly page?: (route: Route) => ReactNode;
  readonly deal?: Deal;
}

/** `null` until it is known what there is to add. Set it again whenever that changes. */
export const extension = createStore<Extension | null>(null);
