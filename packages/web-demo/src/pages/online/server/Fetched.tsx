import { failed, type Result } from '@gridops/engine';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { useStore } from '../../../kit/store';
import { Spinner } from '../../../kit/controls/Spinner';
import { call } from './api';
import { me } from './me';

interface Props<Answer> {
  readonly path: string;
  readonly children: (answer: Answer) => ReactNode;
}

/** Reads from the API, and shows the wait, the answer, or what went wrong. */
export function Fetched<Answer>({ path, children }: Props<Answer>): ReactElement {
  const asker = useStore(me);
  const [tries, setTries] = useState(0);
  const question = JSON.stringify([path, asker, tries]);
  const [last, setLast] = useState<{ question: string; answer: Result<Answer> }>();

  useEffect(() => {
    let wanted = true;
    void call<Answer>('GET', path).then((answer) => {
      if (wanted) setLast({ question, answer });
    });
    return () => {
      wanted = false;
    };
  }, [path, question]);

  if (last?.question !== question) return <Spinner>Loading…</Spinner>;
  if (!failed(last.answer)) return <>{children(last.answer.right)}</>;
  return (
    <div className="placeholder">
      <p className="error" role="alert">
        {last.answer.left.message}
      </p>
      <Button icon="again" onClick={() => setTries(tries + 1)}>
        Try again
      </Button>
    </div>
  );
}
