import { strengths } from '@gridops/engine';
import type { SuggestOptions } from '@gridops/engine/battleship';
import { meanAndError, report, wanted } from './measure';
import { bestFleet, fleetText } from './ship-best-fleet';
import { fleetBy, habits, shotsToSink, type Fleet } from './ship-hiding';

const games = Number(process.env.GAMES ?? 100);

/** The mean shots to sink some fleets. Every hunter gets the same fleets and seeds. */
function shotsFor(fleetOf: (seed: string) => Fleet, hunter: SuggestOptions): string {
  const seeds = Array.from({ length: games }, (_, game) => `habits ${game}`);
  return meanAndError(seeds.map((seed) => shotsToSink(fleetOf(seed), { ...hunter, seed })));
}

function measure(name: string, fleetOf: (seed: string) => Fleet): void {
  const figures = strengths.map(
    (strength) => `${strength} ${shotsFor(fleetOf, { strength, against: 'person' })}`,
  );
  report(name, `${figures.join(', ')}; hard as against the dealer ${shotsFor(fleetOf, {})}`);
}

for (const [name, habit] of Object.entries(habits)) {
  if (wanted(name)) measure(name, (seed) => fleetBy(habit, seed));
}
if (wanted('best fleet')) {
  const fleet = bestFleet(Math.ceil(games / 10));
  measure(`best fleet, ${fleetText(fleet)}`, () => fleet);
}
