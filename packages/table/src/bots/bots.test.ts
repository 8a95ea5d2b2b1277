import {
  battleship,
  botTurn,
  orThrow,
  placeFleet,
  placeMines,
  presetNames,
  replay,
  setups,
  startMatch,
  viewOf,
} from '@gridops/engine';
import { describe, expect, it } from 'vitest';
import { Runner, type Showing } from './run';
import { Standings } from './standings';
import { examplesFrom } from './training';

const seed = 'a-secret-seed';
const program = { command: 'program' };
const json = JSON.stringify;
const solverAnswer = ({ view }) => json(orThrow(botTurn(view, { strength: 'easy' })));

/** Plays one seed with a function for a program. `heard` has the messages of each of its copies. */
async function play(setup, answer, entrants: object[] = [program]) {
  const heard = [];
  const connect = () => {
    const own = heard[heard.push([]) - 1];
    const hear = (line) => own[own.push(JSON.parse(line)) - 1];
    const ask = (line) => Promise.resolve(answer(hear(line)));
    return { begin: () => undefined, drop: () => undefined, tell: hear, ask };
  };
  const run = { setup, seed, games: 1, entrants, keepsLost: true };
  const showings = orThrow(await new Runner(run, connect).play(1));
  return { showings, heard };
}

const meet = (setup, answer) => play(setup, answer, [program, { strength: 'easy' }]);

describe('a program', () => {
  it.each(presetNames)('plays %s to its end, and is told no seed', async (preset) => {
    const { showings, heard } = await meet(setups[preset], solverAnswer);
    expect(showings.filter(({ fault }) => fault)).toEqual([]);
    expect(json(heard)).not.toContain(seed);
    for (const messages of heard) {
      // One game each: no copy sees a board again after its end.
      expect(messages.map(({ type }) => type).join()).toMatch(/^start(,turn)+,end$/);
      expect(messages.filter(({ view }) => view.over)).toEqual([messages.at(-1)]);
    }
  });

  it('gets a random fleet if it does not place one, and its answer is its first shot', async () => {
    const asked = [];
    const { showings } = await meet(setups.classic, ({ view, position }) => {
      const index = position.turns.length;
      asked.push([view.status, index]);
      return json({ cells: [{ row: Math.floor(index / 10), column: index % 10 }] });
    });
    expect(asked.slice(0, 2)).toEqual([
      ['placing', 0],
      ['playing', 1],
    ]);
    expect(showings.filter(({ fault }) => fault)).toEqual([]);
  });

  it('places its own fleet, and sees only that', async () => {
    const fleet = orThrow(placeFleet(battleship.presets.classic, 'mine'));
    const { heard } = await meet(setups.classic, (turn) =>
      turn.view.status === 'placing'
        ? json({ moves: [{ type: 'place', fleet }] })
        : solverAnswer(turn),
    );
    expect(heard[0].at(-2).view.targets.map((target) => target.fleet)).toEqual([null, fleet]);
  });

  const corner = { row: 0, column: 0 };
  it.each([
    ['beginner', 'hello', 'unreadable', /it wrote: hello/],
    ['beginner', 'null', 'unreadable', /it wrote: null/],
    ['beginner', json({ cells: [[0, 0]] }), 'unreadable', /"row"/],
    ['beginner', json({ cells: [] }), 'illegal', /changed nothing/],
    ['beginner', json({ cells: [corner] }), 'illegal', /changed nothing/],
    ['beginner', json({ cells: [{ row: 9, column: 0 }] }), 'illegal', /board/],
    ['beginner', json({ moves: [{ type: 'win' }] }), 'illegal', /no action "win"/],
    ['beginner', json({ moves: [{ type: 'flag', cell: corner }] }), 'illegal', /1000 turns/],
    ['sonar', json({ cells: [corner, corner] }), 'illegal', /2 cells for 1 shot/],
    ['salvo', json({ cells: [corner] }), 'illegal', /A1/],
  ])('loses %s for always answering %s', async (preset, line, cause, message) => {
    const [{ result, fault, record }] = (await play(setups[preset], () => line)).showings;
    expect([result, fault.cause]).toEqual(['lost', cause]);
    expect(fault.message).toMatch(message);
    expect(viewOf(orThrow(replay(record))).status).toBe('lost');
  });

  it('cannot move for its opponent', async () => {
    const { showings } = await meet(setups.duel, () =>
      json({ moves: [{ type: 'resign', player: 1 }] }),
    );
    const own = showings.filter(({ entrant }) => entrant === 0);
    expect(own.map(({ player, result }) => [player, result])).toEqual([
      [0, 'lost'],
      [1, 'lost'],
    ]);
  });
});

it('takes the error of a difference from the pairs, and not from the two means', () => {
  const standings = new Standings();
  for (const pair of [
    [11, 10],
    [52, 50],
    [93, 90],
  ])
    standings.add(pair.map((shots, entrant) => ({ entrant, shots, result: 'won' }) as Showing));
  expect(standings.difference.shots.value).toBe(2);
  expect(standings.difference.shots.standardError).toBeCloseTo(Math.sqrt(1 / 3), 12);
});

describe('training examples', () => {
  const examplesOf = async (setup, each) => [
    ...(await examplesFrom(orThrow(startMatch(setup, each)))),
  ];

  it.each(['beginner', 'expert'])('hold the layout that %s deals, won or lost', async (preset) => {
    const config = { ...setups[preset].config, kits: 0, firstClick: 'opening' };
    for (const each of ['a', 'b', 'c']) {
      const examples = await examplesOf({ game: 'minesweeper', config }, each);
      expect(examples[0].layout).toEqual(orThrow(placeMines(config, each, { row: 3, column: 3 })));
    }
  });

  it('hold the odds of their position, and a fleet that those allow', async () => {
    const examples = await examplesOf(setups.sonar, seed);
    expect(examples.length).toBeGreaterThan(5);
    for (const { position, odds, layout } of examples) {
      expect(odds).toEqual(orThrow(battleship.probabilities(position)).cells);
      const truth = layout.flat();
      expect(odds.flat().filter((chance, index) => chance === 1 - truth[index])).toEqual([]);
    }
  });
});
