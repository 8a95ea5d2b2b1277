import { failed } from '@gridops/engine';
import {
  helpFor,
  type CustomForm,
  type Setting,
  type SettingsForm,
  type Value,
  type Values,
} from '@gridops/table';
import type { Backend } from '../backend';
import { Form } from '../ui/form';
import {
  choiceField,
  numberField,
  switchField,
  textField,
  type FormField,
  type Input,
} from '../ui/form-fields';
import type { PageStack } from '../ui/page-stack';

function inputFor(setting: Setting, first: Value = ''): Input<Value> {
  const description = { label: setting.label, name: setting.key };
  switch (setting.kind) {
    case 'switch':
      return switchField(description, first === true);
    case 'choice':
      return choiceField(
        description,
        setting.choices.map(({ label, value }) => [label, value]),
        String(first),
      );
    case 'number':
      return numberField(description, String(first), setting.hasFractions);
    case 'drawing':
    case 'text':
      return textField(description, { initial: String(first) });
  }
}

/** The fields for a form's settings, which show only while `isShown`, and what they hold. */
export function settingFields(
  form: SettingsForm<unknown>,
  isShown = (): boolean => true,
): { fields: FormField[]; values: () => Values } {
  const inputs = new Map(
    form.fields.map((setting) => [setting, inputFor(setting, form.firstValues[setting.key])]),
  );
  const values = (): Values =>
    Object.fromEntries([...inputs].map(([{ key }, { value }]) => [key, value]));
  const fields = [...inputs].map(([setting, input]) => ({
    ...input,
    get help() {
      const help = helpFor(setting, values());
      return setting.kind === 'drawing' ? `${help ?? setting.label}. A / ends a row.` : help;
    },
    shown: () => isShown() && form.shown(values()).includes(setting),
  }));
  return { fields, values };
}

/** It stays beneath the game, ready for another try. */
export function customGameForm(pages: PageStack, backend: Backend, form: CustomForm): Form {
  const { fields, values } = settingFields(form);
  return new Form(pages, {
    title: form.title,
    fields,
    action: 'start',
    staysOpen: true,
    submit() {
      const setup = form.read(values());
      return failed(setup) ? setup.left : () => backend.playCustom(setup.right);
    },
  });
}
