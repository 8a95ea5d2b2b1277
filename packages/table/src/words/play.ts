import {
  cellName,
  formatChance,
  type AnyView,
  type battleship,
  type minesweeper,
  type ReviewedMove,
} from '@gridops/engine';
import { plural } from './formats';

/** One turn's result: "B7: hit. Sunk: Cruiser." or "2 hits (B7, B8), 3 misses." */
export function roundReport({ shots, sunk }: battleship.Round): string {
  const hits = shots.filter(({ hit }) => hit);
  const where = hits.length > 0 ? ` (${hits.map(cellName).join(', ')})` : '';
  const result =
    shots.length === 1
      ? `${cellName(shots[0])}: ${shots[0].hit ? 'hit' : 'miss'}.`
      : `${plural(hits.length, 'hit')}${where}, ${plural(shots.length - hits.length, 'miss', 'misses')}.`;
  return sunk.length > 0 ? `${result} Sunk: ${sunk.join(', ')}.` : result;
}

export const verdictWords: Readonly<Record<ReviewedMove['verdict'], string>> = {
  certain: 'certain',
  'forced-guess': 'forced guess',
  'needless-risk': 'needless risk',
  best: 'best odds',
  weaker: 'weaker shot',
};

/** A reviewed move's odds against the best on offer, as a sentence. */
export function reviewSentence({ type, cell, chance, best, exact, verdict }: ReviewedMove): string {
  const name = type === 'chord' ? `The chord on ${cellName(cell)}` : cellName(cell);
  if (verdict === 'certain')
    return `${name} was ${type === 'fire' ? 'a certain hit' : 'certainly safe'}.`;
  const own = `${name} had ${exact ? 'a' : 'an estimated'} ${type === 'fire' ? 'hit chance' : 'risk'} of ${formatChance(chance)}`;
  if (best.chance === chance) return `${own}, and nothing was better.`;
  const other =
    type !== 'fire' && best.chance === 0
      ? 'was certainly safe'
      : `had ${formatChance(best.chance)}`;
  return `${own}; ${cellName(best.cell)} ${other}.`;
}

function mineRules(maxPerCell: number): string[] {
  return [
    'Open every cell that holds no bomb. A number counts the bombs in the eight cells around it.',
    'Flag the bombs that you have worked out. Once a number has all its flags, chord on it to open the rest.',
    ...(maxPerCell > 1
      ? [`A cell can hold up to ${maxPerCell} bombs, so flags stack and numbers can pass 8.`]
      : []),
  ];
}

function firstClickRule({ noGuess, firstClick }: minesweeper.Rules): string {
  if (noGuess) return 'Start on the marked cell. From there, logic alone clears the board.';
  return firstClick === 'unprotected'
    ? 'Even your first cell may hold a bomb.'
    : 'Your first cell is always safe.';
}

function soloShipRules({
  lineCounts,
  touching,
  guesses,
  missStreak,
  rounds,
  salvo,
  deployed,
  ships,
  scoring,
}: battleship.SoloRules): string[] {
  const isChase = scoring.miss === -1 && ships.some(({ points }) => points);
  const lines = [
    lineCounts && 'Find every ship. The numbers count the ship cells in each row and column.',
    !touching && 'Ships never touch, not even at a corner.',
    deployed < ships.length &&
      `${deployed} of the ${ships.length} ships are out there, and you are not told which.`,
    salvo > 1 &&
      `Aim ${salvo} shots, and only then learn which hit. Until the last is in, you can take one back.`,
    rounds !== null &&
      `You have ${rounds} rounds.${isChase ? ' A sunk ship earns its points and each miss costs one: chase the score.' : ''}`,
    typeof guesses === 'number' &&
      `You hold ${guesses} guesses. A miss spends one, a hit earns one, and none left loses.`,
    guesses === 'banked' && 'Each hit banks a guess, which forgives a later miss.',
    missStreak !== null && `${missStreak} misses in a row lose.`,
  ];
  return lines.filter((line) => line !== false);
}

/** The rules of a view's game in a few sentences. They name no key or button. */
export function howToPlay(view: AnyView): string[] {
  switch (view.game) {
    case 'minesweeper':
      return [
        ...mineRules(view.config.maxPerCell),
        firstClickRule(view.config),
        ...(view.config.kits > 0
          ? [
              'Strike a bomb with a kit left, and you can defuse it: follow the two live wires and cut their far ends in time. It adds 20 seconds.',
            ]
          : []),
      ];
    case 'duel':
      return [
        'You each have a private copy of one board, which logic alone can clear. The first to clear it wins.',
        'Opening anything ends your turn and starts the other clock. Flags are free at any time.',
        'Striking a bomb or running out of time loses at once.',
        ...mineRules(view.config.board.maxPerCell).slice(1),
      ];
    case 'battleship':
      return soloShipRules(view.config);
    case 'versus':
      return [
        `Place your ships, then take turns to fire at theirs.${view.config.announceSunk ? ' A sunk ship is named.' : ''}`,
        ...(view.config.salvo > 1
          ? [`Each turn is ${view.config.salvo} shots, and you learn the results together.`]
          : []),
        view.config.equalTurns
          ? 'Sink the whole fleet first. If both fleets sink in one round, points decide.'
          : 'The first to sink the whole fleet wins.',
      ];
  }
}
