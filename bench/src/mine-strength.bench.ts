import { orThrow } from '@gridops/engine';
import { presets, suggest, type Rules } from '@gridops/engine/minesweeper';
import { report, rounded, spread, wanted } from './measure';
import { playGame } from './mine-games';

// A win rate needs many games to settle: GAMES=20000 gives a standard error of 0.35 points.
const games = Number(process.env.GAMES ?? 1500);

function measure(name: string, rules: Rules): void {
  if (!wanted(name)) return;
  const times: number[] = [];
  const start = process.cpuUsage();
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const won = playGame(rules, `strength ${game}`, (position) => {
      const asked = performance.now();
      const { cells } = orThrow(suggest(position));
      times.push(performance.now() - asked);
      return cells;
    });
    if (won) wins++;
  }
  const { user, system } = process.cpuUsage(start);
  const rate = wins / games;
  const error = Math.sqrt((rate * (1 - rate)) / games);
  const speed = rounded((games * 1e6) / (user + system));
  report(
    name,
    `won ${(100 * rate).toFixed(1)}% ± ${(100 * error).toFixed(2)} of ${games}, at ${speed} games a CPU second`,
  );
  report('  one suggestion', spread(times));
}

for (const [name, rules] of Object.entries(presets)) measure(`${name}, opening at D4`, rules);
measure('expert, safe first click in a corner', { ...presets.expert, firstClick: 'safe' });
