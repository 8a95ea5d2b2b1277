// Importing this defines <gridops-game>, wherever there is a page.
import { answerIfWorker } from './computer';
import { defineGameElement } from './game-element';

export type { EndDetail, GameElement, MoveDetail } from './types';

if (typeof customElements !== 'undefined' && !customElements.get('gridops-game'))
  defineGameElement();
answerIfWorker();
