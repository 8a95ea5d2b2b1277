import { failed, limits, parseName, type Result } from '@gridops/engine';
import type { Stage } from './stage';
import { textField } from './widgets/fields';
import { Form, type FormPlan } from './widgets/form';

interface NamePlan extends Pick<FormPlan, 'title' | 'intro' | 'cancel'> {
  readonly initial?: string;
  /** Takes a well-formed name, or says why not. */
  claim(name: string): Result<unknown> | Promise<Result<unknown>>;
  readonly next?: (() => void) | undefined;
}

export function nameForm(stage: Stage, plan: NamePlan): Form {
  const help = `Up to ${limits.nameLength} characters, in any script.`;
  const field = textField({ label: 'Name', help }, { initial: plan.initial });
  return new Form(stage, {
    ...plan,
    fields: [field],
    action: 'save',
    stepwise: true,
    async submit() {
      const name = parseName(field.value);
      const claimed = failed(name) ? name : await plan.claim(name.right);
      return failed(claimed) ? claimed.left : () => plan.next?.();
    },
  });
}
