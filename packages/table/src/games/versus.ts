import { opponentOf, type Player } from '@gridops/engine';
import {
  diagramOf,
  versus as rules,
  type VersusRules,
  type VersusView,
} from '@gridops/engine/battleship';
import { fleetPanel, salvoGauges, turnNews } from '../screen/parts';
import type { News, Screen, ScreenBoard } from '../screen/screen';
import { readerOf, nearAndFar, type Seat, type Snapshot } from '../table';
import { contestWords } from '../wording/endings';
import { plural } from '../wording/formats';
import {
  coachSalvo,
  fleetName,
  landInWords,
  lastRoundReport,
  roundReport,
  spacingInWords,
} from '../wording/shots';
import type { GameDefinition } from './definition';
import { firesAgain, firing, hasSalvos } from '../cell-to-move/firing';

function rulesInWords(rules: VersusRules): string[] {
  const { announceSunk, salvo, salvoByShips, extraShotOnHit, equalTurns } = rules;
  const shots = salvoByShips ? 'one shot for each of your ships afloat' : `${salvo} shots`;
  const lines = [
    `Place your ships, then take turns to fire at theirs.${announceSunk ? ' A sunk ship is named.' : ''}`,
    spacingInWords(rules),
    landInWords(rules),
    hasSalvos(rules) && `Each turn is ${shots}, and you learn the results together.`,
    extraShotOnHit === true && 'A hit earns another turn.',
    equalTurns && !salvoByShips
      ? 'Sink the whole fleet first. If both fleets sink in one round, points decide.'
      : 'The first to sink the whole fleet wins.',
  ];
  return lines.filter((line) => line !== false);
}

type Company = Omit<Snapshot, 'view'>;

/** The board that one player fires at. */
function boardOf(view: VersusView, company: Company, shooter: Player): ScreenBoard {
  const { config, ships, status, turn, viewer } = view;
  const target = view.targets[shooter];
  const reader = readerOf(company);
  const label = fleetName(company, opponentOf(shooter));
  const round = target.rounds.at(-1);
  const firer = round && shooter !== reader ? `${company.seats[shooter].name} fired. ` : '';
  const theirShot = reader === 'spectator' ? 'Under fire' : 'Incoming';
  const shot = shooter === reader ? 'Your shot' : theirShot;
  return {
    diagram: diagramOf(view, shooter),
    label,
    side: opponentOf(shooter),
    own: shooter === viewer,
    heading: {
      title: label,
      note: `${plural(ships.length - target.tally.sunk.length, 'ship')} afloat`,
      score:
        config.scoreBy === 'points'
          ? plural(target.points, 'point')
          : plural(target.tally.shots, 'shot'),
      turn: turn === shooter ? shot : null,
    },
    head: [],
    foot: shooter === viewer ? salvoGauges(config, target) : [],
    report: {
      text: status === 'placing' ? 'Placing ships…' : firer + lastRoundReport(target),
      round,
    },
    panels: [fleetPanel(shooter === viewer ? 'Out there' : label, ships, config, target)],
  };
}

function newsOf(view: VersusView, seats: readonly Seat[]): News | null {
  const { turn, viewer, targets, waitingFor, over } = view;
  if (over) return null;
  if (turn === null) {
    const names = waitingFor.map((player) => seats[player].name).join(' and ');
    return { text: `Waiting for ${names} to place a fleet.`, tone: 'plain' };
  }
  const firer = firesAgain(view) ? turn : opponentOf(turn);
  const last = targets[firer].rounds.at(-1);
  if (!last) return turnNews(turn, viewer, seats);
  const who = viewer === 'spectator' ? seats[firer].name : firer === viewer ? 'You' : 'They';
  const report = `${who} fired${last.shots.length > 1 ? ':' : ' at'} ${roundReport(last)}`;
  return turnNews(turn, viewer, seats, report);
}

function screenOf(view: VersusView, company: Company): Screen {
  const { config, ships, status, viewer, waitingFor } = view;
  const placing = status === 'placing' && waitingFor.some((player) => player === viewer);
  return {
    boards: nearAndFar(viewer).map((shooter) => boardOf(view, company, shooter)),
    interlude: placing ? { kind: 'placement', rules: { ...config, ships } } : null,
    news: newsOf(view, company.seats),
    actions: { resign: true },
    resignWarning: 'The game ends as a loss, and the ships are shown.',
    begun: !placing,
  };
}

export const versus: GameDefinition<VersusView> = {
  ...firing,
  rules,
  title: 'Custom Battleship',
  summary: ({ config }) => `${config.width}×${config.height}`,
  hasClock: false,
  rankedOpponent: 'hard',
  latestRound: ({ targets }, player) => targets[player].rounds.at(-1),

  screenOf,
  howToPlay: ({ config }) => rulesInWords(config),

  coaching(view) {
    const { status, viewer, waitingFor, targets } = view;
    if (viewer === 'spectator') return 'You are watching. The ships stay hidden until the end.';
    const toMove = waitingFor.includes(viewer);
    if (status === 'placing') {
      return toMove
        ? 'Hide your ships where the enemy will not look, then set sail.'
        : 'Your fleet is ready. The other side is still placing theirs.';
    }
    const again = firesAgain(view);
    if (!toMove) {
      return again
        ? 'The other side hit, and so fires again.'
        : 'The other side is taking aim. Your turn comes next.';
    }
    const target = targets[viewer];
    if (again && target.aimed.length === 0) return 'You hit, so it is your turn again.';
    if (target.salvo > 1) return coachSalvo(target);
    return 'Pick a cell in enemy waters. After a hit, try the cells beside it.';
  },

  endWords: (view, subjectOf) =>
    contestWords(view, subjectOf, (player) => {
      const { tally, points } = view.targets[player];
      const shots = `${plural(tally.hits, 'hit')} in ${plural(tally.shots, 'shot')}`;
      return view.config.scoreBy === 'points' ? `${plural(points, 'point')}, ${shots}` : shots;
    }),
};
