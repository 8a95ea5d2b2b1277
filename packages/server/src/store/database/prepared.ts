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

type ValuesOf<Slots> = { [Index in keyof Slots]: Slots[Index] extends Slot<infer T> ? T : never };

class Argument {
  constructor(readonly index: number) {}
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
export function prepared<Slots extends Slot<unknown>[], Row>(
  build: (queries: Queries, ...slots: Slots) => Compilable<Row>,
): (...values: ValuesOf<Slots>) => CompiledQuery<Row> {
  const compile = (): CompiledQuery<Row> => {
    const slots = Array.from({ length: build.length - 1 }, (_, at) => sql.val(new Argument(at)));
    const compiled = build(builder, ...(slots as Slots)).compile();
    if (!names.has(compiled.sql)) names.set(compiled.sql, `gridops_${names.size}`);
    return compiled;
  };
  let template: CompiledQuery<Row> | undefined;
  return (...values) => {
    template ??= compile();
    const parameters = template.parameters.map((given) =>
      given instanceof Argument ? values[given.index] : given,
    );
    return { ...template, parameters };
  };
}
