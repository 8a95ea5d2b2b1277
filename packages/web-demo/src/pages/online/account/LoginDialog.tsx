import { failed, type Result } from '@gridops/engine';
import { useState, type ComponentProps, type ReactElement } from 'react';
import type { Button } from '../../../kit/controls/Button';
import { Dialog } from '../../../kit/controls/Dialog';
import { Choice, TextField } from '../../../kit/controls/fields';
import { notify } from '../../../kit/controls/notices';
import { changeSession, useClientState } from '../server/session';
import { inMain, LeavingButton } from './LeavingButton';
import { PasswordField } from './PasswordField';
import { ServerForm } from './ServerForm';

const ways = [
  { value: 'login', label: 'I have an account' },
  { value: 'register', label: 'I am new' },
] as const;

function LoginDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [way, setWay] = useState<'login' | 'register'>('login');
  const isNew = way === 'register';
  const hasOffer = useClientState().activity?.offers.at(0);

  const send = async (field: (name: string) => string): Promise<Result<unknown>> => {
    const credentials = { name: field('name'), password: field('password') };
    const answer = await changeSession('POST', way, credentials);
    if (!failed(answer)) {
      notify(`Welcome ${isNew ? 'aboard' : 'back'}, ${answer.right.name ?? ''}.`);
      onClose();
    }
    return answer;
  };

  return (
    <Dialog title="Report for duty" className="login" onClose={onClose}>
      {hasOffer && (
        <p className="error">Logging in withdraws the game that you offer as a guest.</p>
      )}
      <Choice label="Account" options={ways} value={way} onChange={setWay} />
      <ServerForm action={isNew ? 'Register' : 'Log in'} tone="primary" onSend={send}>
        <TextField
          label="Name"
          name="name"
          required
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          data-autofocus
        />
        <PasswordField label="Password" name="password" isNew={isNew} />
      </ServerForm>
      <p className="muted">
        {isNew
          ? 'Your name goes on the leaderboards. No e-mail is asked for, so a lost password cannot be sent to you.'
          : 'Do you play over SSH? Set a password there, and log in here under the same name.'}
      </p>
    </Dialog>
  );
}

/** A button that opens the form to log in or register. */
export function LoginButton(props: ComponentProps<typeof Button>): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <LeavingButton icon="person" {...props} onLeave={() => setOpen(true)} />
      {open && inMain(<LoginDialog onClose={() => setOpen(false)} />)}
    </>
  );
}
