import {
  advance,
  orThrow,
  startMatch,
  viewOf,
  type AnyView,
  type GameRecord,
  type Viewer,
} from '@gridops/engine';
import { applyPatch, type Notice, type Room } from '@gridops/table';
import { expect, type Page } from '@playwright/test';
import { framesOf } from './fixtures.ts';

/** Every view that the rules gave a viewer in the course of a game. */
function viewsDue(record: GameRecord, viewer: Viewer): AnyView[] {
  let match = orThrow(startMatch(record, record.seed));
  const views = [viewOf(match, viewer)];
  for (const action of record.actions) {
    ({ match } = orThrow(advance(match, action)));
    views.push(viewOf(match, viewer));
  }
  return views;
}

/** Judges a view without asking the engine, which could itself be the one to leak. */
function expectHidden(view: AnyView, viewer: Viewer): void {
  const theirs = ([0, 1] as const).filter((player) => player !== viewer);
  if (view.game === 'duel') {
    for (const player of theirs)
      expect(view.sides[player].board.flat().filter(({ kind }) => kind !== 'covered')).toEqual([]);
  }
  // A player's ships are on the board that the other fires at.
  if (view.game === 'versus')
    for (const player of theirs) expect(view.targets[1 - player].fleet).toBeNull();
}

/**
 * Goes through the frames that a page received of the game that it has just seen end. Until the last
 * move, none may hold the seed, the record, a bomb, or anything of the other side's board.
 */
export function expectNoSecretsEarly(page: Page, viewer: Viewer): void {
  const rooms = new Map<string, Room>();
  const heard = framesOf(page).map((text) => {
    const notice: Notice = JSON.parse(text);
    let room: Room | undefined;
    if (notice.type === 'game') room = notice.room;
    if (notice.type === 'change') room = applyPatch(rooms.get(notice.game), notice.patch);
    if (room) rooms.set(room.id, room);
    return { text, notice, room };
  });
  const { id, record } = heard.findLast(({ room }) => room?.view?.over).room;
  const end = heard.findIndex(({ room }) => room?.id === id && room.view?.over);
  // The same search does find the seed once it is due.
  expect(heard[end].text).toContain(record.seed);

  const early = heard.slice(0, end);
  for (const { text, notice, room } of early) {
    expect(text).not.toContain(record.seed);
    // An earlier game that was given up rightly shows its own bombs.
    if (room?.id !== id && room?.view?.over) continue;
    expect(text).not.toMatch(/"layout"|"(mine|exploded|wrong-flag)"/);
    if (notice.type === 'change' && room.view?.game === 'duel')
      expect(JSON.stringify(notice.events)).not.toMatch(/row|column/);
  }
  const due = viewsDue(record, viewer).map((view) => JSON.parse(JSON.stringify(view)));
  const shown = early.flatMap(({ room }) => (room?.id === id && room.view ? room : []));
  expect(shown.length).toBeGreaterThan(0);
  for (const room of shown) {
    expect(room).toMatchObject({ viewer, record: null });
    expectHidden(room.view, viewer);
    expect(due).toContainEqual(room.view);
  }
}
