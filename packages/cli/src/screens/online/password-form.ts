import { failed } from '@gridops/engine';
import type { ServerHost } from '../host';
import type { Stage } from '../stage';
import { theme } from '../theme';
import { textField } from '../widgets/fields';
import { Form } from '../widgets/form';

export function passwordForm(stage: Stage, host: ServerHost): Form {
  const password = textField({ label: 'New password', name: 'password' }, { secret: true });
  const repeated = textField({ label: 'Once more', name: 'repeated' }, { secret: true });
  return new Form(stage, {
    title: 'Set a password',
    intro: `With a password, you can log in as ${stage.player} at ${host.webAddress} too. Any browser that is logged in now will be logged out.`,
    fields: [password, repeated],
    action: 'save',
    stepwise: true,
    async submit() {
      if (password.value !== repeated.value)
        return { message: 'The two passwords differ.', field: 'repeated' };
      const result = await host.setPassword(password.value);
      if (failed(result)) return { message: result.left.message, field: 'password' };
      return () => stage.notify({ text: 'Your password is set.', style: theme.good });
    },
  });
}
