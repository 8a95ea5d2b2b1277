import {
  botTurn,
  drillFromLoss,
  failed,
  hint,
  oddsFor,
  review,
  succeed,
  type Result,
} from '@gridops/engine';
import { answerDrill, explainDrill, makeDrill } from '@gridops/engine/minesweeper';
import { deal } from './tables/matches';
import type { Advisor, DrillSource, PosedDrill, Solvers } from './advice/advisor';

// The only file here that loads the solvers, so that a page can keep them in its worker.

function poseDrill(source: DrillSource): Result<PosedDrill | null> {
  const drill = 'grade' in source ? makeDrill(source.grade, source.seed) : drillFromLoss(source);
  if (failed(drill)) return drill;
  if (!drill.right) return succeed(null);
  const proof = explainDrill(drill.right);
  return failed(proof) ? proof : succeed({ ...drill.right, proof: proof.right });
}

export const solvers: Solvers = {
  odds: oddsFor,
  hint,
  botTurn,
  review,
  drill: poseDrill,
  answerDrill,
  deal,
};

/** An advisor that works on the caller's own thread, for where nobody else is kept waiting. */
export const inlineAdvisor = Object.fromEntries(
  Object.entries(solvers).map(([name, solve]: [string, (...args: unknown[]) => unknown]) => [
    name,
    (...args: unknown[]) => Promise.resolve(solve(...args)),
  ]),
) as Advisor;
