import { failed } from '@gridops/engine';
import type { CustomForm, Level, Values } from '@gridops/table';
import * as v from 'valibot';
import { load, save } from '../../kit/storage';

/** A stored number is read as the text of its field, and `null` as a blank. */
const savedValues = v.record(
  v.string(),
  v.union([
    v.string(),
    v.boolean(),
    v.pipe(
      v.nullable(v.number()),
      v.transform((number) => String(number ?? '')),
    ),
  ]),
);

/** The custom game being played, or else the last one entered, or else the preset being played. */
export function firstValues(form: CustomForm, { name, setup }: Level): Values {
  return { ...form.valuesOf(setup), ...(name !== 'custom' && load(form.name, savedValues)) };
}

export function saveValues(form: CustomForm, values: Values): void {
  if (!failed(form.read(values))) save(form.name, values);
}
