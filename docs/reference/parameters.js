// A TypeDoc plugin that names a destructured parameter after its type: a `Match` is `match`, and a
// `FleetConfig` is `config`. TypeDoc would call each `__namedParameters`.
import { Converter, ReflectionKind } from 'typedoc';

const wrappers = ['Pick', 'Omit', 'Partial', 'Readonly', 'NoInfer'];

function nameFor(type) {
  if (type.types) return nameFor(type.types[0]);
  if (wrappers.includes(type.name)) return nameFor(type.typeArguments[0]);
  return type.name?.match(/[A-Z][a-z]+$/)?.[0].toLowerCase();
}

export function load({ converter, logger }) {
  converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const parameter of project.getReflectionsByKind(ReflectionKind.Parameter)) {
      if (parameter.name !== '__namedParameters') continue;
      const name = nameFor(parameter.type);
      if (name && !parameter.parent.parameters.some((other) => other.name === name))
        parameter.name = name;
      else logger.error(`${parameter.getFullName()} needs a name. Give it one with @param.`);
    }
  });
}
