import { cellName, limits, type Cell, type Diagram, type Result } from '@gridops/engine';
import * as battleship from '@gridops/engine/battleship';
import * as minesweeper from '@gridops/engine/minesweeper';
import { toSvg } from '@gridops/engine/svg';
import { plural } from '../wording/formats';
import { fleetWords } from '../wording/solutions';
import { mineEditor, squaresOf } from './mine-editor';
import { targetIn, wrecksIn } from './ship-drawing';
import type { MineStudy, Report, ShipStudy, Study } from './study';

/** A study's cells, and what is needed besides them to read it. */
type Described = readonly [diagram: Diagram, ...captions: string[]];

function minefield(study: MineStudy): Described {
  const { mines, neighbourhood, wrap, links } = study.position;
  const config = { ...study.position, ...mineEditor.sizeOf(study) };
  const rules = [
    plural(mines, 'bomb'),
    neighbourhood === 'knight' && 'counted by knight’s moves',
    (links ?? typeof neighbourhood === 'object') && 'with neighbours of its own',
    wrap && 'wrapped edges',
  ];
  const diagram = minesweeper.diagramOf({ game: 'minesweeper', board: squaresOf(study), config });
  return [diagram, rules.filter(Boolean).join(', ')];
}

function waters({ game, position }: ShipStudy): Described {
  const target = targetIn(position, wrecksIn(position));
  const diagram = battleship.diagramOf({ game: 'battleship', target, config: position });
  const faces = diagram.faces.map((row) => [...row]);
  for (const { row, column, piece } of position.clues ?? [])
    faces[row][column] = { kind: piece, given: true };
  const sinkings = position.turns.flatMap(({ shots, sunk = [] }) => {
    const hits = shots.filter(({ hit }) => hit).map(cellName);
    return position.announceSunk ? sunk.map((name) => `${name} at ${hits.join(' or ')}`) : [];
  });
  return [
    { ...diagram, kind: game === 'solitaire' ? 'puzzle' : 'waters', faces },
    fleetWords(position),
    sinkings.length > 0 ? `Sunk: ${sinkings.join(', ')}.` : '',
  ];
}

/** A study as an SVG file, with its odds and best move if they are in. */
export function pictureOf(
  study: Study,
  report: Report | null,
  best?: readonly Cell[],
): Result<string> {
  const [diagram, ...captions] = study.game === 'minesweeper' ? minefield(study) : waters(study);
  const { odds, solution, advice } = report ?? {};
  return toSvg(diagram, {
    ...(solution ? { solution } : { odds }),
    labels: true,
    highlights: best ?? (advice?.cell && [advice.cell]),
    title: advice?.headline,
    caption: captions.join('\n').slice(0, limits.captionLength),
  });
}
