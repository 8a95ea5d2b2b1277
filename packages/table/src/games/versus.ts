import { versus as rules, type VersusRules, type VersusView } from '@gridops/engine/battleship';
import { contestWords } from '../wording/endings';
import { plural } from '../wording/formats';
import { coachSalvo, spacingInWords } from '../wording/shots';
import type { GameDefinition } from './definition';
import { firesAgain, firing, hasSalvos } from '../cell-to-move/firing';

function rulesInWords(rules: VersusRules): string[] {
  const { announceSunk, salvo, salvoByShips, extraShotOnHit, equalTurns } = rules;
  const shots = salvoByShips ? 'one shot for each of your ships afloat' : `${salvo} shots`;
  const lines = [
    `Place your ships, then take turns to fire at theirs.${announceSunk ? ' A sunk ship is named.' : ''}`,
    spacingInWords(rules),
    hasSalvos(rules) && `Each turn is ${shots}, and you learn the results together.`,
    extraShotOnHit === true && 'A hit earns another turn.',
    equalTurns && !salvoByShips
      ? 'Sink the whole fleet first. If both fleets sink in one round, points decide.'
      : 'The first to sink the whole fleet wins.',
  ];
  return lines.filter((line) => line !== false);
}

export const versus: GameDefinition<VersusView> = {
  ...firing,
  rules,
  title: 'Custom Battleship',
  hasClock: false,
  latestRound: ({ targets }, player) => targets[player].rounds.at(-1),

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
