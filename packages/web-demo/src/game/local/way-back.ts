import { notify } from '../../kit/controls/notices';

/** A new game starts at once, with no question, so a slip of the hand is offered a way back. */
export function offerWayBack(goBack: () => void): void {
  notify('New game.', { label: 'Back to the last one', act: goBack });
}
