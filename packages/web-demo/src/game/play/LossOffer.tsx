import { failed, toShareCode, type GameRecord } from '@gridops/engine';
import { useCallback, type ReactNode } from 'react';
import { advisor } from '../../kit/advisor';
import { Icon } from '../../kit/controls/Icon';
import { lossAddress } from '../../kit/drill-addresses';
import { useAsked } from '../../kit/useAsked';

/** A link to the position in which a game was lost, if a needless risk lost it. */
export default function LossOffer({ record }: { record: GameRecord }): ReactNode {
  const drill = useAsked(useCallback(() => advisor.drill(record), [record]));
  if (!drill || failed(drill) || !drill.right) return null;
  const code = toShareCode(record);
  if (failed(code)) return null;
  return (
    <a className="button" href={lossAddress(code.right)}>
      <Icon name="target" />
      {drill.right.goal === 'safe' ? 'Drill: find the safe cell' : 'Drill: find the sure bomb'}
    </a>
  );
}
