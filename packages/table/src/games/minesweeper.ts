import { cellName, presetOf } from '@gridops/engine';
import {
  defusalPenalty,
  diagramOf,
  protectedCells,
  solo,
  type PresetName,
  type Ending,
  type Figures,
  type Rules,
  type View,
} from '@gridops/engine/minesweeper';
import type { Gauge, Smiley } from '../screen/gauges';
import { bombsGauge, pausing } from '../screen/parts';
import type { Screen, ScreenBoard } from '../screen/screen';
import type { EndWords, Subject } from '../wording/endings';
import { formatTime } from '../wording/formats';
import { boardWords, coachDigging, gestures, mineRules } from '../wording/mines';
import type { CoachingOptions } from '../wording/mines';
import type { GameDefinition } from './definition';
import { digging } from '../cell-to-move/digging';

const endings: Record<Ending, (player: Subject) => Omit<EndWords, 'figures'>> = {
  cleared: ({ wins }) => ({
    headline: 'Field cleared',
    detail: `${wins}: every safe cell is open.`,
  }),
  exploded: ({ loses, pronoun }) => ({
    headline: 'Boom',
    detail: `${loses}: ${pronoun} struck a bomb.`,
  }),
  'wrong-wire': ({ loses }) => ({ headline: 'Boom', detail: `${loses}: that was the wrong wire.` }),
  'too-slow': ({ loses }) => ({ headline: 'Boom', detail: `${loses}: the fuse ran out.` }),
  resigned: ({ name }) => ({ headline: 'Game over', detail: `${name} resigned.` }),
};

function figureRows({
  time,
  solved,
  threeBV,
  speed,
  efficiency,
  clicks,
}: Figures): EndWords['figures'] {
  return [
    ['Time', formatTime(time)],
    ['3BV', solved === threeBV ? String(threeBV) : `${solved} of ${threeBV}`],
    ['3BV/s', speed.toFixed(2)],
    ['Clicks', String(clicks)],
    ['Efficiency', `${Math.round(100 * efficiency)}%`],
  ];
}

/** The levels of the programs that competitions use. */
const standardBoards: Partial<Record<string, PresetName>> = {
  '8×8, 10 bombs': 'beginner',
  '9×9, 10 bombs': 'beginner',
  '16×16, 40 bombs': 'intermediate',
  '30×16, 99 bombs': 'expert',
};

/** The deal gives up an opening that has no room, and it needs the most in the middle. */
function openingWarning(rules: Rules): string {
  const middle = { row: Math.floor(rules.height / 2), column: Math.floor(rules.width / 2) };
  const clearWith = (mines: number): number => protectedCells({ ...rules, mines }, middle).length;
  return clearWith(rules.mines) < clearWith(0)
    ? ' With this many bombs there may be no room for an opening.'
    : '';
}

function firstClickRule(rules: Rules): string {
  const { noGuess, firstClick } = rules;
  if (noGuess) return 'Start on the marked cell. From there, logic alone clears the board.';
  return firstClick === 'unprotected'
    ? 'Even your first cell may hold a bomb.'
    : `Your first cell is always safe.${openingWarning(rules)}`;
}

function coachFirstClick({ start, config }: View, { input, sharedStart }: CoachingOptions): string {
  const keys = input === 'keys';
  if (start) {
    const where = keys ? `on the marked cell, ${cellName(start)}` : 'at the cross';
    return `Start ${where}. From there, logic alone clears the field.`;
  }
  if (sharedStart) return 'Start at the cross to get exactly the board that was shared.';
  const first =
    config.firstClick === 'unprotected'
      ? 'even the first may hide one'
      : 'the first is always safe';
  const dig = keys ? 'Open any cell to start' : `${gestures[input].pick} anywhere to dig`;
  return `${dig}. Open every cell that hides no bomb: ${first}.${openingWarning(config)}`;
}

const moods: Record<View['status'], Smiley['mood']> = {
  ready: 'calm',
  playing: 'calm',
  paused: 'asleep',
  defusing: 'tense',
  won: 'won',
  lost: 'lost',
};

function screenOf(view: View): Screen {
  const { status, config, defusal } = view;
  const kits: Gauge = {
    kind: 'pips',
    label: 'Defusal kits',
    thing: 'kit',
    count: view.kits,
    of: config.kits,
  };
  const board: ScreenBoard = {
    diagram: diagramOf(view),
    stack: config.maxPerCell,
    label: 'Minefield',
    own: true,
    head: [
      bombsGauge(view.minesLeft),
      { kind: 'smiley', mood: moods[status] },
      { kind: 'timer', label: 'Time', timer: view.timer, inSeconds: true },
    ],
    foot: config.kits > 0 ? [kits] : [],
    panels: [],
    start: view.start ?? undefined,
  };
  const pause = status === 'paused' ? ({ kind: 'pause' } as const) : null;
  return {
    boards: [board],
    interlude: defusal ? { kind: 'defusal', defusal } : pause,
    news: null,
    actions: { ...pausing(status), restart: true },
    resignWarning: 'The game ends as a loss, and the bombs are shown.',
    begun: status !== 'ready',
  };
}

export const minesweeper: GameDefinition<View> = {
  ...digging,
  rules: solo,
  title: 'Custom Minesweeper',
  hasClock: false,

  variantOf({ game, config }) {
    const preset = config.noGuess
      ? presetOf({ game, config: { ...config, noGuess: false } })
      : null;
    return preset && { preset, name: 'no-guess' };
  },
  levelOfLayout: ({ config }) => config.layout && standardBoards[boardWords(config)],
  summary: ({ config }) => boardWords(config),
  isSearchedFor: ({ config }) => config.noGuess ?? false,
  startingAt: (view, start) =>
    view.status === 'ready' && !view.start && view.config.firstClick !== 'unprotected'
      ? { ...view, start }
      : view,

  screenOf,

  howToPlay({ config }) {
    const defusal = `Strike a bomb with a kit left, and you can defuse it: follow the two live wires and cut their far ends in time. It adds ${defusalPenalty / 1000} seconds.`;
    return [...mineRules(config), firstClickRule(config), ...(config.kits > 0 ? [defusal] : [])];
  },

  coaching(view, options) {
    if (view.status === 'ready') return coachFirstClick(view, options);
    if (view.defusal) return 'Follow each live wire through the crossings, and cut its far end.';
    return coachDigging(view.config, view.minesLeft, options);
  },

  endWords: ({ ending, figures }, subjectOf) =>
    ending && { ...endings[ending](subjectOf(0)), figures: figures ? figureRows(figures) : [] },
};
