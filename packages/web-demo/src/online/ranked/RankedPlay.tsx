import { failed, type RankedPreset } from '@gridops/engine';
import type { RemoteGame } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import * as v from 'valibot';
import { Button } from '../../design/Button';
import { Switch } from '../../design/fields';
import type { Level } from '../../levels/level';
import { LocalPlay } from '../../levels/LocalPlay';
import { GameScreen } from '../../play/GameScreen';
import { savedStore } from '../../storage/saved';
import { useStore } from '../../storage/store';
import { Placings } from '../scores/Placings';
import { LinkSignal, useLasting } from '../server/LinkSignal';
import { useRemoteGame, useRoom } from '../server/useRemoteGame';
import { Sounding } from '../Sounding';
import { deal, resumeOrDeal } from './dealing';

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
        detail={ranked ? 'Dealt and timed by the server' : 'Off: no game reaches a scoreboard'}
        on={ranked}
        onChange={wantsRanked.set}
      />
    </section>
  );
}

function Standing({ game, preset }: { game: RemoteGame; preset: RankedPreset }): ReactNode {
  const { view, unranked } = useRoom(game);
  const scored = view?.over && view.score !== null && !unranked;
  return scored && <Placings preset={preset} game={game.id} />;
}

function DealtPlay({ level, preset }: Props): ReactElement {
  const { game, opening, replace } = useRemoteGame(() => resumeOrDeal(preset));
  const slow = useLasting(opening, 200);

  if (!game || failed(game)) {
    return (
      <div className="desk">
        <section className="card stack undealt">
          <h1 className="unseen">Ranked game</h1>
          {game ? (
            <div className="vacant">
              <p className="fault" role="alert">
                {game.left.message}
              </p>
              <Button icon="again" onClick={() => replace(() => resumeOrDeal(preset))}>
                Try again
              </Button>
            </div>
          ) : (
            <Sounding>The server is dealing…</Sounding>
          )}
        </section>
        <RankedSwitch />
        <LinkSignal />
      </div>
    );
  }

  const table = game.right;
  const again = (): void => {
    const { view, pending, unranked } = table.snapshot();
    // An untouched board is as good as a new one.
    if (!view.over && !unranked && table.room().lastMove === 0 && pending.length === 0) return;
    replace(async () => {
      const next = await deal(preset);
      // Closed first, so that the screen does not announce a defeat.
      table.close();
      if (!view.over) void table.send({ type: 'resign' });
      return next;
    });
  };
  return (
    <>
      <GameScreen table={table} level={level} onAgain={again} online>
        <Standing game={table} preset={preset} />
        <RankedSwitch />
      </GameScreen>
      <LinkSignal>{slow && 'The server is dealing…'}</LinkSignal>
    </>
  );
}

/** A member's game of a preset that has a scoreboard. The server deals it, unless they choose otherwise. */
export function RankedPlay(props: Props): ReactElement {
  return useStore(wantsRanked) ? (
    <DealtPlay {...props} />
  ) : (
    <LocalPlay level={props.level}>
      <RankedSwitch />
    </LocalPlay>
  );
}
