import { failed, type Result } from '@gridops/engine';
import type { AccountDetails, SshKey } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Button } from '../../design/Button';
import { Field } from '../../design/fields';
import { announce, notify } from '../../design/notices';
import { Day } from '../Day';
import { call } from '../server/api';
import { ServerForm } from './ServerForm';

/** The public keys that lead to this account over SSH. */
export function SshKeys(props: { keys: readonly SshKey[] }): ReactElement {
  const [keys, setKeys] = useState(props.keys);

  const change = async (method: 'POST' | 'DELETE', body: object): Promise<Result<unknown>> => {
    const answer = await call<AccountDetails>(method, 'account/keys', body);
    if (!failed(answer)) {
      setKeys(answer.right.keys);
      announce(method === 'POST' ? 'Key added.' : 'Key removed.');
    }
    return answer;
  };
  const remove = async (fingerprint: string): Promise<void> => {
    const answer = await change('DELETE', { fingerprint });
    if (failed(answer)) notify(answer.left.message);
  };

  return (
    <>
      {keys.length > 0 && (
        <ul className="muster">
          {keys.map(({ fingerprint, type, addedAt }) => (
            <li key={fingerprint}>
              <div>
                <code>{fingerprint}</code>
                <small>
                  {type}, added <Day time={addedAt} />
                </small>
              </div>
              <Button
                icon="close"
                tone="quiet"
                label={`Remove the key ${fingerprint}`}
                onClick={() => void remove(fingerprint)}
              />
            </li>
          ))}
        </ul>
      )}
      <ServerForm action="Add key" onSend={(field) => change('POST', { key: field('key') })}>
        <Field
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
