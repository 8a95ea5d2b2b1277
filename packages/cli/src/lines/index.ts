import { orThrow, type GameRecord, type Match } from '@gridops/engine';
import {
  dailyTitleOf,
  inlineAdvisor,
  LocalTable,
  newMatch,
  titleOf,
  traitsOf,
} from '@gridops/table';
import { paint } from '../print/colour';
import { drawEnding } from '../print/screen';
import { harmless, print } from '../print/output';
import { LineGame } from './game';
import { introduction } from './messages';
import { Prompt } from './prompt';
import { showStanding } from './standing';

export interface LineOptions {
  readonly name?: string;
  /** Told the record after every change. */
  readonly onRecord?: (record: GameRecord) => void;
}

async function playOnce(
  match: Match,
  prompt: Prompt,
  options: LineOptions,
  isFirst: boolean,
): Promise<LocalTable> {
  // In a duel the computer's thinking is what runs its clock down, so a person waits for it.
  const instant = !(prompt.interactive && traitsOf(match.record).hasClock);
  const table = new LocalTable(match, { advisor: inlineAdvisor, instant });
  table.subscribe(() => options.onRecord?.(table.match.record));
  if (isFirst) print(introduction(table.snapshot()));
  try {
    await new LineGame(table, prompt).play();
  } finally {
    table.close();
  }
  return table;
}

async function wantsAnother(prompt: Prompt): Promise<boolean> {
  const answer = await prompt.askAside('Play again? (y/n) ');
  return /^y(es)?$/i.test(answer ?? '');
}

/** Plays on standard input and output, a line at a time, until the player has had enough. */
export async function playInLines(first: Match, options: LineOptions): Promise<void> {
  const prompt = new Prompt();
  try {
    print(paint('bold', dailyTitleOf(first.record) ?? titleOf(first.record)));
    for (let match = first; ;) {
      const table = await playOnce(match, prompt, options, match === first);
      const snapshot = table.snapshot();
      if (!snapshot.view.over) return;
      print(drawEnding(snapshot));
      await showStanding(table.match, options.name);
      print(`Seed: ${harmless(match.record.seed)}`, '');
      if (!(await wantsAnother(prompt))) return;
      match = orThrow(newMatch(table.again()));
    }
  } finally {
    prompt.close();
  }
}
