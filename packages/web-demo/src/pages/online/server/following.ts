import { setups } from '@gridops/engine';
import { nearAndFar, traitsOf, type Activity, type Listing } from '@gridops/table';
import { whenFree } from '../../../game/play/undisturbed';
import { notify } from '../../../kit/controls/notices';
import { gameAddress } from '../../../kit/addresses';
import { navigate, parseRoute } from '../../../kit/route';
import { playCue } from '../../../kit/sound/cues';
import { client } from './session';
import { markUnseen, trackOffers } from './unseen';

/** Whether a game can be lost by looking away: a person is waiting, or a chess clock runs. */
export function isLive({ offer, seats }: Listing): boolean {
  const people = seats.filter(({ computer }) => !computer);
  return people.length > 1 || traitsOf(setups[offer.preset]).hasClock;
}

export const opponentIn = ({ seats, seat }: Listing): string =>
  seats[nearAndFar(seat ?? 'spectator')[1]].name;

/** The games and rematches that the player offers. */
export function ownOffersIn({ offers, rematches }: Activity): Listing[] {
  return [...offers, ...rematches.filter(({ askedBy, seat }) => askedBy === seat)];
}

const newIn = <Item extends Listing>(list: readonly Item[], old: readonly Listing[]): Item[] =>
  list.filter(({ id }) => !old.some((listing) => listing.id === id));

function react(before: Activity, now: Activity): void {
  const started = newIn(now.games, before.games).filter(isLive).at(0);
  if (started) {
    if (before.offers.length + before.rematches.length === 0) return;
    playCue('ping');
    if (parseRoute(location.hash).path[0] !== 'game')
      notify(`Your game against ${opponentIn(started)} has begun.`);
    whenFree(() => navigate(gameAddress(started.id)));
    return;
  }
  if (newIn(now.rematches, before.rematches).some(({ askedBy, seat }) => askedBy !== seat))
    playCue('ping');
  const ended = newIn(before.rematches, now.rematches).at(0);
  if (ended) notify(`The rematch against ${opponentIn(ended)} is off.`);
}

/** Listens to what the player has going on, and takes them to a game that they were waiting for. */
export function followActivity(): () => void {
  let last: { activity: Activity; name: string | null } | undefined;
  const stopWatching = client().watchActivity();
  const unsubscribe = client().subscribe(() => {
    const { activity, name } = client().state();
    if (!activity || activity === last?.activity) return;
    const before = last;
    last = { activity, name };
    for (const { id } of newIn(activity.games, before?.activity.games ?? []).filter(isLive))
      markUnseen(id);
    trackOffers(ownOffersIn(activity));
    // After a login or a logout the lists are another player's, and nothing in them is news.
    if (before?.name === name) react(before.activity, activity);
  });
  return () => {
    unsubscribe();
    stopWatching();
  };
}
