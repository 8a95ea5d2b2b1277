import type { Command } from 'commander';
import { databaseFile } from './home';
import { databaseOption } from './options';

/** Adds `gridops admin`, whose code is loaded only when one of its commands runs. */
export function addAdmin(parent: Command): void {
  const admin = parent
    .command('admin')
    .description('look after a server’s players and database, while it runs')
    .addOption(databaseOption())
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      'after',
      '\nExamples:\n  gridops admin players ada\n  gridops admin ban Ada\n  gridops admin backup gridops-backup.db',
    );
  const database = (): string => admin.opts<{ database?: string }>().database || databaseFile();
  const load = (): Promise<typeof import('./commands/admin')> => import('./commands/admin');
  const add = (usage: string, description: string): Command =>
    admin.command(usage).description(description);

  add('players [text]', 'list the players, or find those with such a name').action(
    async (text: string | undefined) => (await load()).players(database(), text),
  );
  add('show <player>', 'show a player, by name or id, with their bests and keys').action(
    async (who: string) => (await load()).show(database(), who),
  );
  add('rename <player> <name>', 'give a player another name').action(
    async (who: string, name: string) => (await load()).rename(database(), who, name),
  );
  add('ban <player>', 'shut a player out, and take them off the leaderboards').action(
    async (who: string) => (await load()).setBanned(database(), who, true),
  );
  add('unban <player>', 'let a player back in, with their scores').action(async (who: string) =>
    (await load()).setBanned(database(), who, false),
  );
  add('reset-password <player>', 'end a player’s logins, and print a new password')
    .option('--remove-keys', 'remove their SSH keys too')
    .action(async (who: string, flags: { removeKeys?: boolean }) =>
      (await load()).resetPassword(database(), who, flags),
    );
  add('remove-score <game>', 'take a game off the leaderboards').action(async (game: string) =>
    (await load()).removeScore(database(), game),
  );
  add('backup <file>', 'copy a SQLite database to a new file').action(async (file: string) =>
    (await load()).backup(database(), file),
  );
  add('move-to <url>', 'copy a stopped server’s SQLite file into PostgreSQL').action(
    async (url: string) => (await load()).move(database(), url),
  );
}
