import { failed } from '@gridops/engine';
import type { ServerHost } from '../host';
import type { PageStack } from '../ui/page-stack';
import { theme } from '../ui/theme';
import { textField } from '../ui/form-fields';
import { Form } from '../ui/form';

export function passwordForm(pages: PageStack, host: ServerHost): Form {
  const password = textField({ label: 'New password', name: 'password' }, { secret: true });
  const repeated = textField({ label: 'Once more', name: 'repeated' }, { secret: true });
  return new Form(pages, {
    title: 'Set a password',
    intro: `With a password, you can log in as ${pages.player} at ${host.webAddress} too. Any browser that is logged in now will be logged out.`,
    fields: [password, repeated],
    action: 'save',
    enterAdvances: true,
    async submit() {
      if (password.value !== repeated.value)
        return { message: 'The two passwords differ.', field: 'repeated' };
      const result = await host.setPassword(password.value);
      if (failed(result)) return { message: result.left.message, field: 'password' };
      return () => pages.notify({ text: 'Your password is set.', style: theme.good });
    },
  });
}
