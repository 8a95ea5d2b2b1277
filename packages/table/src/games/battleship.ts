import {
  diagramOf,
  solo,
  type SoloEnding,
  type SoloRules,
  type SoloView,
} from '@gridops/engine/battleship';
import type { EndWords, Subject } from '../wording/endings';
import { gestures } from '../wording/mines';
import { coachSalvo, landInWords, lastRoundReport, spacingInWords } from '../wording/shots';
import type { GameDefinition } from './definition';
import { firing, hasSalvos, roundInWords, shipCellsIn } from '../cell-to-move/firing';
import type { Gauge } from '../screen/gauges';
import { fleetPanel, salvoGauges } from '../screen/parts';
import type { Panel, Screen, ScreenBoard } from '../screen/screen';

const endings: Record<SoloEnding, (player: Subject) => Omit<EndWords, 'figures'>> = {
  'fleet-sunk': ({ wins, pronoun }) => ({
    headline: 'Fleet sunk',
    detail: `${wins}: ${pronoun} found every ship.`,
  }),
  'miss-streak': ({ loses }) => ({
    headline: 'Contact lost',
    detail: `${loses}: too many misses in a row.`,
  }),
  'out-of-guesses': ({ loses }) => ({
    headline: 'Contact lost',
    detail: `${loses}: no guesses left.`,
  }),
  'out-of-rounds': () => ({
    headline: 'Out of rounds',
    detail: 'Not every ship was sunk, but the points stand.',
  }),
  resigned: ({ name }) => ({
    headline: 'Game over',
    detail: `${name} resigned, so there is no score.`,
  }),
};

function figureRows({ config, target: { tally }, score }: SoloView): EndWords['figures'] {
  return [
    ['Score', String(score ?? 'none')],
    ['Hits', String(tally.hits)],
    ['Misses', String(tally.misses)],
    ...(config.announceSunk
      ? [['Sunk', `${tally.sunk.length} of ${config.deployed}`] as const]
      : []),
  ];
}

function rulesInWords(rules: SoloRules): string[] {
  const { lineCounts, guesses, missStreak, rounds, salvo, deployed, ships } = rules;
  const isChase = rules.scoring.miss === -1 && ships.some(({ points }) => points);
  const lines = [
    lineCounts && 'Find every ship. The numbers count the ship cells in each row and column.',
    spacingInWords(rules),
    landInWords(rules),
    deployed < ships.length &&
      `${deployed} of the ${ships.length} ships are out there, and you are not told which.`,
    salvo > 1 &&
      `Aim ${salvo} shots, and only then learn which hit. Until the last is in, you can take one back.`,
    rounds !== null &&
      `You have ${rounds} rounds.${isChase ? ' A sunk ship earns its points and each miss costs one: chase the score.' : ''}`,
    rounds !== null &&
      rules.extraShotOnHit === true &&
      'A round with a hit is free: it is not counted.',
    typeof guesses === 'number' &&
      `You hold ${guesses} guesses. A miss spends one, a hit earns one, and none left loses.`,
    guesses === 'banked' && 'Each hit banks a guess, which forgives a later miss.',
    missStreak !== null && `${missStreak} misses in a row lose.`,
  ];
  return lines.filter((line) => line !== false);
}

/** The score, and each limit that the rules set. */
function gaugesOf(view: SoloView): Gauge[] {
  const { config, target, guesses, missStreak } = view;
  const [shipCells, round] = [shipCellsIn(target), roundInWords(view)];
  const [label, short] =
    config.guesses === 'banked' ? ['Banked guesses', 'Banked'] : ['Guesses left', 'Guesses'];
  const gauges: Gauge[] = round === null ? [] : [{ kind: 'figure', label: 'Round', value: round }];
  gauges.push({ kind: 'figure', label: 'Score', value: target.points });
  if (shipCells)
    gauges.push({ kind: 'figure', label: 'Found', value: `${target.tally.hits}/${shipCells}` });
  if (guesses !== null) gauges.push({ kind: 'figure', label, short, value: guesses });
  if (config.missStreak !== null) {
    const of = config.missStreak;
    gauges.push({ kind: 'pips', label: 'Misses in a row', thing: 'miss', count: missStreak, of });
  }
  return [...gauges, ...salvoGauges(config, target)];
}

function screenOf(view: SoloView): Screen {
  const { config, target } = view;
  const { rounds } = target;
  const round = rounds.at(-1);
  const text = lastRoundReport(target);
  const panels: Panel[] = [fleetPanel('Out there', config.ships, config, target)];
  if (hasSalvos(config) && round) panels.push({ kind: 'rounds', title: 'Rounds', rounds });
  const board: ScreenBoard = {
    diagram: diagramOf(view),
    label: 'Enemy waters',
    own: true,
    head: gaugesOf(view),
    foot: [],
    report: { text, round },
    panels,
  };
  return {
    boards: [board],
    interlude: null,
    news: round ? { text, tone: round.shots.some(({ hit }) => hit) ? 'good' : 'bad' } : null,
    actions: { resign: true },
    resignWarning: 'The game ends as a loss, and the ships are shown.',
    begun: rounds.length > 0,
  };
}

export const battleship: GameDefinition<SoloView> = {
  ...firing,
  rules: solo,
  title: 'Custom Battleship',
  summary: ({ config }) => `${config.width}×${config.height}`,
  hasClock: false,
  latestRound: ({ target }) => target.rounds.at(-1),
  screenOf,
  howToPlay: ({ config }) => rulesInWords(config),

  coaching({ config, target }, { input }) {
    if (target.salvo > 1) return coachSalvo(target);
    if (!config.lineCounts) return 'Pick a cell to fire at.';
    if (target.tally.hits === 0)
      return 'Each number counts the ship cells in its line. Start where two high numbers cross.';
    const rule = config.touching
      ? 'A line is dimmed once its ship cells are all found.'
      : 'Ships never touch, even at a corner.';
    return input === 'keys'
      ? rule
      : `${rule} ${gestures[input].mark} a cell to pencil it in as water.`;
  },

  endWords: (view, subjectOf) =>
    view.ending && { ...endings[view.ending](subjectOf(0)), figures: figureRows(view) },
};
