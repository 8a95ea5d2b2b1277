import type { Diagram } from '../core/diagram';
import { printable } from '../core/text';
import { drawBoard, placed, type Block, type Overlays } from './board';
import { withDefaults, type Colours } from './colours';
import { rounded } from './lettering';
import { filled, stroked } from './symbols';

interface Contents extends Overlays {
  readonly title?: string;
  readonly caption?: string;
  /** The lengths of ships to list under the board. */
  readonly lengths?: readonly number[];
  readonly colours?: Partial<Colours>;
}

const margin = 16;
const gap = 12;
const narrowestWords = 280;
const fleetCell = 18;

/** Some renderers know no generic family, so each system's usual one is named. */
const fonts = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";

/** XML has no way to write U+FFFE and U+FFFF. */
const escaped = (text: string): string =>
  printable(text)
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD')
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** With no font to measure, lines are broken by the width of an average letter. */
function drawWords(text: string, width: number, size: number, look: string): Block {
  const lines = text.split(/\r?\n/).flatMap((line) => {
    const letter = /[\u2E80-\u{10FFFF}]/u.test(line) ? 1.1 : /\p{Ll}/u.test(line) ? 0.54 : 0.75;
    const most = Math.ceil(width / (letter * size));
    return line.match(new RegExp(`\\S.{0,${most - 1}}(?!\\S)|\\S{${most}}`, 'gsu')) ?? [];
  });
  const texts = lines.map(
    (line, at) =>
      `<text x="${width / 2}" y="${rounded(size * (1.4 * at + 1))}" font-size="${size}" ${look}>${escaped(line.trimEnd())}</text>`,
  );
  return { width, height: 1.4 * size * lines.length, markup: texts.join('\n') };
}

/** Ships to cross off, in as many rows as they need. */
function drawFleet(lengths: readonly number[], room: number, { ink, paper }: Colours): Block {
  let [x, y, width] = [0, 0, 0];
  const ships = lengths.map((length) => {
    if (x > 0 && x + fleetCell * length > room) [x, y] = [0, y + fleetCell + 4];
    const joints = Array.from({ length: length - 1 }, (_, at) => `M${fleetCell * (at + 1)} 0v18`);
    const hull = stroked(`M9 9h${fleetCell * (length - 1) || 0.01}`, ink, 15);
    const ship = placed(x, y, hull + stroked(joints.join(''), paper, 1.5));
    width = Math.max(width, x + fleetCell * length);
    x += fleetCell * length + 8;
    return ship;
  });
  return { width, height: y + fleetCell, markup: ships.join('\n') };
}

/**
 * A diagram as an SVG document. It has no ids or styles, so any number of them can share a page.
 *
 * @param frame - Its size and place as attributes, if not its own size in pixels.
 */
export function drawPicture(diagram: Diagram, contents: Contents, frame?: string): string {
  const { title = '', caption = '', lengths = [], colours: given } = contents;
  const colours = withDefaults(given);
  const board = drawBoard(diagram, contents, colours);
  const room = Math.max(board.width, title || caption ? narrowestWords : 0);
  const words = `fill="${colours.ink}" font-family="${fonts}" text-anchor="middle"`;
  const blocks = [
    drawWords(title, room, 18, `font-weight="bold" ${words}`),
    board,
    drawFleet(lengths, board.width - 3 * margin, colours),
    drawWords(caption, room, 12, words),
  ].filter(({ markup }) => markup !== '');

  const width = room + 2 * margin;
  let y = margin;
  const parts = blocks.map((block) => {
    const part = placed((width - block.width) / 2, y, block.markup);
    y += block.height + gap;
    return part;
  });
  const height = Math.ceil(y - gap + margin);
  const size = frame ?? `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    filled(`M0 0H${width}V${height}H0z`, colours.paper),
    ...parts,
    '</svg>',
  ].join('\n');
}
