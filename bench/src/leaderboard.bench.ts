import { periods } from '@gridops/engine';
import type { Leaderboard } from '@gridops/table';
import { sql } from 'kysely';
import type { Database } from '../../packages/server/src/store/database/database';
import { leaderboardId } from '../../packages/server/src/store/bests-and-standings';
import { giveUpAfter, inScratchFolder, launch, logIn, withDatabase } from './load-server';
import { report, rounded, spread } from './measure';

const games = 1_000_000;
/** A board's cost follows its players, not its games. Here all of them are on each board of one preset. */
const players = Math.min(Number(process.env.PLAYERS ?? 100_000), games);
const samples = 100;

/** Writes the rows that a million ranked games would have left, with empty records. Gives the worst player's id. */
async function fill(database: Database): Promise<string> {
  const now = Date.now();
  const upTo = (count: number): ReturnType<typeof sql> =>
    sql`with recursive counted (n) as (select 0 union all select n + 1 from counted where n + 1 < ${sql.lit(count)})`;
  const idOf = (number: ReturnType<typeof sql>): ReturnType<typeof sql> =>
    sql`cast(1000000 + ${number} as text)`;
  const [id, player] = [idOf(sql`n`), idOf(sql`n % ${sql.lit(players)}`)];
  const [time, score] = [
    sql`${sql.lit(now - games)} + n`,
    sql`30000 + cast(n as bigint) * 7919 % 570001`,
  ];

  await database.write(async (transaction) => {
    const statements = [
      sql`${upTo(players)} insert into players (id, name, name_key, joined_at) select ${id}, ${id}, ${id}, 0 from counted`,
      sql`${upTo(games)} insert into games (id, preset, offer, phase, finished_at, record)
        select ${id}, 'expert', '{}', 'over', ${time}, '' from counted`,
      sql`${upTo(games)} insert into seats (game_id, seat, owner, player_id, name, status, score, finished_at)
        select ${id}, 0, ${player}, ${player}, ${player}, 'won', ${score}, ${time} from counted`,
      ...periods.map(
        (
          period,
        ) => sql`insert into bests (board, player_id, game_id, score, ranking_key, finished_at)
          select ${leaderboardId('expert', period, now)}, player_id, min(game_id), min(score), min(score), min(finished_at)
          from seats group by player_id`,
      ),
    ];
    for (const statement of statements) await statement.execute(transaction);
  });
  const worst = database.queries
    .selectFrom('bests')
    .select('player_id')
    .orderBy('ranking_key', 'desc')
    .limit(1);
  return (await worst.executeTakeFirstOrThrow()).player_id;
}

giveUpAfter(300);
await inScratchFolder(async (home) => {
  const { name, cookie } = await withDatabase(home, async (database) => {
    const worst = await fill(database);
    return { name: worst, cookie: await logIn(database, worst) };
  });
  const server = await launch(home);
  const measure = async (path: string): Promise<{ figure: string; body: unknown }> => {
    const times: number[] = [];
    const before = server.usage().cpuMilliseconds;
    let body: unknown;
    for (let sample = 0; sample < samples; sample++) {
      const start = performance.now();
      const answer = await fetch(`http://127.0.0.1:${server.port}/api/${path}`, {
        headers: { cookie },
      });
      body = await answer.json();
      times.push(performance.now() - start);
      if (!answer.ok) throw new Error(`${path} was refused: ${JSON.stringify(body)}`);
    }
    const cpu = (server.usage().cpuMilliseconds - before) / samples;
    return { figure: `${spread(times)}; server CPU ${rounded(cpu)} ms`, body };
  };

  await fetch(`http://127.0.0.1:${server.port}/api/me`);
  report('stored', `${games.toLocaleString('en')} games of one preset`);
  for (const period of periods) {
    const { figure, body } = await measure(`scoreboards/expert?period=${period}`);
    const { own, total } = body as Leaderboard;
    report(`board for ${period}, asked by no. ${own?.rank ?? 0} of ${total}`, figure);
  }
  report("that player's profile", (await measure(`profile?name=${name}`)).figure);
  await server.stop();
});
