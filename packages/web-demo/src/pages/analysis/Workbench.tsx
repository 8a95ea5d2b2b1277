import { failed, orThrow, sameCell, type Cell } from '@gridops/engine';
import { editorOf, readStudy, studyQuery, type Finding, type Study } from '@gridops/table';
import { useMemo, useState, type ReactElement } from 'react';
import { OddsScale } from '../../game/advice/OddsKey';
import { Board } from '../../game/board/Board';
import { Button } from '../../kit/controls/Button';
import { notify } from '../../kit/controls/notices';
import { useShortcuts } from '../../kit/useShortcuts';
import { Comparison, FindingCard } from './FindingCard';
import { kindOf } from './kinds';
import { asking, Palette } from './Palette';
import { StudySettings } from './StudySettings';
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
  const diagram = useMemo(() => kindOf(shown.study).diagram(shown.study, shown.report), [shown]);
  useShortcuts({ u: undo });

  // The board may be a moment behind a change of size.
  const isOnBoard = ({ row, column }: Cell): boolean => row < size.height && column < size.width;
  const paint = (cell: Cell, name: string): void => {
    const painted = editor.paint(study, cell, name);
    const done = failed(painted) ? painted : change(painted.right);
    if (failed(done)) notify(done.left.message);
  };
  const onCell = (cell: Cell, secondary: boolean): void => {
    if (!isOnBoard(cell)) return;
    const name = secondary ? kind.secondary : brush;
    if (name === asking) setQuestion({ game: study.game, cell });
    else paint(cell, editor.brushAt(study, cell) === name ? 'clear' : name);
  };
  const onType = (cell: Cell, key: string): boolean => {
    const typed = brushes.find(({ keys }) => keys.includes(key.toLowerCase()));
    // A key that went unheeded would shift all that follows it.
    if (!typed && /^[^\su]$/i.test(key)) notify(`There is no mark for ${key}.`);
    if (!typed || !isOnBoard(cell)) return false;
    // A click that only placed the cursor for typing was no question.
    if (asked && sameCell(asked, cell)) setQuestion(undefined);
    paint(cell, typed.name);
    // Rubbing out with Backspace or Delete stays on its cell.
    return key.length === 1;
  };
  const showExample = (): void => {
    change(orThrow(readStudy(new URLSearchParams(kind.example))));
    scrollTo(0, 0);
  };
  const { cell: pointed } = finding;
  const annotations = {
    odds: shown.report?.solution ? undefined : shown.report?.odds?.cells,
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
      <div className="stack analysis-side">
        {isBlank && (
          <section className="card stack welcome">
            <h2>Stuck on a board?</h2>
            <p>Paste it, drop a file, or set it up here, to see where to play and why.</p>
            <Button onClick={showExample}>Show an example</Button>
          </section>
        )}
        <section className="stack findings" aria-label="Findings">
          <div className="card verdict" data-pinned={!isBlank || answer !== null || undefined}>
            <FindingCard finding={finding} />
            {answer !== null && (
              <Button icon="back" onClick={() => setQuestion(undefined)}>
                Best move
              </Button>
            )}
          </div>
          <div className="card stack remarks">
            <Comparison finding={finding} />
            {[shown.report?.note, ...notes].map((note) => note && <p key={note}>{note}</p>)}
            <p className="muted">
              {brush === asking && 'Click a cell to ask why. '}
              {kind.help}
            </p>
            <OddsScale
              family={kind.family}
              of={kind.hidden}
              exact={shown.report?.odds?.exact ?? null}
            />
          </div>
        </section>
        <StudySettings study={study} change={change} />
      </div>
    </>
  );
}
