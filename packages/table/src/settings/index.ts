export { allFlags, presetForFlags, readFlags, type Flag } from './flags';
export { customForm, helpFor, type CustomForm, type SettingsForm } from './forms';
export { dealOf, levelAt, levelParameters, type Level } from './levels';
export type { Setting, Value, Values } from './setting';
export { boardSizeOf, checkScreenSize, settingsIn, valuesIn, vary } from './setups';
export { wholeNumberIn } from './values';
