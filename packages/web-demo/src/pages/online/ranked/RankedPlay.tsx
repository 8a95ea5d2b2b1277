import { failed, type RankedPreset } from '@gridops/engine';
import { isTiming, type Level, type RemoteGame } from '@gridops/table';
import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';
import { Button } from '../../../kit/controls/Button';
import { Switch } from '../../../kit/controls/fields';
import { offerWayBack } from '../../../game/local/way-back';
import { addressOf } from '../../../game/levels/address';
import { LocalPlay } from '../../../game/local/LocalPlay';
import { GameScreen } from '../../../game/play/GameScreen';
import { navigate, useRoute } from '../../../kit/route';
import { savedStore } from '../../../kit/storage';
import { useStore } from '../../../kit/store';
import { noteVisit } from '../../../kit/visit';
import { OwnRanks } from '../scores/OwnRanks';
import { PageRow } from '../bar/PageRow';
import { useDelayed } from '../../../kit/useDelayed';
import { loadedOffline } from '../server/me';
import { fetchProgress } from '../server/progress';
import { client, useClientState } from '../server/session';
import { useRemoteGame, useRoom } from '../server/useRemoteGame';
import { Spinner } from '../../../kit/controls/Spinner';
import { deal, keyOf, resumeOrDeal, setAside, takeBack } from './dealing';
import { Failure } from '../server/Fetched';

const wantsRanked = savedStore('ranked', v.boolean(), true);

interface Props {
  readonly level: Level;
  readonly preset: RankedPreset;
}

function RankedSwitch(): ReactElement {
  const ranked = useStore(wantsRanked);
  return (
    <section className="card" aria-label="Ranking">
      <Switch
        label="Ranked play"
        detail={ranked ? 'Dealt and timed by the server' : 'Off: no game reaches a leaderboard'}
        on={ranked}
        onChange={wantsRanked.set}
      />
    </section>
  );
}

function RanksAfterGame({ game, preset }: { game: RemoteGame; preset: RankedPreset }): ReactNode {
  const { view, unranked } = useRoom(game);
  const scored = view?.over && view.score !== null && !unranked;
  // A better game may have been played elsewhere since this page connected.
  useEffect(() => {
    if (scored) void fetchProgress();
  }, [scored]);
  return scored && <OwnRanks preset={preset} game={game.id} />;
}

/** Milliseconds that a page with no network waits for a deal. */
const offlineWait = 2000;

function Dealing({ onOffline }: { onOffline: () => void }): ReactElement {
  const { connected } = useClientState();
  const isOffline = useDelayed(
    !connected && (loadedOffline.get() || !navigator.onLine),
    offlineWait,
  );
  useEffect(() => {
    if (isOffline) onOffline();
  }, [isOffline, onOffline]);
  return <Spinner>The server is dealing…</Spinner>;
}

/** The server's return interrupts no game: the player chooses when to go back to it. */
function OfflineNote({ onReturn }: { onReturn: () => void }): ReactElement {
  const { connected } = useClientState();
  return (
    <section className="card stack" aria-label="Ranking">
      <p>This game was dealt without the server, so it reaches no leaderboard.</p>
      {connected && <Button onClick={onReturn}>Back to ranked play</Button>}
    </section>
  );
}

function ServerPlay({ level, preset, onOffline }: Props & { onOffline: () => void }): ReactElement {
  const { game, opening, replace } = useRemoteGame(() => resumeOrDeal(preset));
  const slow = useDelayed(opening, 200);
  const route = useRoute();
  useLayoutEffect(() => {
    if (game && !failed(game)) noteVisit(keyOf(preset), game.right.id);
  }, [game, preset, route]);

  if (!game || failed(game)) {
    return (
      <div className="game-layout">
        <section className="card stack undealt">
          <h1 className="visually-hidden">Ranked game</h1>
          {game ? (
            <Failure
              message={game.left.message}
              onRetry={() => replace(() => resumeOrDeal(preset))}
            />
          ) : (
            <Dealing onOffline={onOffline} />
          )}
        </section>
        <RankedSwitch />
      </div>
    );
  }

  const table = game.right;
  const goBack = (): void => {
    takeBack(preset, table.id);
    // The player may have left this page since.
    navigate(addressOf(level));
    replace(() => client().open(table.id));
  };
  const again = (): void => {
    const { view, pending, unranked } = table.snapshot();
    // An untouched board is as good as a new one, unless its timer is running.
    const isUntouched = table.room().lastMove === 0 && pending.length === 0;
    if (!view.over && !unranked && isUntouched && !isTiming(view)) return;
    replace(async () => {
      const next = await deal(preset);
      if (view.over || failed(next)) return next;
      setAside(preset, table.id);
      offerWayBack(goBack);
      return next;
    });
  };
  return (
    <>
      <GameScreen table={table} level={level} onAgain={again} online>
        <RanksAfterGame game={table} preset={preset} />
        <RankedSwitch />
      </GameScreen>
      {slow && <PageRow icon="dice" title="The server is dealing…" />}
    </>
  );
}

/** A member's game of a preset that has a leaderboard. The server deals it, unless they choose otherwise. */
export function RankedPlay(props: Props): ReactElement {
  const [offline, setOffline] = useState(false);
  return useStore(wantsRanked) && !offline ? (
    <ServerPlay {...props} onOffline={() => setOffline(true)} />
  ) : (
    <LocalPlay level={props.level}>
      {offline ? <OfflineNote onReturn={() => setOffline(false)} /> : <RankedSwitch />}
    </LocalPlay>
  );
}
