import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where data lives: `GRIDOPS_HOME`, or else the system's per-user data folder. It may not exist yet. */
function dataFolder(): string {
  const chosen = process.env.GRIDOPS_HOME;
  return chosen ? resolve(chosen) : envPaths('gridops', { suffix: '' }).data;
}

export const databaseFile = (): string => join(dataFolder(), 'gridops.db');

export const hostKeyFile = (): string => join(dataFolder(), 'ssh_host_ed25519_key');
