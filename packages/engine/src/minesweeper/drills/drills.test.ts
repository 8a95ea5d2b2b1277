import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, errorOf, seeds } from '../../../test/play';
import { tableOf } from '../../core/neighbour-table';
import { orThrow } from '../../core/result';
import { advanceAll, startMatch } from '../../record/match';
import type { Layout } from '../config';
import type { Position } from '../solver';
import type { Action } from '../state';
import { answerDrill, explainDrill } from './answer';
import { drillGrades, type Drill, type DrillGrade } from './drill';
import { drillFromLoss } from '../../advice/drill-from-loss';
import { makeDrill } from './make';
import { gradeByBruteForce, keyOf } from './test/brute-force';

function expectToFit(layout: Layout, { rows, known = [], mines, maxPerCell = 1 }: Position) {
  const shown = rows.map((line, row) =>
    line.map((clue, column) =>
      clue === null || layout[row][column] > 0
        ? null
        : tableOf({ width: layout[0].length, height: layout.length }).sumAround(
            layout,
            row,
            column,
          ),
    ),
  );
  expect(shown).toEqual(rows);
  expect(known.filter(({ row, column, mines }) => layout[row][column] !== mines)).toEqual([]);
  expect(layout.flat().reduce((sum, bombs) => sum + bombs)).toBe(mines);
  expect(layout.flat().every((bombs) => bombs >= 0 && bombs <= maxPerCell)).toBe(true);
}

function unknownCells({ rows, known = [] }: Position) {
  const flags = known.map(keyOf);
  return rows
    .flatMap((line, row) => line.flatMap((clue, column) => (clue === null ? at(row, column) : [])))
    .filter((cell) => !flags.includes(keyOf(cell)));
}

function drawn({ goal, position: { rows, known = [] } }: Drill) {
  const flags = known.map(keyOf);
  const lines = rows.map((line, row) =>
    line.map((clue, column) => clue ?? (flags.includes(keyOf({ row, column })) ? 'F' : '#')),
  );
  return `${goal} ${lines.map((line) => line.join('')).join('/')}`;
}

const reaches: Record<DrillGrade, string[]> = {
  'one-clue': ['safe', 'mined'],
  'two-clues': ['safe', 'mined', '1-1', '1-2'],
  pattern: ['1-2-1', '1-2-2-1'],
  chain: ['safe', 'mined'],
  count: ['safe', 'mined'],
};

test.each(drillGrades)('a drill of grade %s is solvable at it, and not below it', (grade) => {
  const reached = new Set<string | undefined>();
  fc.assert(
    fc.property(seeds, (seed) => {
      const drill = orThrow(makeDrill(grade, seed));
      expectToFit(drill.layout, drill.position);
      const found = gradeByBruteForce(drill.position, drill.goal);
      const proof = orThrow(explainDrill(drill));
      expect([found.grade, proof.grade]).toEqual([grade, grade]);
      expect(found.cells).toContain(keyOf(proof.cell));
      reached.add(drill.goal).add(proof.pattern);
    }),
    { numRuns: grade === 'pattern' ? 6 : 20, seed: 1 },
  );
  expect([...reached]).toEqual(expect.arrayContaining(reaches[grade]));
});

