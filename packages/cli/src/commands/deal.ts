import { freshSeed, seedsFrom } from '@gridops/table';
import { UsageError } from '../failure';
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
  if (format === 'svg' && count > 1) throw new UsageError('An SVG sheet holds one puzzle.');
  await printEach(seedsFrom(seed, count), (each) => {
    const board = dealer(each);
    if (typeof board === 'string') return board;
    if (count > 1)
      throw new UsageError('An MBF file holds one board. For several, use --format hex.');
    process.stdout.write(board);
    return null;
  });
}
