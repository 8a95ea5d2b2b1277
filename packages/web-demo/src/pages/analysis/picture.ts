import { heatColours } from '@gridops/board/drawing';
import { columnName, type Cell } from '@gridops/engine';
import { editorOf } from '@gridops/table';
import { kindOf } from './kinds';
import type { Reported } from './useReport';

const side = 32;
const colours = { paper: '#fbf6e7', ink: '#16293a', open: '#cfe8eb', covered: '#efdcae' };

/** Ships' names are the player's text. */
const escaped = (text: string): string =>
  text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const textAt = (text: string, x: number, y: number, size: number, fill = colours.ink): string =>
  `<text x="${x}" y="${y + 0.35 * size}" font-size="${size}" fill="${fill}">${escaped(text)}</text>`;

/** A study as an SVG file, with its odds and best move if they are in. It looks the same in any theme. */
export function pictureOf({ study, report }: Reported): string {
  const [editor, kind] = [editorOf(study), kindOf(study)];
  const { width, height } = editor.sizeOf(study);
  const cells = Array.from({ length: width * height }, (_, place) => {
    const cell = { row: Math.floor(place / width), column: place % width };
    const tile = kind.tile(editor.brushAt(study, cell));
    return { cell, tile, chance: tile ? null : report?.odds?.cells[cell.row][cell.column] };
  });
  const best = Math.max(0, ...cells.map(({ chance }) => chance ?? 0));
  const at = ({ row, column }: Cell, parts: readonly string[]): string =>
    `<g transform="translate(${side * column} ${side * row})">${parts.join('')}</g>`;
  const label = (cell: Cell, text: string, size: number): string =>
    at(cell, [textAt(text, side / 2, side / 2, size)]);
  const square = (look: string): string => `<rect width="${side}" height="${side}" ${look}/>`;

  const squares = cells.map(({ cell, tile, chance }) => {
    const figure = typeof chance === 'number' ? kind.figure(chance, best) : undefined;
    const shade = figure?.shade ?? undefined;
    // Sand would pass for one of the warm shades.
    const covered = figure ? colours.paper : colours.covered;
    const plain = tile?.isOpen ? colours.open : covered;
    const ink = shade === heatColours.length - 1 ? '#fff' : colours.ink;
    return at(cell, [
      square(`fill="${shade === undefined ? plain : heatColours[shade]}" stroke="#16293a40"`),
      tile?.shape ? `<path d="${tile.shape[0]}" fill="${tile.shape[1]}"/>` : '',
      tile?.text ? textAt(tile.text, side / 2, side / 2, 20) : '',
      figure ? textAt(`${figure.percent}%`, side / 2, side / 2, 10, ink) : '',
    ]);
  });
  const margins = [
    ...Array.from({ length: width }, (_, column) =>
      label({ row: -1, column }, columnName(column), 11),
    ),
    ...Array.from({ length: height }, (_, row) => label({ row, column: -1 }, String(row + 1), 11)),
    ...(kind.margin?.(study, 'row') ?? []).map((text, row) =>
      label({ row, column: width }, text, 17),
    ),
    ...(kind.margin?.(study, 'column') ?? []).map((text, column) =>
      label({ row: height, column }, text, 17),
    ),
  ];
  const pointed = report?.advice.cell;
  const captions = [
    kind.caption(study),
    report?.advice.headline ?? '',
    report?.odds?.exact === false ? 'The odds are estimated.' : '',
  ].filter(Boolean);
  const across = Math.max(side * (width + 2), ...captions.map(({ length }) => 8 * length));
  const down = side * (height + 2) + 20 * captions.length + 10;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle">`,
    `<rect width="${across}" height="${down}" fill="${colours.paper}"/>`,
    `<g transform="translate(${(across - side * width) / 2} ${side})">`,
    ...squares,
    ...margins,
    pointed
      ? at(pointed, [square(`rx="7" fill="none" stroke="${colours.ink}" stroke-width="3"`)])
      : '',
    '</g>',
    ...captions.map((text, line) =>
      textAt(text, across / 2, side * (height + 2) + 20 * line + 10, 13),
    ),
    '</svg>\n',
  ].join('\n');
}
