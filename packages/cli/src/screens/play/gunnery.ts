import {
  cellName,
  sameCell,
  type AnyView,
  type battleship,
  type Cell,
  type Size,
} from '@gridops/engine';
import type { Binding } from '../screen';
import type { Span } from '../terminal/canvas';
import { clip } from '../terminal/text';
import { theme } from '../theme';
import { Aim } from './aim';
import type { BoardPicture, Face } from './board';
import { oddsFace, seaFaces, shipFace, shipFinder, waterFace, type Chance } from './faces';
import type { Play } from './scene';

function countFace({ total, complete }: battleship.LineCount): Face {
  return { text: String(total), style: complete ? theme.faint : theme.heading };
}

/** A board under fire, with whatever may be seen of its ships. The latest shots are underlined. */
export function seaPicture(
  { marks, aimed, rounds, counts, fleet }: battleship.TargetView,
  chanceAt?: (cell: Cell) => Chance | null,
): BoardPicture {
  const shipAt = shipFinder(fleet);
  const latest = rounds.at(-1)?.shots ?? [];
  return {
    cursor: false,
    counts: counts
      ? { rows: counts.rows.map(countFace), columns: counts.columns.map(countFace) }
      : undefined,
    face(cell, pitch) {
      const mark = marks[cell.row][cell.column];
      if (mark !== 'unknown') {
        const face = seaFaces[mark];
        return {
          ...face,
          style: { ...face.style, underline: latest.some((shot) => sameCell(shot, cell)) },
        };
      }
      if (aimed.some((shot) => sameCell(shot, cell))) return seaFaces.aimed;
      if (shipAt(cell) >= 0) return shipFace(shipAt(cell));
      const chance = chanceAt?.(cell) ?? null;
      if (chance !== null) return oddsFace(chance, 'ship', pitch);
      const ruledOut =
        counts && (counts.rows[cell.row].complete || counts.columns[cell.column].complete);
      return ruledOut ? seaFaces.ruledOut : waterFace(cell);
    },
  };
}

/** The shots gathered for a salvo, with a blank for each still to come. */
export function aimedShots({ aimed, salvo }: battleship.TargetView): string {
  return Array.from({ length: salvo }, (_, shot) =>
    shot < aimed.length ? cellName(aimed[shot]) : '__',
  ).join(' ');
}

/** A round in a line: a symbol for each shot, and what sank. */
export function roundLine({ shots, sunk }: battleship.Round, width: number): Span[] {
  const symbols = shots.map(({ hit }) =>
    hit ? (['●', theme.good] as const) : (['×', theme.bad] as const),
  );
  const where = shots.length === 1 ? ` ${cellName(shots[0])}` : '';
  const hits = shots.filter(({ hit }) => hit).map(cellName);
  const news = sunk.length > 0 ? ` sunk ${sunk.join(', ')}` : where ? '' : ` ${hits.join(' ')}`;
  return [
    ...symbols,
    [clip(where + news, width - shots.length), sunk.length > 0 ? theme.strong : {}],
  ];
}

/** The player's hands on the board that they fire at, whether alone or against someone. */
export class Gunnery {
  readonly aim: Aim;
  readonly #play: Play<AnyView>;
  readonly #target: () => battleship.TargetView;

  constructor(play: Play<AnyView>, size: Size, target: () => battleship.TargetView) {
    this.#play = play;
    this.#target = target;
    this.aim = new Aim(size, {
      verb: target().salvo > 1 ? 'aim' : 'fire',
      act: (cell) => play.send({ type: 'fire', cell }),
      refuse: (reason) => play.refuse(reason),
    });
  }

  #isAimedAt(cell: Cell): boolean {
    return this.#target().aimed.some((shot) => sameCell(shot, cell));
  }

  #toggle(cell: Cell): void {
    this.#play.send({ type: this.#isAimedAt(cell) ? 'back' : 'fire', cell });
  }

  bindings(): Binding[] {
    const salvo = this.#target().salvo > 1;
    const back = (): void => this.#play.send({ type: 'back' });
    return [
      {
        keys: [' ', 'ENTER'],
        hint: ['Space', salvo ? 'aim' : 'fire'],
        run: () => this.#toggle(this.aim.cursor),
      },
      ...(salvo
        ? [{ keys: ['BACKSPACE', 'DELETE'], hint: ['Backspace', 'take back'] as const, run: back }]
        : []),
    ];
  }

  picture(): BoardPicture {
    const { active } = this.#play;
    return {
      ...seaPicture(this.#target(), (cell) => this.#play.chanceAt(cell)),
      cursor: active,
      onClick: (cell, button) => {
        if (!active) return;
        this.aim.point(cell);
        if (button === 'left' || this.#isAimedAt(cell)) this.#toggle(cell);
      },
    };
  }
}
