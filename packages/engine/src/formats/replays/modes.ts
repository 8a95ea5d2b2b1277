import { refuse } from '../refusal';

/** RMV and EVF number their modes alike. In these, one chord or flag sets off others. */
const recursiveModes = { first: 11, last: 16 };

export function checkMode(mode: number, subject: string): void {
  if (mode >= recursiveModes.first && mode <= recursiveModes.last)
    refuse(`${subject} is of a recursive mode, whose rules Gridops does not have.`);
}
