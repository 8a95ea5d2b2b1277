import { failed, limits, parseName, type Result } from '@gridops/engine';
import type { PageStack } from '../ui/page-stack';
import { textField } from '../ui/form-fields';
import { Form, type FormPlan } from '../ui/form';

interface NamePlan extends Pick<FormPlan, 'title' | 'intro' | 'cancel'> {
  readonly initial?: string;
  /** Takes a well-formed name, or says why not. */
  claim(name: string): Result<unknown> | Promise<Result<unknown>>;
  readonly next?: (() => void) | undefined;
}

export function nameForm(pages: PageStack, plan: NamePlan): Form {
  const help = `Up to ${limits.nameLength} characters, in any script.`;
  const field = textField({ label: 'Name', help }, { initial: plan.initial });
  return new Form(pages, {
    ...plan,
    fields: [field],
    action: 'save',
    enterAdvances: true,
    async submit() {
      const name = parseName(field.value);
      const claimed = failed(name) ? name : await plan.claim(name.right);
      return failed(claimed) ? claimed.left : () => plan.next?.();
    },
  });
}
