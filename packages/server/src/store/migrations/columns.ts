import type { ColumnDefinitionBuilder } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const required: Column = (column) => column.notNull();

export const primaryKey: Column = (column) => column.notNull().primaryKey();

export const counter: Column = (column) => column.notNull().defaultTo(0);

/** A row that is deleted along with the one that it refers to. */
export function partOf(reference: string): Column {
  return (column) => column.notNull().references(reference).onDelete('cascade');
}
