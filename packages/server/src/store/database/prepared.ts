import {
  DummyDriver,
  Kysely,
  PostgresDialect,
  sql,
  type Compilable,
  type CompiledQuery,
  type PostgresDialectConfig,
  type RawBuilder,
} from 'kysely';
import type { Queries } from './database';

/** In a prepared statement, the place of a value that is given each time. */
export type Slot<T> = RawBuilder<T>;

/** The same for each value in an object, which must have the same keys each time. */
export type Slots<Values> = { readonly [Key in keyof Values]: Slot<Values[Key]> };

type ValuesOf<Places> = {
  [Key in keyof Places]: Places[Key] extends Slot<infer T> ? T : ValuesOf<Places[Key]>;
};

class Argument {
  constructor(readonly read: (values: readonly unknown[]) => unknown) {}
}

function placeFor(value: unknown, index: number): object {
  const slot = (read: Argument['read']): Slot<unknown> => sql.val(new Argument(read));
  if (!(value instanceof Object) || Array.isArray(value)) return slot((values) => values[index]);
  return Object.fromEntries(
    Object.keys(value).map((key) => [
      key,
      slot((values) => Reflect.get(values[index] as object, key)),
    ]),
  );
}

/** It only writes SQL. SQLite reads PostgreSQL's quotes and `$1` too, so one text serves both. */
const dialect = new PostgresDialect({} as PostgresDialectConfig);
dialect.createDriver = () => new DummyDriver();
const builder: Queries = new Kysely({ dialect });

const names = new Map<string, string>();

/** The name under which a connection may keep the plan for a text, if it is a prepared statement's. */
export function preparedName(text: string): string | undefined {
  return names.get(text);
}

/**
 * A statement that every game needs, built once. Building one costs more than SQLite takes to run
 * it, and PostgreSQL spends longer on the plan than on the rows.
 */
export function prepared<Places extends object[], Row>(
  build: (queries: Queries, ...places: Places) => Compilable<Row>,
): (...values: ValuesOf<Places>) => CompiledQuery<Row> {
  const compile = (values: readonly unknown[]): CompiledQuery<Row> => {
    const compiled = build(builder, ...(values.map(placeFor) as Places)).compile();
    if (!names.has(compiled.sql)) names.set(compiled.sql, `gridops_${names.size}`);
    return compiled;
  };
  let template: CompiledQuery<Row> | undefined;
  return (...values) => {
    template ??= compile(values);
    const parameters = template.parameters.map((given) =>
      given instanceof Argument ? given.read(values) : given,
    );
    return { ...template, parameters };
  };
}
