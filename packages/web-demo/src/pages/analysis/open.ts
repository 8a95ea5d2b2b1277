import {
  cellName,
  fail,
  failed,
  fromShareCode,
  limits,
  startMatch,
  succeed,
  toShareCode,
  type GameRecord,
  type Result,
} from '@gridops/engine';
import { readAny, type Found } from '@gridops/engine/formats';
import {
  bombCountIn,
  fleetWords,
  largestScreenSide,
  readStudy,
  shipStudy,
  type Study,
} from '@gridops/table';
import { analysisAddress } from '../../kit/addresses';

/** What a paste or a file leads to: a study for this screen, or another page. */
export type Opened = { readonly notes: readonly string[] } & (
  { readonly study: Study } | { readonly address: string }
);

function pageOf(
  section: string,
  record: GameRecord,
  query: Record<string, string>,
  notes: readonly string[] = [],
): Result<Opened> {
  const code = toShareCode(record);
  if (failed(code)) return code;
  const address = `#/${section}/${code.right}?${new URLSearchParams(query)}`;
  return succeed({ address: address.replace(/\?$/, ''), notes });
}

function openedFrom(found: Found): Result<Opened> {
  switch (found.kind) {
    case 'position': {
      if (found.game === 'battleship')
        return succeed({ study: shipStudy(found.position), notes: [fleetWords(found.position)] });
      const { game, position, flags, notes } = found;
      return succeed({ study: { game, position, flags }, notes });
    }
    case 'layout': {
      const { config, start } = found;
      if (Math.max(config.width, config.height) > largestScreenSide)
        return fail(
          'too-large',
          `A screen shows boards of up to ${largestScreenSide} cells a side.`,
        );
      const match = startMatch({ game: 'minesweeper', config }, 'layout');
      return failed(match)
        ? match
        : pageOf('layout', match.right.record, start ? { start: cellName(start) } : {});
    }
    case 'replay':
      return pageOf(
        'replay',
        found.record,
        found.player ? { name: found.player } : {},
        found.notes,
      );
    case 'record':
      return pageOf('replay', found.record, {});
  }
}

/** The study in this screen's own link, or the game in a replay's link or a share code. */
function openedFromLink(text: string): Result<Opened> | undefined {
  const query = new RegExp(`${analysisAddress}\\?([^\\s<>"'\`)]*)`).exec(text)?.[1];
  if (query !== undefined) {
    const study = readStudy(new URLSearchParams(query));
    return failed(study) ? study : succeed({ study: study.right, notes: [] });
  }
  const record = fromShareCode(/[\w-]{40,}/.exec(text)?.[0] ?? '');
  return failed(record)
    ? undefined
    : pageOf(text.includes('#/layout/') ? 'layout' : 'replay', record.right, {});
}

/** Reads whatever was pasted, dropped or picked. `bombs` is the count that a position's text may lack. */
export async function open(source: string | File, bombs?: string): Promise<Result<Opened>> {
  const mines = bombs === undefined ? succeed(undefined) : bombCountIn(bombs);
  if (failed(mines)) return fail(mines.left.code, mines.left.message, 'mines');
  if (typeof source !== 'string' && source.size > limits.fileBytes)
    return fail('too-large', `A file may be at most ${limits.fileBytes / 2 ** 20} MiB.`);
  const input = typeof source === 'string' ? source : await source.arrayBuffer().catch(() => null);
  if (input === null) return fail('invalid-position', 'This could not be read as a file.');
  const linked = typeof input === 'string' ? openedFromLink(input) : undefined;
  if (linked) return linked;
  const found = readAny(input, { mines: mines.right });
  return failed(found) ? found : openedFrom(found.right);
}
