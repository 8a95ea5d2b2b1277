import { backUp, moveToPostgres, withAdmin, type PlayerSummary } from '@gridops/server/admin';
import { formatScore, plural } from '@gridops/table';
import { drawColumns } from '../print/grid';
import { harmless, print } from '../print/output';

const day = (time: number): string => new Date(time).toISOString().slice(0, 10);

function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  print(drawColumns([head, ...rows.map((row) => row.map(harmless))]));
}

function printPlayers(found: readonly PlayerSummary[]): void {
  const row = ({ id, name, joinedAt, bannedAt }: PlayerSummary): string[] => [
    id,
    day(joinedAt),
    name,
    bannedAt === null ? '' : `banned ${day(bannedAt)}`,
  ];
  printTable(['Id', 'Joined', 'Name', ''], found.map(row));
}

export async function players(database: string, text: string | undefined): Promise<void> {
  const found = await withAdmin(database, (admin) => admin.players(text));
  if (found.length > 0) printPlayers(found);
  else print('No players found.');
}

export async function show(database: string, who: string): Promise<void> {
  const { keys, bests = [], ...player } = await withAdmin(database, (admin) => admin.show(who));
  printPlayers([player]);
  if (bests.length > 0) {
    print('');
    printTable(
      ['Game', 'Played', 'Preset', 'Best', 'Rank'],
      bests.map(({ game, finishedAt, preset, score, rank }) => [
        game,
        day(finishedAt),
        preset,
        formatScore(preset, score),
        String(rank),
      ]),
    );
  }
  if (keys.length > 0) {
    print('');
    printTable(
      ['SSH key', 'Added', 'Comment', ''],
      keys.map(({ fingerprint, addedAt, comment, pending }) => [
        fingerprint,
        day(addedAt),
        comment,
        pending ? 'not confirmed' : '',
      ]),
    );
  }
}

export async function rename(database: string, who: string, newName: string): Promise<void> {
  const [old, name] = await withAdmin(database, (admin) => admin.rename(who, newName));
  print(`${old} is now ${name}.`);
}

export async function ban(database: string, who: string): Promise<void> {
  print(`${await withAdmin(database, (admin) => admin.setBanned(who, true))} is banned.`);
}

export async function unban(database: string, who: string): Promise<void> {
  print(`${await withAdmin(database, (admin) => admin.setBanned(who, false))} is not banned.`);
}

export async function resetPassword(
  database: string,
  who: string,
  flags: { removeKeys?: boolean },
): Promise<void> {
  print(await withAdmin(database, (admin) => admin.resetPassword(who, flags)));
}

export async function removeScore(database: string, game: string): Promise<void> {
  print(`Removed a score of ${await withAdmin(database, (admin) => admin.removeScore(game))}.`);
}

export async function backup(database: string, file: string): Promise<void> {
  await backUp(database, file);
  print(harmless(`Backed up to ${file}.`));
}

export async function move(database: string, url: string): Promise<void> {
  const counts = await moveToPostgres(database, url);
  print(
    `Copied ${plural(counts.players, 'player')} and ${plural(counts.games, 'game')}. Now serve with that URL as the database.`,
  );
}
