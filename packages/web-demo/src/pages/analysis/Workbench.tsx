import { orThrow, sameCell, type Cell } from '@gridops/engine';
import {
  editorOf,
  largestScreenSide,
  readStudy,
  studyQuery,
  type Finding,
  type Study,
} from '@gridops/table';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { OddsScale } from '../../game/advice/OddsKey';
import { Board } from '../../game/board/Board';
import { Button } from '../../kit/controls/Button';
import { useShortcuts } from '../../kit/useShortcuts';
import { FindingCard } from './FindingCard';
import { kindOf } from './kinds';
import { asking, Palette } from './Palette';
import { NumberSetting } from './Setting';
import { useFinding, type Reported } from './useReport';
import type { Editing } from './useTrail';

interface Props extends Omit<Editing, 'study'> {
  /** The study that edits apply to. */
  readonly study: Study;
  readonly shown: Reported;
  /** What the reader had to decide about the study. */
  readonly notes: readonly string[];
}

const working: Finding = {
  kind: 'plain',
  headline: 'Counting…',
  sentence: 'Working out the odds.',
};

/** The board with its palette, and beside it what the solver finds and the position's settings. */
export function Workbench({ study, shown, notes, change, undo, redo }: Props): ReactElement {
  const [editor, kind] = [editorOf(study), kindOf(study)];
  const size = editor.sizeOf(study);
  const brushes = kind.brushes(study);
  const [picked, setPicked] = useState(asking);
  const brush = brushes.some(({ name }) => name === picked) ? picked : asking;
  // The question outlives an edit, so that its proof can be watched as the clues change.
  const [question, setQuestion] = useState<{ game: Study['game']; cell: Cell }>();
  const asked = question?.game === shown.study.game ? question.cell : null;
  const isBlank = useMemo(
    () => studyQuery(study) === studyQuery(editor.cleared(study)),
    [study, editor],
  );
  const answer = useFinding(shown, asked);
  const finding = (answer === null ? shown.report?.advice : answer) ?? working;
  const diagram = useMemo(() => kindOf(shown.study).diagram(shown.study), [shown.study]);
  useShortcuts({ u: undo });
  // On a phone the answer is below the board.
  const spoken = useRef<HTMLDivElement>(null);
  const scrolledFor = useRef<Cell>(null);
  useEffect(() => {
    if (!answer || scrolledFor.current === asked) return;
    scrolledFor.current = asked;
    spoken.current?.scrollIntoView({ block: 'nearest' });
  }, [answer, asked]);

  // The board may be a moment behind a change of size.
  const isOnBoard = ({ row, column }: Cell): boolean => row < size.height && column < size.width;
  const onCell = (cell: Cell, secondary: boolean): void => {
    if (!isOnBoard(cell)) return;
    const name = secondary ? kind.secondary : brush;
    if (name === asking) setQuestion({ game: study.game, cell });
    else change(editor.paint(study, cell, editor.brushAt(study, cell) === name ? 'clear' : name));
  };
  const onType = (cell: Cell, key: string): boolean => {
    const typed = brushes.find(({ keys }) => keys.includes(key.toLowerCase()));
    if (!typed || !isOnBoard(cell)) return false;
    // A click that only placed the cursor for typing was no question.
    if (asked && sameCell(asked, cell)) setQuestion(undefined);
    change(editor.paint(study, cell, typed.name));
    // Rubbing out with Backspace or Delete stays on its cell.
    return key.length === 1;
  };
  const showExample = (): void => {
    change(orThrow(readStudy(new URLSearchParams(kind.example))));
    scrollTo(0, 0);
  };
  const { cell: pointed } = finding;
  const annotations = {
    odds: shown.report?.odds?.cells,
    pointed: pointed && !answer ? [pointed] : undefined,
    played: asked && answer !== null ? [asked] : undefined,
    proof: finding.clues,
    lines: finding.lines,
  };

  return (
    <>
      <Board
        {...diagram}
        annotations={annotations}
        head={<Palette brushes={brushes} chosen={brush} onChoose={setPicked} />}
        foot={
          <div className="cluster edits">
            <Button icon="undo" label="Undo" disabled={!undo} onClick={undo} />
            <Button icon="redo" label="Redo" disabled={!redo} onClick={redo} />
            <Button onClick={() => change(editor.cleared(study))}>Clear</Button>
          </div>
        }
        onCell={onCell}
        onType={onType}
      />
      <div className="stack">
        {isBlank && (
          <section className="card stack welcome">
            <h2>Stuck on a board?</h2>
            <p>Paste it, drop a file, or set it up here, to see where to play and why.</p>
            <Button onClick={showExample}>Show an example</Button>
          </section>
        )}
        <section className="card stack findings" aria-label="Findings">
          <div ref={spoken} aria-live="polite">
            <FindingCard finding={finding} />
          </div>
          {answer !== null && (
            <Button icon="back" onClick={() => setQuestion(undefined)}>
              Best move
            </Button>
          )}
          {[shown.report?.note, ...notes].map((note) => note && <p key={note}>{note}</p>)}
          <p className="muted">
            {brush === asking && 'Click a cell to ask why. '}
            {kind.help}
          </p>
          <OddsScale
            family={study.game}
            of={kind.hidden}
            exact={shown.report?.odds?.exact ?? null}
          />
        </section>
        <section className="card study-settings" aria-label="Settings">
          {(['width', 'height'] as const).map((side) => (
            <NumberSetting
              key={side}
              label={side === 'width' ? 'Width' : 'Height'}
              value={size[side]}
              least={1}
              most={largestScreenSide}
              onCommit={(length) => change(editor.resized(study, { ...size, [side]: length }))}
            />
          ))}
          {kind.settings(study, change)}
        </section>
      </div>
    </>
  );
}
