import { startMatch } from '@gridops/engine';
import { botTaskFor, examplesFrom, freshSeed, seedsFrom } from '@gridops/table';
import { orUsage } from '../failure';
import { jsonOf, printEach } from '../print/output';
import { setupFor } from '../setup';

interface PositionsFlags {
  readonly seed?: string;
  readonly count: number;
}

/** Games in a row with nothing to print, after which the rules are taken to allow nothing. */
const mostBarrenGames = 200;

export async function positions(preset: string | undefined, flags: PositionsFlags): Promise<void> {
  const asked = await setupFor(preset, flags);
  const { setup } = orUsage(botTaskFor(asked));
  let [printed, barren] = [0, 0];
  function* wanted<Item>(items: Iterable<Item>): Generator<Item> {
    for (const item of items) {
      barren = 0;
      yield item;
      if (++printed === flags.count) return;
    }
  }
  for (const seed of seedsFrom(flags.seed ?? freshSeed(), Infinity)) {
    const examples = examplesFrom(orUsage(startMatch(setup, seed)));
    await printEach(wanted(examples), (example) => jsonOf(example));
    if (printed === flags.count) return;
    if (++barren > mostBarrenGames)
      throw new Error(
        `${mostBarrenGames} games in a row had no mid-game position with exact odds.`,
      );
  }
}
