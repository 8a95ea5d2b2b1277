import { createBoards } from '@gridops/board/screen';
import {
  failed,
  viewOf,
  type GameRecord,
  type Match,
  type Player,
  type ReviewedMove,
  type Viewer,
} from '@gridops/engine';
import {
  decidingMove,
  endWords,
  isMistake,
  largestScreenSide,
  ReplayTable,
  reviewSentence,
  studyOf,
  titleOf,
  traitsOf,
  verdictWords,
  type Snapshot,
} from '@gridops/table';
import {
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { advisor } from '../../kit/advisor';
import { OddsKey } from '../advice/OddsKey';
import { useOdds } from '../advice/useOdds';
import { layoutAddress, studyAddress } from '../play/analysis-address';
import { Button } from '../../kit/controls/Button';
import { Choice } from '../../kit/controls/fields';
import { Widget } from '../../kit/controls/Widget';
import { useAnnotations } from '../board/annotations';
import { useBoardSettings } from '../board/useBoardSettings';
import { Replayed } from './Replayed';
import { dealAddress } from '../levels/address';
import { FigureList } from '../play/FigureList';
import { GameLayout } from '../play/GameLayout';
import { ShareButton } from '../play/ShareButton';
import { useSnapshot } from '../board/useTable';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { navigate } from '../../kit/route';
import { noteVisit, visitNote } from '../../kit/visit';
import './review.css';
import { StepControls } from './StepControls';
import { Summary } from './Summary';
import { useVerdicts } from './useVerdicts';

interface Props {
  readonly record: GameRecord;
  readonly names?: readonly string[];
  /** Whose moves are reviewed first. */
  readonly viewer?: Player;
  /** Who is reading: one of its players, or by default a visitor. */
  readonly reader?: Viewer;
  /** Goes back to wherever the review was opened from. */
  readonly onClose?: () => void;
}

interface SideProps extends Props {
  readonly match: Match;
  readonly table: ReplayTable;
  readonly moves: readonly ReviewedMove[] | null;
  /** What to say while there are no verdicts. */
  readonly noVerdicts: string;
  readonly onViewer: (viewer: Player) => void;
}

/** A solo game's time, speed and the like. Two players' figures are too long for the panel. */
function Figures({ match, snapshot }: { match: Match; snapshot: Snapshot }): ReactNode {
  const view = useMemo(() => viewOf(match, 0), [match]);
  const figures = snapshot.seats.length === 1 ? endWords({ ...snapshot, view })?.figures : null;
  return figures && <FigureList figures={figures} />;
}

/** One player's moves. Each step shows the board as they saw it, with its odds and their choice. */
function Side({
  match,
  table,
  record,
  names,
  moves,
  noVerdicts,
  onViewer,
  onClose,
}: SideProps): ReactElement {
  const snapshot = useSnapshot(table);
  const { view, viewer, seats } = snapshot;
  // Until the verdicts are in, every action is a step.
  const stops = useMemo(
    () => [...(moves?.map(({ index }) => index) ?? record.actions.keys()), table.length],
    [moves, record, table],
  );
  const step = stops.findIndex((stop) => stop >= table.position);
  const stepped = useRef(false);
  const onStep = useCallback(
    (to: number) => {
      stepped.current = true;
      table.seek(stops[to]);
      noteVisit(`left-at-${viewer}`, String(table.position));
    },
    [table, stops, viewer],
  );
  // It opens where it was left, as by a reload, or else at the move that decided the game, unless
  // the reader set off before the verdicts came.
  useLayoutEffect(() => {
    const { position } = table;
    if (stepped.current) {
      table.seek(stops.find((stop) => stop >= position) ?? position);
      return;
    }
    table.seek(table.length);
    const left = visitNote(`left-at-${viewer}`);
    if (left !== undefined) table.seek(Number(left));
    else if (moves) table.seek(stops[decidingMove(moves, table.snapshot().view)]);
  }, [table, stops, moves, viewer]);
  const analyse = (): void => navigate(studyAddress(studyOf(view)));

  const { hasOdds } = traitsOf(view);
  const move = moves?.at(step);
  const moment = useMemo(() => ({ snapshot, move }), [snapshot, move]);
  const { shown, answer } = useOdds(
    moment,
    hasOdds && view.status === 'playing' ? view : null,
    (asked) => advisor.odds(asked),
  );
  const odds = answer && !failed(answer) ? answer.right : null;
  const ending = endWords(snapshot);
  const deal = useMemo(() => dealAddress(record) ?? layoutAddress(record), [record]);
  const settings = useBoardSettings(view);
  const annotations = useAnnotations({
    odds: odds?.cells,
    played: shown.move && [shown.move.cell],
    pointed: shown.move && isMistake(shown.move) ? [shown.move.best.cell] : [],
  });

  return (
    <GameLayout snapshot={snapshot}>
      <Widget
        create={() => createBoards(table)}
        state={{ snapshot: shown.snapshot, settings, annotations }}
      />
      <section className="card stack review-panel" aria-label="Review">
        <div className="panel-title">
          <p className="caption">
            {[titleOf(record), ...(names?.length === 1 ? names : [])].join(', ')}
          </p>
          <h1>Review</h1>
        </div>
        <StepControls step={step} last={stops.length - 1} onStep={onStep} />
        <div className="instructions" data-verdict={move?.verdict} aria-live="polite">
          <p className="caption">
            {move
              ? `Move ${step + 1} of ${stops.length - 1}: ${verdictWords[move.verdict]}`
              : (ending?.headline ?? 'Replay')}
          </p>
          {move
            ? reviewSentence(move)
            : moves
              ? (ending?.detail ?? 'The record stops here.')
              : noVerdicts}
        </div>
        {moves && moves.length > 0 && <Summary moves={moves} step={step} onStep={onStep} />}
        <Figures match={match} snapshot={snapshot} />
        {hasOdds && <OddsKey view={view} exact={odds?.exact ?? null} />}
        {seats.length > 1 && (
          <Choice
            label="Whose moves"
            options={seats.map(({ name }, player) => ({ value: String(player), label: name }))}
            value={String(viewer)}
            onChange={(player) => onViewer(player === '1' ? 1 : 0)}
          />
        )}
        <div className="actions">
          <Button icon="analyse" className="wide" onClick={analyse}>
            Analyse this position
          </Button>
          {onClose ? (
            <Button icon="back" onClick={onClose}>
              Back
            </Button>
          ) : (
            deal && (
              <a className="button primary" href={deal}>
                Play this board
              </a>
            )
          )}
          <ShareButton record={record} />
        </div>
      </section>
    </GameLayout>
  );
}

function WithVerdicts(props: Omit<SideProps, 'moves' | 'noVerdicts'>): ReactElement {
  const verdicts = useVerdicts(props.record);
  const { viewer } = props;
  const moves = useMemo(
    () =>
      verdicts && !failed(verdicts)
        ? verdicts.right.filter(({ player }) => player === viewer)
        : null,
    [verdicts, viewer],
  );
  const noVerdicts = verdicts && failed(verdicts) ? verdicts.left.message : 'Working out the odds…';
  return <Side key={viewer} {...props} moves={moves} noVerdicts={noVerdicts} />;
}

function isTooLarge({ config }: GameRecord): boolean {
  // The record is unchecked, and must be measured before the work of replaying it.
  const { width, height, board } = Object(config) as Partial<Record<string, unknown>>;
  const inner = Object(board) as Partial<Record<string, unknown>>;
  return [width, height, inner.width, inner.height].some(
    (side) => Number(side) > largestScreenSide,
  );
}

function MatchReview(props: Props & { readonly match: Match }): ReactElement {
  const { match, reader } = props;
  const [names] = useState(props.names);
  const [viewer, setViewer] = useState<Player>(() =>
    (visitNote('whose-moves') ?? String(props.viewer)) === '1' ? 1 : 0,
  );
  const onViewer = (player: Player): void => {
    noteVisit('whose-moves', String(player));
    setViewer(player);
  };
  const table = useMemo(
    () => new ReplayTable(match, viewer, names, reader),
    [match, viewer, names, reader],
  );
  const side = { ...props, table, viewer, onViewer };
  return traitsOf(match.record).hasOdds ? (
    <WithVerdicts {...side} />
  ) : (
    <Side {...side} moves={null} noVerdicts="Step through the marks as they were made." />
  );
}

/** Steps through any recorded game, with the odds and a verdict at each move. */
export default function Review(props: Props): ReactElement {
  return isTooLarge(props.record) ? (
    <ErrorPage
      title="This game is too large"
      message={`A screen shows boards of up to ${largestScreenSide} cells a side.`}
    />
  ) : (
    <Replayed record={props.record}>{(match) => <MatchReview {...props} match={match} />}</Replayed>
  );
}
