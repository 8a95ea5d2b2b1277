import { failed, fromShareCode, type Result } from '@gridops/engine';
import { drillGrades, type DrillGrade } from '@gridops/engine/minesweeper';
import { freshSeed, type PosedDrill } from '@gridops/table';
import {
  useCallback,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { advisor } from '../../kit/advisor';
import { Spinner } from '../../kit/controls/Spinner';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { navigate, type Route } from '../../kit/route';
import { useStore } from '../../kit/store';
import { drillAddress, lessonAddress, type SeededDrill } from '../../kit/drill-addresses';
import { DrillScreen, type DrillProps } from './DrillScreen';
import { Ladder } from './Ladder';
import { Lesson } from './Lesson';
import { isNewcomer, practice, waitingDrill } from '../../saved/drills/practice';
import { useAsked } from '../../kit/useAsked';
import './drills.css';

type Posed = Result<PosedDrill | null>;

/** The waiting drill, which is made while the player reads the last one's proof. */
let prepared: { readonly address: string; readonly posed: Posed } | undefined;

function Posing({ posed, ...rest }: { posed?: Posed } & Omit<DrillProps, 'drill'>): ReactElement {
  if (!posed) return <Spinner>Finding a position…</Spinner>;
  if (failed(posed)) return <ErrorPage title="There is no drill" message={posed.left.message} />;
  if (posed.right) return <DrillScreen drill={posed.right} {...rest} />;
  return <ErrorPage title="There is no drill" message="No needless risk lost that game." />;
}

function FromSeed({ grade, seed }: SeededDrill): ReactElement {
  const address = drillAddress({ grade, seed });
  const [ready] = useState(prepared?.address === address ? prepared.posed : undefined);
  const ask = useCallback(() => advisor.drill({ grade, seed }), [grade, seed]);
  const posed = useAsked(ready ? null : ask);

  const { next } = useStore(practice);
  useEffect(() => {
    if (!next || [address, prepared?.address].includes(drillAddress(next))) return;
    void advisor.drill(next).then((made) => {
      if (!failed(made)) prepared = { address: drillAddress(next), posed: made };
    });
  }, [next, address]);

  return (
    <>
      <Ladder />
      <Posing posed={ready ?? posed} seeded={{ grade, seed }} />
    </>
  );
}

function FromLoss({ code }: { code: string }): ReactElement {
  const record = useMemo(() => fromShareCode(code), [code]);
  const ask = useCallback(
    async (): Promise<Posed> => (failed(record) ? record : advisor.drill(record.right)),
    [record],
  );
  const digs = failed(record)
    ? []
    : record.right.actions.flatMap((action) =>
        action.type === 'reveal' || action.type === 'chord' ? action.cell : [],
      );
  return <Posing posed={useAsked(ask)} lostAt={digs.at(-1)} />;
}

/** Gives an address that names no drill one that does. A newcomer begins with the guided steps. */
function Redirect({ grade }: { grade?: DrillGrade }): ReactNode {
  useEffect(() => {
    const isNew = !grade && isNewcomer(practice.get());
    const address = isNew
      ? lessonAddress
      : drillAddress(grade ? { grade, seed: freshSeed() } : waitingDrill());
    navigate(address, { replace: true });
  }, [grade]);
  return null;
}

export default function DrillsPage({ route: { path } }: { route: Route }): ReactElement {
  const [kind, key] = [path.at(1), path.at(2)];
  if (kind === undefined) return <Redirect />;
  if (kind === 'learn') return <Lesson />;
  if (kind === 'loss') return <FromLoss key={key} code={key ?? ''} />;
  const grade = drillGrades.find((name) => name === kind);
  if (!grade) {
    const message = `A drill's grade is one of ${drillGrades.join(', ')}.`;
    return <ErrorPage title="This link is damaged" message={message} />;
  }
  if (key === undefined) return <Redirect grade={grade} />;
  return <FromSeed key={`${grade}/${key}`} grade={grade} seed={key} />;
}
