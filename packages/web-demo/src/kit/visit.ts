import * as v from 'valibot';

// Notes on one step of the browser's history. A reload or Back finds them again, and a link does not.

const notes = (): Partial<Record<string, string>> =>
  v.parse(v.fallback(v.record(v.string(), v.string()), {}), history.state);

export const visitNote = (name: string): string | undefined => notes()[name];

export function noteVisit(name: string, text: string): void {
  try {
    history.replaceState({ ...notes(), [name]: text }, '');
  } catch {
    // Safari refuses a burst of these, as from a dragged slider. A lost note only loses the place.
  }
}

/** Changes this step's address along with its notes, which neither adds a step nor opens a page. */
export function noteVisitAt(more: Readonly<Record<string, string>>, address: string): void {
  history.replaceState({ ...notes(), ...more }, '', address);
}
