export { Client, type ClientState, type Dial, type Link, type LinkListener } from './client';
export type {
  Activity,
  Listing,
  LoginEnd,
  Notice,
  OnlineSeat,
  Refusal,
  RematchOffer,
  Room,
  Standing,
} from './notices';
export { duelTerms, gamesForTwo, offerForm, setupOf, sortListings } from './offers';
export { applyPatch, diff, type Patch } from './patch';
export type { RemoteGame } from './remote-game';
export { requestSchema, type Offer, type Request } from './requests';
export {
  passwordLength,
  type AccountDetails,
  type Credentials,
  type Me,
  type Member,
  type PlayedGame,
  type Profile,
  type Progress,
  type Replay,
  type Leaderboard,
  type LeaderboardEntry,
  type SshKey,
} from './api';
