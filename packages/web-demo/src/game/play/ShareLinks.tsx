import { failed, toShareCode, type GameRecord } from '@gridops/engine';
import type { ReactElement } from 'react';
import { LinkField } from '../../kit/controls/LinkField';
import { dealAddress } from '../levels/address';

export default function ShareLinks({ record }: { record: GameRecord }): ReactElement {
  const deal = dealAddress(record);
  const code = toShareCode(record);
  return (
    <>
      {deal && <LinkField label="Play the same board" address={deal} />}
      {failed(code) ? (
        <p className="error">This game is too long for a replay link.</p>
      ) : (
        <LinkField label="Watch the replay" address={`#/replay/${code.right}`} />
      )}
    </>
  );
}
