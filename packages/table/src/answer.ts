import { botTurn, hint, oddsFor, review, type Result } from '@gridops/engine';
import type { Advisor, Answer, Question } from './advisor';

// The only file here that loads the solvers, so that a page can keep them in its worker.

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
};
