import { failed, type Result } from '@gridops/engine';
import type { AccountDetails } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Dialog } from '../../../kit/controls/Dialog';
import { notify } from '../../../kit/controls/notices';
import { useStore } from '../../../kit/store';
import { playerAddress } from '../../../kit/addresses';
import { PageHead } from '../parts/PageHead';
import { Fetched } from '../server/Fetched';
import { me } from '../server/me';
import { changeSession } from '../server/session';
import { LeavingButton } from './LeavingButton';
import { LoginButton } from './LoginDialog';
import { PasswordField } from './PasswordField';
import { ServerForm } from './ServerForm';
import { SshKeys } from './SshKeys';

async function withNotice(text: string, sent: Promise<Result<unknown>>): Promise<Result<unknown>> {
  const answer = await sent;
  if (!failed(answer)) notify(text);
  return answer;
}

async function logOut(): Promise<void> {
  const answer = await changeSession('POST', 'logout');
  notify(failed(answer) ? answer.left.message : 'You are logged out.');
}

/** Tells a password manager whose password a form is about. */
function Username({ name }: { name: string }): ReactElement {
  return <input hidden readOnly autoComplete="username" value={name} />;
}

function Password({ name }: { name: string }): ReactElement {
  return (
    <section className="card stack">
      <h2>Password</h2>
      <ServerForm
        action="Change password"
        onSend={(field) =>
          withNotice(
            'Password changed. Your other browsers are logged out.',
            changeSession('POST', 'account/password', {
              current: field('current'),
              password: field('password'),
            }),
          )
        }
      >
        <Username name={name} />
        <PasswordField label="Current password" name="current" />
        <PasswordField label="New password" name="password" isNew />
      </ServerForm>
    </section>
  );
}

function Deletion({ name }: { name: string }): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <section className="card delete-account">
      <p>Deleting your account removes your name, scores and keys from this server.</p>
      <Button onClick={() => setAsking(true)}>Delete account</Button>
      {asking && (
        <Dialog title="Delete your account?" onClose={() => setAsking(false)}>
          <p>Your scores and keys go with it, and nothing can bring them back.</p>
          <ServerForm
            action="Delete for good"
            tone="primary"
            onSend={(field) =>
              withNotice(
                'Your account is deleted.',
                changeSession('DELETE', 'account', { password: field('password') }),
              )
            }
          >
            <Username name={name} />
            <PasswordField label="Password" name="password" />
          </ServerForm>
        </Dialog>
      )}
    </section>
  );
}

export function AccountPage(): ReactElement {
  const name = useStore(me);
  if (name === null) {
    return (
      <div className="page stack">
        <PageHead caption="Account" title="Guest" />
        <div className="card placeholder">
          <p>You can play and watch as you are. With an account, your games are ranked.</p>
          <LoginButton tone="primary">Log in or register</LoginButton>
        </div>
      </div>
    );
  }
  return (
    <div className="page stack">
      <PageHead caption="Account" title={<bdi>{name}</bdi>}>
        <div className="cluster">
          <a className="button" href={playerAddress(name)}>
            Your profile
          </a>
          <LeavingButton onLeave={() => void logOut()}>Log out</LeavingButton>
        </div>
      </PageHead>
      <div className="halves">
        <section className="card stack">
          <h2>SSH keys</h2>
          <p className="muted">
            Paste a public key, such as <code>~/.ssh/id_ed25519.pub</code>, to play from a terminal
            under this name.
          </p>
          <Fetched<AccountDetails> path="account">{(details) => <SshKeys {...details} />}</Fetched>
        </section>
        <Password name={name} />
      </div>
      <Deletion name={name} />
    </div>
  );
}
