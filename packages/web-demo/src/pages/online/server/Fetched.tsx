import { failed } from '@gridops/engine';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { useStore } from '../../../kit/store';
import { Spinner } from '../../../kit/controls/Spinner';
import { call } from './api';
import { me } from './me';
import { useAsked } from '../../../kit/useAsked';

interface Props<Answer> {
  readonly path: string;
  readonly children: (answer: Answer) => ReactNode;
}

/** Reads from the API, and shows the wait, the answer, or what went wrong. */
export function Fetched<Answer>({ path, children }: Props<Answer>): ReactElement {
  const asker = useStore(me);
  const [tries, setTries] = useState(0);
  const question = useMemo(
    () => ({ ask: () => call<Answer>('GET', path), asker, tries }),
    [path, asker, tries],
  );
  const answer = useAsked(question.ask);

  if (!answer) return <Spinner>Loading…</Spinner>;
  if (!failed(answer)) return <>{children(answer.right)}</>;
  return <Failure message={answer.left.message} onRetry={() => setTries(tries + 1)} />;
}

/** What went wrong, in the place of what was asked for. */
export function Failure({
  message,
  onRetry,
}: {
  message: string;
  onRetry: () => void;
}): ReactElement {
  return (
    <div className="placeholder">
      <p className="error" role="alert">
        {message}
      </p>
      <Button icon="again" onClick={onRetry}>
        Try again
      </Button>
    </div>
  );
}
