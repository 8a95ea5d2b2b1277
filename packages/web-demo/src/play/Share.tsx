import { failed, toShareCode, type GameRecord } from '@gridops/engine';
import { useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Dialog } from '../design/Dialog';
import { LinkField } from '../design/LinkField';
import { dealAddress } from '../levels/address';

function Links({ record }: { record: GameRecord }): ReactElement {
  const deal = dealAddress(record);
  const code = toShareCode(record);
  return (
    <>
      {deal && <LinkField label="Play the same board" address={deal} />}
      {failed(code) ? (
        <p className="fault">This game is too long for a replay link.</p>
      ) : (
        <LinkField label="Watch the replay" address={`#/replay/${code.right}`} />
      )}
    </>
  );
}

/** A button that opens the links to a finished game. */
export function Share({ record }: { record: GameRecord }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && (
        <Dialog title="Share this game" onClose={() => setOpen(false)}>
          <Links record={record} />
        </Dialog>
      )}
    </>
  );
}
