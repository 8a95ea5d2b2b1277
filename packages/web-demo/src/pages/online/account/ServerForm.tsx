import { failed, type Result } from '@gridops/engine';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { Button } from '../../../kit/controls/Button';

interface Props {
  /** The label of the button that sends it. */
  readonly action: string;
  readonly tone?: 'primary';
  /** Is given a way to read each field by its name. */
  readonly onSend: (field: (name: string) => string) => Promise<Result<unknown>>;
  readonly children: ReactNode;
}

/** A form that the server judges. A refusal is shown in its words, and what was typed stays. */
export function ServerForm({ action, tone, onSend, children }: Props): ReactElement {
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  const send = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (sending) return;
    const form = event.currentTarget;
    const fields = new FormData(form);
    setSending(true);
    setRefusal(undefined);
    void onSend((name) => fields.get(name) as string).then((answer) => {
      setSending(false);
      if (failed(answer)) setRefusal(answer.left.message);
      else form.reset();
    });
  };

  return (
    <form className="stack" onSubmit={send}>
      {children}
      {refusal && (
        <p className="error" role="alert">
          {refusal}
        </p>
      )}
      <Button type="submit" tone={tone} aria-disabled={sending}>
        {action}
      </Button>
    </form>
  );
}
