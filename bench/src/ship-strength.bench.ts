import { strengths, type Strength } from '@gridops/engine';
import { presets, type SoloRules, type SoloView } from '@gridops/engine/battleship';
import { meanAndError, report, rounded, spread, wanted } from './measure';
import { classic, playGame, salvoVersus } from './ship-games';

// One classic game's deviation is 9 shots, so GAMES=20000 gives a standard error of 0.06.
const games = Number(process.env.GAMES ?? 600);

interface Contest {
  readonly name: string;
  readonly rules: (game: number) => SoloRules;
  /** Its share of `games`, which is smaller where a game takes longer. */
  readonly share: number;
  readonly unit: string;
  readonly result: (view: SoloView) => number;
}

const turns = (view: SoloView): number => view.target.rounds.length;
const score = (view: SoloView): number => view.score ?? 0;

const contests: Contest[] = [
  { name: 'classic', rules: () => classic, share: 1, unit: 'shots', result: turns },
  { name: 'salvo', rules: () => presets.salvo, share: 2, unit: 'points', result: score },
  {
    name: 'salvo-long',
    rules: () => presets['salvo-long'],
    share: 0.25,
    unit: 'points',
    result: score,
  },
  { name: 'salvo-versus', rules: salvoVersus, share: 0.25, unit: 'rounds', result: turns },
  { name: 'sonar', rules: () => presets.sonar, share: 0.5, unit: 'points', result: score },
];

function measure({ name, rules, share, unit, result }: Contest, strength: Strength): void {
  const title = `${name}, ${strength}`;
  if (!wanted(title)) return;
  const times: number[] = [];
  const start = process.cpuUsage();
  const ends = Array.from({ length: Math.ceil(share * games) }, (_, game) => {
    const end = playGame(rules(game), `strength ${game}`, strength, (_, took) => times.push(took));
    return { result: result(end), won: end.status === 'won' };
  });
  const { user, system } = process.cpuUsage(start);
  const wins = ends.filter(({ won }) => won).length;
  const figures = [
    `${meanAndError(ends.map((end) => end.result))} ${unit} over ${ends.length} games`,
    ...(unit === 'points' ? [`${rounded((100 * wins) / ends.length)}% won`] : []),
    `${rounded((ends.length * 1e6) / (user + system))} games a CPU second`,
  ];
  report(title, figures.join(', '));
  report('  one suggestion', spread(times));
}

for (const contest of contests) for (const strength of strengths) measure(contest, strength);
