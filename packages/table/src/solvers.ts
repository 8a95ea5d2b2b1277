import {
  botTurn,
  drillFromLoss,
  failed,
  hint,
  oddsFor,
  review,
  succeed,
  type Match,
  type Result,
  type Setup,
} from '@gridops/engine';
import { answerDrill, explainDrill, makeDrill } from '@gridops/engine/minesweeper';
import { newMatch } from './tables/matches';
import type { Advisor, Answer, DrillSource, PosedDrill, Question } from './advice/advisor';

// The only file here that loads the solvers, so that a page can keep them in its worker.

function deal(setup: Setup, chosenSeed?: string): Result<Omit<Match, 'game'>> {
  const match = newMatch(setup, chosenSeed);
  return failed(match) ? match : succeed({ record: match.right.record, state: match.right.state });
}

function poseDrill(source: DrillSource): Result<PosedDrill | null> {
  const drill = 'grade' in source ? makeDrill(source.grade, source.seed) : drillFromLoss(source);
  if (failed(drill)) return drill;
  if (!drill.right) return succeed(null);
  const proof = explainDrill(drill.right);
  return failed(proof) ? proof : succeed({ ...drill.right, proof: proof.right });
}

function solve(question: Question): Result<unknown> {
  switch (question.method) {
    case 'odds':
      return oddsFor(...question.args);
    case 'hint':
      return hint(...question.args);
    case 'botTurn':
      return botTurn(...question.args);
    case 'review':
      return review(...question.args);
    case 'drill':
      return poseDrill(...question.args);
    case 'answerDrill':
      return answerDrill(...question.args);
    case 'deal':
      return deal(...question.args);
  }
}

/** A worker's whole job: `onmessage = ({ data }) => postMessage(answer(data))`. */
export function answer(question: Question): Answer {
  return { id: question.id, result: solve(question) };
}

/** An advisor that works on the caller's own thread, for where nobody else is kept waiting. */
export const inlineAdvisor: Advisor = {
  odds: (view) => Promise.resolve(oddsFor(view)),
  hint: (view) => Promise.resolve(hint(view)),
  botTurn: (view, options) => Promise.resolve(botTurn(view, options)),
  review: (record) => Promise.resolve(review(record)),
  drill: (source) => Promise.resolve(poseDrill(source)),
  answerDrill: (drill, cell) => Promise.resolve(answerDrill(drill, cell)),
  deal: (setup, chosenSeed) => Promise.resolve(deal(setup, chosenSeed)),
};
