import type * as commands from './commands/admin';
import { databaseFile } from './home';
import { databaseOption, type GridopsCommand } from './options';

/** Adds `gridops admin`, whose code is loaded only when one of its commands runs. */
export function addAdmin(parent: GridopsCommand): void {
  const admin = parent
    .command('admin')
    .description('look after a server’s players and database, while it runs')
    .addOption(databaseOption())
    .configureHelp({ showGlobalOptions: true })
    .examples(
      'gridops admin players ada',
      'gridops admin ban Ada',
      'gridops admin backup gridops-backup.db',
    );
  const database = (): string => admin.opts<{ database?: string }>().database || databaseFile();
  const add = (usage: string, run: keyof typeof commands, description: string): GridopsCommand =>
    admin
      .command(usage)
      .description(description)
      .runs(async () => {
        const command: (database: string, ...given: never[]) => Promise<void> = (
          await import('./commands/admin')
        )[run];
        return (...given) => command(database(), ...given);
      });

  add('players [text]', 'players', 'list the players, or find those with such a name');
  add('show <player>', 'show', 'show a player, by name or id, with their bests and keys');
  add('rename <player> <name>', 'rename', 'give a player another name');
  add('ban <player>', 'ban', 'shut a player out, and take them off the leaderboards');
  add('unban <player>', 'unban', 'let a player back in, with their scores');
  add(
    'reset-password <player>',
    'resetPassword',
    'end a player’s logins, and print a new password',
  ).option('--remove-keys', 'remove their SSH keys too');
  add('remove-score <game>', 'removeScore', 'take a game off the leaderboards');
  add('backup <file>', 'backup', 'copy a SQLite database to a new file');
  add('move-to <url>', 'move', 'copy a stopped server’s SQLite file into PostgreSQL');
}
