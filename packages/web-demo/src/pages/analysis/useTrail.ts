import { failed, succeed, type Result } from '@gridops/engine';
import { editorOf, readStudy, studyQuery, type Study } from '@gridops/table';
import { useEffect, useMemo, useState } from 'react';
import * as v from 'valibot';
import { analysisAddress } from '../../kit/addresses';
import { parseRoute } from '../../kit/route';
import { savedStore } from '../../kit/storage';
import { createStore, useStore } from '../../kit/store';
import { noteVisitAt, visitNote } from '../../kit/visit';

// The address always holds the position on the screen. The steps that led to it are noted on the same
// entry of the browser's history, so that a reload or Back finds them, and Back leaves in one press.

/** Each step is a link's query. */
interface Trail {
  readonly steps: readonly string[];
  readonly at: number;
}

/** The oldest steps are let go once they come to more characters than this. */
const mostCharacters = 300_000;

/** The query last seen of each game, and under `last` of any. Under `behind` is that of an address that has yet to catch up. */
const latest = savedStore('analysis', v.record(v.string(), v.optional(v.string())), {});

const blankQuery = (game: Study['game']): string => studyQuery(editorOf({ game }).blank);

function trailHere(): Trail {
  const query = String(parseRoute(location.hash).query);
  const steps = visitNote('steps')?.split(' ') ?? [];
  const at = Number(visitNote('step'));
  const { last = blankQuery('minesweeper'), behind } = latest.get();
  if (steps[at] !== query) return { steps: [query || last], at: 0 };
  return extended({ steps, at }, behind === query ? last : query);
}

const isHere = (): boolean => `#/${parseRoute(location.hash).path[0]}` === analysisAddress;

function extended({ steps, at }: Trail, query: string): Trail {
  if (query === steps[at]) return { steps, at };
  const kept = steps.slice(0, at + 1).slice(-Math.ceil(mostCharacters / query.length));
  return { steps: [...kept, query], at: kept.length };
}

/** When the address was changed in the last half minute. */
let changes: number[] = [];

/**
 * Safari throws at the 100th change of address in half a minute, which typing a board can reach.
 * Past 60, a change waits for a pause. Returns the function that calls it off.
 */
function sparingly(changeAddress: () => void): (() => void) | undefined {
  const run = (): void => {
    changes.push(performance.now());
    if (isHere()) changeAddress();
  };
  changes = changes.filter((time) => time > performance.now() - 30_000);
  if (changes.length < 60) {
    run();
    return undefined;
  }
  const timer = setTimeout(run, 1000);
  return () => clearTimeout(timer);
}

export interface Editing {
  readonly study: Result<Study>;
  /** Takes a step, unless the study is beyond a limit. */
  readonly change: (study: Study) => Result<unknown>;
  readonly switchTo: (game: Study['game']) => void;
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** The study that the address holds, and the ways to change it. */
export function useTrail(): Editing {
  // A store renders at once. State set from the board's shadow root waits, and the next key would undo it.
  const [store] = useState(() => createStore(trailHere()));
  const [trail, setTrail] = [useStore(store), store.set];
  const { steps, at } = trail;
  const query = steps[at];
  const study = useMemo(() => readStudy(new URLSearchParams(query)), [query]);

  useEffect(() => {
    const follow = (): void => {
      if (isHere()) setTrail(trailHere());
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [setTrail]);

  useEffect(() => {
    if (failed(study) || !isHere()) return undefined;
    const { steps, at } = trail;
    const behind = String(parseRoute(location.hash).query);
    latest.set({ ...latest.get(), last: steps[at], [study.right.game]: steps[at], behind });
    return sparingly(() => {
      noteVisitAt({ steps: steps.join(' '), step: String(at) }, `${analysisAddress}?${steps[at]}`);
      latest.set({ ...latest.get(), behind: undefined });
    });
  }, [trail, study]);

  return {
    study,
    change(next) {
      const asked = studyQuery(next);
      const checked = readStudy(new URLSearchParams(asked));
      if (failed(checked)) return checked;
      setTrail(extended(trail, asked));
      return succeed(null);
    },
    switchTo: (game) => setTrail(extended(trail, latest.get()[game] ?? blankQuery(game))),
    undo: at > 0 ? () => setTrail({ steps, at: at - 1 }) : undefined,
    redo: at < steps.length - 1 ? () => setTrail({ steps, at: at + 1 }) : undefined,
  };
}
