import { allFlags, type Flag, type Values } from '@gridops/table';
import { Option } from 'commander';
import type { GridopsCommand } from './options';

// The flags that vary a preset's rules, made from the games' settings.

function optionsFor({ name, setting, hasOpposite, defaults }: Flag): Option[] {
  const words = setting.help ?? setting.label;
  const note = defaults.length > 0 ? ` (default: ${defaults.join(', ')})` : '';
  const help = words[0].toLowerCase() + words.slice(1) + note;
  switch (setting.kind) {
    case 'number':
      return [new Option(`--${name} <n>`, help)];
    case 'text':
      return [new Option(`--${name} <${setting.argument}>`, help)];
    case 'drawing':
      return [new Option(`--${name} <file>`, help)];
    case 'choice':
      return [
        new Option(`--${name} <choice>`, help).choices(setting.choices.map(({ value }) => value)),
      ];
    case 'switch': {
      // Commander would take a name such as `no-guess` for the opposite of a flag.
      const on = Object.assign(new Option(`--${name}`, help), { negate: false });
      return hasOpposite ? [on, new Option(`--no-${name}`, `the opposite of --${name}`)] : [on];
    }
  }
}

export function withRuleFlags(command: GridopsCommand, { inPlay = false } = {}): GridopsCommand {
  for (const flag of allFlags().filter(({ setting }) => inPlay || !setting.onlyInPlay)) {
    command.optionsGroup(`Custom ${flag.group ?? 'games'}:`);
    for (const option of optionsFor(flag)) command.addOption(option);
  }
  return command;
}

/** The rule flags that were typed, by name, among all the options of a command. */
export function ruleFlagsIn(options: object): Values {
  const entries = allFlags().map((flag): [string, unknown] => [
    flag.name,
    Reflect.get(options, optionsFor(flag)[0].attributeName()),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Values;
}
