import { solitaire } from '@gridops/engine';
import { freshSeed, seedsFrom } from '@gridops/table';
import { orUsage, UsageError } from '../failure';
import { book, mostPuzzles } from '../print/book';
import { dealerFor, type DealOptions } from '../print/deal';
import { printEach } from '../print/output';
import { setupFor } from '../setup';

export interface DealFlags extends Partial<DealOptions> {
  readonly seed?: string;
  readonly count: number;
  readonly json?: boolean;
}

export async function deal(preset: string | undefined, flags: DealFlags): Promise<void> {
  const { seed = freshSeed(), count, start, format = flags.json ? 'json' : 'text' } = flags;
  const setup = await setupFor(preset, flags);
  const dealer = dealerFor(setup, { format, start });
  if (format === 'svg' && count > 1)
    throw new UsageError(
      'An SVG holds one board. For a book of solitaire puzzles, use --format html.',
    );
  if (format === 'html' && setup.game === 'solitaire') {
    if (count > mostPuzzles) throw new UsageError(`A book holds at most ${mostPuzzles} puzzles.`);
    const rules = orUsage(solitaire.checkConfig(setup.config));
    await printEach(book(rules, seedsFrom(seed, count)), (part) => part);
    return;
  }
  await printEach(seedsFrom(seed, count), (each) => {
    const board = dealer(each);
    if (typeof board === 'string') return board;
    if (count > 1)
      throw new UsageError('An MBF file holds one board. For several, use --format hex.');
    process.stdout.write(board);
    return null;
  });
}
