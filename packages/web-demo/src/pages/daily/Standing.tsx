import type { Daily } from '@gridops/engine';
import { useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Dialog } from '../../kit/controls/Dialog';
import { CopyButton } from '../../kit/controls/LinkField';
import { dailyAddress } from '../../kit/addresses';
import { streaksOf, type Attempts } from '../../saved/daily/attempts';
import { attemptWords, shareText } from './words';

/** What the day's game counts for, and once it has ended, its first result. */
export function Standing({ day, attempts }: { day: Daily; attempts: Attempts }): ReactElement {
  const [sharing, setSharing] = useState(false);
  const attempt = attempts[day.date];
  if (!attempt?.result) {
    return (
      <p className="ranking-note muted">
        Your first result is the one that counts.{' '}
        {attempt?.helped ? 'It will say that you had help.' : 'It says if you had help.'}
      </p>
    );
  }
  const link = new URL(dailyAddress(day.setup.game, day.date), location.href).href;
  const { current } = streaksOf(attempts, day.date);
  const text = shareText(day, attempt, current, link);
  return (
    <div className="daily-result" data-won={attempt.result.time !== null || undefined}>
      <p>
        <span className="caption">Your first result</span>
        <b>{attemptWords(attempt)}</b>
        <small>It stands. Any more is practice.</small>
      </p>
      <Button icon="link" tone="primary" onClick={() => setSharing(true)}>
        Share
      </Button>
      {sharing && (
        <Dialog title="Share your result" onClose={() => setSharing(false)}>
          <label className="field">
            <span className="caption">It gives nothing of the board away</span>
            <textarea rows={6} readOnly value={text} onFocus={(event) => event.target.select()} />
          </label>
          <CopyButton text={text} />
        </Dialog>
      )}
    </div>
  );
}
