export type { KnownCell, Position } from './position';
export { formatPosition, parsePosition } from './position-text';
export { probabilities } from './probabilities';
export { suggest } from './suggest';
export { explainGuess, type GuessExplanation, type WeighedGuess } from './explain-guess';
export type { GuessBasis } from './guess/guesser';
