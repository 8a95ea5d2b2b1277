import { cellName } from '@gridops/engine';
import {
  cellOf,
  fleetBy,
  gap,
  habits,
  places,
  shotsAt,
  shotsToSink,
  type Fleet,
  type Place,
} from './ship-hiding';

const hunter = (seed: string) => ({ against: 'person', seed }) as const;

/**
 * The fleet with one ship moved to where it is found latest. Until a ship is hit, a game goes just as
 * it would without it. So a game without the ship tells of all its places at once.
 */
function withBestPlace(fleet: Fleet, ship: number, seeds: readonly string[]): Fleet {
  const others = fleet.toSpliced(ship, 1);
  const taken = new Set(others.flat());
  const free = places[ship].filter((place) => others.every((other) => gap(place, other) > 0));
  const tallies = free.map((place) => ({ place, misses: 0 }));
  for (const seed of seeds) {
    let unfound = tallies;
    for (const cell of shotsAt(fleet.with(ship, []), hunter(seed))) {
      unfound = unfound.filter(({ place }) => !place.includes(cell));
      if (unfound.length === 0) break;
      if (!taken.has(cell)) for (const tally of unfound) tally.misses++;
    }
  }
  const best = tallies.reduce((most, each) => (each.misses > most.misses ? each : most));
  return fleet.with(ship, best.place);
}

const seedsFor = (purpose: string, count: number): string[] =>
  Array.from({ length: count }, (_, game) => `${purpose} ${game}`);

/**
 * Searches for the one fleet that `hard` takes longest to sink, for a player who does not know its
 * seed. It improves a fleet of each habit ship by ship, and then races them, dropping the worse half
 * in each heat. `games` are played for each ship moved, and twice as many in each heat as in the last.
 */
export function bestFleet(games: number): Fleet {
  let field = Object.entries(habits).map(([name, habit]) => ({
    fleet: [...places.keys()].reduce(
      (fleet, ship) => withBestPlace(fleet, ship, seedsFor(`${name} ${ship}`, games)),
      fleetBy(habit, name),
    ),
    shots: 0,
  }));
  for (let heat = 1; field.length > 1; heat++) {
    for (const entrant of field) {
      for (const seed of seedsFor(`heat ${heat}`, games * 2 ** (heat - 1)))
        entrant.shots += shotsToSink(entrant.fleet, hunter(seed));
    }
    field = field.sort((a, b) => b.shots - a.shots).slice(0, Math.ceil(field.length / 2));
  }
  return field[0].fleet;
}

/** Each ship's ends, as in `A1–A5`. */
export function fleetText(fleet: Fleet): string {
  const ends = (place: Place): number[] => [place[0], place[place.length - 1]];
  return fleet.map((place) => ends(place).map(cellOf).map(cellName).join('–')).join(' ');
}
