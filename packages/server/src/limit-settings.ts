import { settableLimits, type Limits } from './limits';

/** By the names that they are set by: `gamesPerPlayer` is `games-per-player`. */
const settable = new Map(
  Object.keys(settableLimits).map((key) => [key.replace(/[A-Z]/g, '-$&').toLowerCase(), key]),
);

/** What `none` stands for. It fits a 32-bit integer, and so any query or library. */
const unlimited = 2 ** 31 - 1;

/** Where a limit's range is not from 0 up. Node takes 0 connections for no limit. */
const ranges: Partial<Record<keyof Limits, readonly [least: number, most: number]>> = {
  ipv6Prefix: [1, 128],
  keptForAccounts: [0, 100],
  httpConnections: [1, unlimited],
};

function readSetting(setting: string): [keyof Limits, number] {
  const [name, ...rest] = setting.split('=').map((part) => part.trim());
  const limit = settable.get(name) as keyof Limits | undefined;
  if (!limit) {
    const names = [...settable.keys()].join(', ');
    throw new Error(`There is no limit ${JSON.stringify(name)}. Choose from: ${names}.`);
  }
  const [least, most] = ranges[limit] ?? [0, unlimited];
  const text = rest.join('=').replace(/[,_](?=\d{3})/g, '');
  const value = text === 'none' ? unlimited : /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return [limit, value];
  const range = most === unlimited ? `${least} up, or none` : `${least} to ${most}`;
  throw new Error(`The limit ${name} must be a whole number from ${range}.`);
}

/** Reads settings such as `games=50,000, pace=none`. What it throws has a message that is fit to show. */
export function readLimits(text: string): Partial<Limits> {
  const settings = text.replace(/\s*=\s*/g, '=').split(/\s+|,(?!\d)/);
  return Object.fromEntries(settings.filter(Boolean).map(readSetting));
}
