/** What to tell a player who was logged in and no longer is. */
export const loginEndWords = {
  'logged-out': 'You were logged out in another tab.',
  'password-changed': 'You were logged out, because your password was changed.',
  'key-removed': 'You were logged out, because this key was removed from your account.',
  'account-deleted': 'You were logged out, because your account was deleted.',
  banned: 'You were logged out, because your account was banned from this server.',
  expired: 'Your login has ended.',
} as const;

export const calledOffWords = 'Neither side placed a fleet, so the game was called off.';

export const hostAwayWords = (host: string): string =>
  `${host} is away. The game can start once they are back.`;

export const noRematchWords = 'Your opponent’s account is closed, so there is no rematch.';

/** The command that reaches a server over SSH, given the host name in its URL. */
export const sshCommand = (hostname: string, port: number): string =>
  `ssh -p ${port} ${hostname.replace(/^\[|\]$/g, '')}`;
