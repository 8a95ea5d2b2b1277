import { failed, type Result } from '@gridops/engine';
import { sshCommand, type AccountDetails, type SshKey } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Confirm } from '../../../kit/controls/Confirm';
import { TextField } from '../../../kit/controls/fields';
import { announce, notify } from '../../../kit/controls/notices';
import { Day } from '../parts/Day';
import { call } from '../server/api';
import { ServerForm } from './ServerForm';

/** The public keys that lead to this account over SSH. */
export function SshKeys(props: AccountDetails): ReactElement {
  const [keys, setKeys] = useState(props.keys);
  const [removing, setRemoving] = useState<SshKey | null>(null);

  const change = async (method: 'POST' | 'DELETE', body: object): Promise<Result<unknown>> => {
    const answer = await call<AccountDetails>(method, 'account/keys', body);
    if (!failed(answer)) {
      setKeys(answer.right.keys);
      announce(method === 'POST' ? 'Key added. Confirm it over SSH.' : 'Key removed.');
    }
    return answer;
  };
  const remove = async (fingerprint: string): Promise<void> => {
    const answer = await change('DELETE', { fingerprint });
    if (failed(answer)) notify(answer.left.message);
  };

  return (
    <>
      {props.sshPort !== undefined && (
        <p>
          Connect with{' '}
          <code className="command">{sshCommand(location.hostname, props.sshPort)}</code>
        </p>
      )}
      {keys.length > 0 && (
        <ul className="item-list">
          {keys.map((key) => (
            <li key={key.fingerprint}>
              <div>
                {key.comment && <bdi>{key.comment}</bdi>}
                <code>{key.fingerprint}</code>
                <small>
                  {key.type}, added <Day time={key.addedAt} />
                </small>
                {key.pending && (
                  <small>
                    <strong>Not confirmed yet.</strong> Connect over SSH with this key, and answer
                    yes.
                  </small>
                )}
              </div>
              <Button
                icon="close"
                tone="quiet"
                label={`Remove the key ${key.comment || key.fingerprint}`}
                onClick={() => setRemoving(key)}
              />
            </li>
          ))}
        </ul>
      )}
      {removing && (
        <Confirm
          title="Remove this key?"
          action="Remove key"
          onConfirm={() => void remove(removing.fingerprint)}
          onClose={() => setRemoving(null)}
        >
          {removing.comment ? <bdi>{removing.comment}</bdi> : `This ${removing.type} key`} will no
          longer lead to your account over SSH.
        </Confirm>
      )}
      <ServerForm action="Add key" onSend={(field) => change('POST', { key: field('key') })}>
        <TextField
          label="Public key"
          name="key"
          required
          autoComplete="off"
          spellCheck={false}
          placeholder="ssh-ed25519 AAAA…"
        />
      </ServerForm>
    </>
  );
}
