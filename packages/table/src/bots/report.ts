import { plural } from '../wording/formats';
import type { Measure } from './games';
import type { Mean } from './mean';
import type { Entrant, Run, Showing } from './run';
import type { Means, Standings } from './standings';

// A run's results, as JSON and as rows of text.

const entrantName = (entrant: Entrant): string =>
  'command' in entrant ? entrant.command : (entrant.strength ?? 'hard');

const roles = ['bot', 'against'] as const;

/** The line that a log holds for one entrant's game. */
export function logLine(showing: Showing): Record<string, string | number | null> {
  const { seed, result, score = null, moves, shots = null, number, entrant, player } = showing;
  const { cause = null, message = null } = showing.fault ?? {};
  return { seed, result, score, moves, shots, number, who: roles[entrant], player, cause, message };
}

export function faultSentence({ seed, entrant, fault }: Showing): string {
  return `seed ${seed}: ${entrant === 0 ? 'the bot' : 'its rival'} loses (${fault?.cause}). ${fault?.message}`;
}

/** What to report on. With no measures, the entrants met head to head. */
export interface Report {
  readonly run: Run;
  readonly standings: Standings;
  readonly measures: readonly Measure[] | null;
}

function meansToJson({ wins, shots, score }: Means, measures: readonly Measure[]): object {
  const forms = {
    wins: { wins: wins.total, winRate: wins.value, winRateError: wins.standardError },
    shots: { meanShots: shots.value, meanShotsError: shots.standardError },
    score: { meanScore: score.value, meanScoreError: score.standardError },
  };
  return Object.fromEntries(measures.flatMap((measure) => Object.entries(forms[measure])));
}

export function reportToJson({ run, standings, measures }: Report): object {
  const { entrants, difference, results } = standings;
  const faults = standings.faulted.map(({ seed, entrant, fault }) => ({
    seed,
    who: roles[entrant],
    ...fault,
  }));
  const rival = run.entrants.at(1);
  const { value: share, standardError: shareError } = entrants[0].wins;
  return {
    seed: run.seed,
    games: run.games,
    ...(measures ? meansToJson(entrants[0], measures) : { ...results, share, shareError }),
    ...(rival && {
      against: { name: entrantName(rival), ...meansToJson(entrants[1], measures ?? []) },
    }),
    ...(rival && measures && { difference: meansToJson(difference, measures) }),
    ...(run.entrants.some((entrant) => 'command' in entrant) && { faults }),
  };
}

function withError({ value, standardError }: Mean, measure: Measure): string {
  const [scale, unit] = measure === 'wins' ? [100, '%'] : [1, ''];
  const error = standardError === null ? '' : ` ± ${(scale * standardError).toFixed(2)}${unit}`;
  return `${(scale * value).toFixed(2)}${unit}${error}`;
}

function measureRows({ run, standings }: Report, measures: readonly Measure[]): string[][] {
  const { entrants, difference } = standings;
  const shots = measures.includes('wins') ? 'Mean shots' : 'Mean shots to sink the fleet';
  const labels = { wins: 'Won', shots, score: 'Mean score' };
  const isPaired = run.entrants.length > 1;
  const rows = measures.map((measure) => {
    const own = entrants.slice(0, run.entrants.length).map(({ [measure]: mean }) => {
      const count = measure === 'wins' ? ` (${mean.total} of ${run.games})` : '';
      return withError(mean, measure) + count;
    });
    const gap = `${difference[measure].value > 0 ? '+' : ''}${withError(difference[measure], measure)}`;
    return [labels[measure], ...own, ...(isPaired ? [gap] : [])];
  });
  return isPaired ? [['', ...run.entrants.map(entrantName), 'Paired difference'], ...rows] : rows;
}

function meetingRows({ run, standings: { results, entrants } }: Report): string[][] {
  return [
    [
      'Head to head',
      `${run.entrants.map(entrantName).join(' against ')}, each seed from both sides`,
    ],
    ['Results', `${results.won} won, ${results.drawn} drawn, ${results.lost} lost`],
    ['Share of the points', withError(entrants[0].wins, 'wins')],
  ];
}

export function reportRows(report: Report): string[][] {
  const rows = report.measures ? measureRows(report, report.measures) : meetingRows(report);
  const counts = report.run.entrants.map(
    (_, index) => report.standings.faulted.filter(({ entrant }) => entrant === index).length,
  );
  if (!counts.some(Boolean)) return rows;
  const cells = counts.map((count) => plural(count, 'game'));
  return [...rows, ['Lost by a fault', ...(report.measures ? cells : [cells.join(' against ')])]];
}
