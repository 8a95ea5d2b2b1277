/** What a write tells every process that serves the database, the writer included. */
export type Announcement =
  /** A game has this many entries in its journal. */
  | { readonly type: 'moved'; readonly game: string; readonly count: number }
  /** Something else about a game changed: a seat, who is present, a rematch. */
  | { readonly type: 'game'; readonly game: string }
  /** A game's listing changed: for everyone if it is listed, and otherwise for its players. */
  | {
      readonly type: 'lobby';
      readonly listed: boolean;
      readonly owners: readonly string[] | 'everyone';
    }
  /** One of a player's browser sessions has ended, or with `null` all of them, by a change of password. */
  | { readonly type: 'signed-out'; readonly player: string; readonly session: string | null }
  | { readonly type: 'key-removed'; readonly player: string; readonly fingerprint: string }
  | { readonly type: 'deleted'; readonly player: string }
  /** The server's owner has changed an account, so every connection of its must close. */
  | {
      readonly type: 'dismissed';
      readonly player: string;
      readonly reason: 'banned' | 'password-changed' | 'renamed';
    }
  /** Announcements may have been lost, so everything held in memory must be read again. */
  | { readonly type: 'resync' };

export type Announce = (announcement: Announcement) => void;
