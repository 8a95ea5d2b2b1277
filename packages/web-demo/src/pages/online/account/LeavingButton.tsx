import { useState, type ComponentProps, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../kit/controls/Button';
import { Confirm } from '../../../kit/controls/Confirm';
import { isLive, opponentIn } from '../server/following';
import { useClientState } from '../server/session';

type Props = ComponentProps<typeof Button> & { readonly onLeave: () => void };

/** Puts a dialog outside whichever landmark holds its button. */
export const inMain = (dialog: ReactElement): ReactElement =>
  createPortal(dialog, document.querySelector('main') ?? document.body);

/** A button that changes who the player is, and so asks first if they sit at a live game. */
export function LeavingButton({ onLeave, ...button }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  const game = useClientState().activity?.games.find(isLive);
  if (asking && !game) setAsking(false);
  return (
    <>
      <Button {...button} onClick={game ? () => setAsking(true) : onLeave} />
      {asking &&
        game &&
        inMain(
          <Confirm
            title="Leave your game?"
            action="Leave it"
            onConfirm={onLeave}
            onClose={() => setAsking(false)}
          >
            Your game against <bdi>{opponentIn(game)}</bdi> goes on without you, and you will
            forfeit it.
          </Confirm>,
        )}
    </>
  );
}