test.each(drillGrades)('at grade %s, every answer is proved or shown to fail', (grade) => {
  const drill = orThrow(makeDrill(grade, 'harbour'));
  const { cells } = gradeByBruteForce(drill.position, drill.goal);
  const verdicts = unknownCells(drill.position).map((cell) => {
    const answer = orThrow(answerDrill(drill, cell));
    const meetsGoal = (layout: Layout) =>
      (layout[cell.row][cell.column] === 0) === (drill.goal === 'safe');
    if (answer.right) {
      expect(answer.proof.cell).toEqual(cell);
      expect(meetsGoal(drill.layout)).toBe(true);
    } else {
      expectToFit(answer.counterexample, drill.position);
      expect(meetsGoal(answer.counterexample)).toBe(false);
      expect(cells).toContain(keyOf(answer.proof.cell));
      expect(answer.refutation?.cell).toEqual(answer.chance % 1 === 0 ? cell : undefined);
    }
    return answer.right;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('a harder proof than the drill needs is right too', () => {
  const rows = [
    [null, null, null],
    [1, 2, 1],
  ];
  const drill = {
    position: { mines: 3, rows: [[null, null, null], ...rows] },
    goal: 'safe',
  } as const;
  const answer = orThrow(answerDrill(drill, at(1, 1)));
  expect(answer).toMatchObject({ right: true, proof: { grade: 'pattern', pattern: '1-2-1' } });

  const flagged = { ...drill.position, mines: 2, known: [{ ...at(1, 0), mines: 1 }] };
  const counted = { ...drill, position: flagged };
  expect(orThrow(explainDrill(counted)).grade).toBe('one-clue');
  expect(orThrow(answerDrill(counted, at(0, 0)))).toMatchObject({
    right: true,
    proof: { grade: 'count' },
  });
  expect(errorOf(answerDrill(counted, at(1, 0))).code).toBe('invalid-cell');
});

test('a seed gives the same drill for ever', () => {
  const drills = ['harbour', 'lunch', 'Zoë'].flatMap((seed) =>
    drillGrades.map((grade) => drawn(orThrow(makeDrill(grade, seed)))),
  );
  expect(drills).toMatchInlineSnapshot(`
    [
      "safe ######100/#####2200/####1F100/###132200/####2F100/2F3121100/222011100/1F101#100/11101#100",
      "safe #########/#########/#########/#########/#########/2213F32##/F101111##/1100002##/0000001##",
      "safe #########/#########/#########/##4######/112FF22##/11122112#/F100001##/1211002##/01F1001##",
      "mined ####2FF10/##3#33310/##323F100/##2##3211/######1##/#####212#/#####322#/#########/#########",
      "safe F112##F##/112F##531/013F4FF10/12F222221/F2233211F/222FFF111/F12F42100/222110000/1F1000000",
      "safe ##111####/F2F22#1##/122F222##/001112F##/000002FF2/111001221/2F1000000/F22110111/111F101F1",
      "mined FF2F21000/2222F1000/000122100/00002F200/11102F311/2F3132###/#########/#########/#########",
      "safe ####10000/####31011/#4FFF101F/##3321011/##1000000/#21111000/##12F3100/##22FF222/##11222FF",
      "safe ######1##/##11#112F/##1111011/##22#1000/##F2#1000/##2211011/##32#102F/#####213F/#########",
      "safe ##10001F1/##2211111/12F3F2110/#22F22F21/#1222123F/111F322F2/#333FF211/#FF322222/##F2001FF",
      "mined 00012##10/0112F4310/01F22F100/121122200/F1001F211/121112###/12F101###/1#2112###/1#101F###",
      "mined FFF11F###/232123###/00001F3##/000012###/110001#1#/F1011211#/1113F4#1#/001FF####/00123####",
      "safe #########/#########/#########/#########/233F2####/F112#####/1102#####/0002#####/0001#####",
      "mined ####2F111/##2#2111F/##2110011/##3#21100/####4F100/#2#FF3210/#22322F10/#4#212110/###2F1000",
      "safe 012221100/12FF4F310/F333FFF10/2F1124431/111001FF2/0111013##/12F1113##/F3222F4F#/12F12F###",
    ]
  `);
});

describe('a lost game', () => {
  const layout = [
    [0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0],
    [1, 0, 1, 0, 0],
    [0, 0, 0, 1, 1],
  ];
  const drillAfter = (config: object, ...moves: (readonly [string, number?, number?])[]) => {
    const bombs = { width: 5, height: 4, mines: 4, layout, ...config };
    const match = orThrow(startMatch({ game: 'minesweeper', config: bombs }, 's'));
    const actions = moves.map(
      ([type, row, column], index) =>
        ({
          type,
          ...(row === undefined ? {} : { cell: at(row, column) }),
          at: index * 1e5,
        }) as Action,
    );
    return orThrow(drillFromLoss(orThrow(advanceAll(match, actions)).match.record));
  };
  const opening = ['reveal', 0, 0] as const;

  test('gives the position before a needless risk, with the flags that can be proved', () => {
    const drill = drillAfter({}, opening, ['flag', 2, 2], ['flag', 3, 0], ['reveal', 2, 0]);
    expect(drill && drawn(drill)).toBe('safe 00000/12110/##F32/#####');
    expect(drill?.grade).toBe('one-clue');
  });

  test('gives one after a failed defusal', () => {
    expect(drillAfter({ kits: 1 }, opening, ['reveal', 2, 0], ['tick'])?.goal).toBe('safe');
  });

  test('gives one with several bombs a cell', () => {
    const drill = drillAfter({ maxPerCell: 2 }, opening, ['reveal', 2, 0]);
    if (!drill) throw new Error('No drill.');
    const answer = orThrow(answerDrill(drill, at(2, 0)));
    if (answer.right) throw new Error('A bomb passed for safe.');
    expectToFit(answer.counterexample, drill.position);
  });

  test('gives none after a forced guess or a resignation, or while it goes on', () => {
    expect(drillAfter({}, ['reveal', 2, 0])).toBeNull();
    expect(drillAfter({}, opening, ['resign'])).toBeNull();
    expect(drillAfter({}, opening, ['reveal', 3, 0])).toBeNull();
  });
});
