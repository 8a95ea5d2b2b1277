import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Site, type SshPane } from './ssh-client';

/** Text to click, or keys to type, and then what the screen shows. */
type Step = [action: { click: string } | { type: string }, shown: string];

const salvo: Step = [{ click: 'Salvo  ' }, '1 of 6'];
const shots = Array.from({ length: 30 }, (_, shot) => `/${'ab'[shot % 2]}${1 + (shot >> 1)}\r`);
const results: Step[] = [salvo, [{ type: shots.join('') }, 'Play again?']];
const offer: Step = [{ click: 'Classic' }, 'Another player'];

/** The way to each screen from the menu. */
const screens: Record<string, Step[]> = {
  menu: [],
  leaderboards: [[{ click: 'Leaderboards' }, 'All time']],
  lobby: [[{ click: 'Lobby' }, 'p play the computer']],
  custom: [[{ click: 'Custom' }, 'Custom ']],
  offer: [offer],
  waiting: [offer, [{ type: '\r' }, 'Waiting for an opponent']],
  game: [salvo],
  help: [salvo, [{ type: '?' }, 'How to play']],
  results,
  review: [...results, [{ type: 'v' }, 'earlier']],
};

const windows = [
  { size: '80×24' },
  { size: '0×0', claimed: 0 },
  // The pane is as large as the server draws.
  { size: '9999×9999', claimed: 9999, width: 400, height: 200 },
];
const clients = ['yes', 'no'].flatMap((compression) =>
  windows.map((window) => ({ compression, ...window })),
);

it.each(clients)(
  'outlives a hang-up at each screen, with Compression=$compression in $size',
  async ({ compression, ...window }) => {
    const site = await Site.open();
    const bystander = await site.register('Ada');
    let gone = 0;
    const leave = async (key: string | null, first: string, steps: Step[], escape = false) => {
      const pane: SshPane = site.connect(key, [`-oCompression=${compression}`], window);
      await pane.waitFor(first);
      for (const [action, shown] of steps) {
        if ('click' in action) pane.click(await pane.find(action.click));
        else pane.type(action.type);
        await pane.waitFor(shown);
      }
      if (escape) pane.type('~.');
      else site.hangUp(pane);
      await expect.poll(() => site.server.log().match(/ssh player left/g)?.length).toBe(++gone);
    };

    await leave(null, 'Welcome, guest.', [], true);
    for (const steps of Object.values(screens)) await leave(null, 'Welcome, guest.', steps);
    await leave(site.key('Ada'), 'Welcome back', [[{ click: 'Set a password' }, 'Once more']]);
    await leave(site.key('Bo'), 'key is new here', []);
    const { headers } = await site.ask('POST', 'register', { name: 'Bo', password: 'open sesame' });
    const key = readFileSync(`${site.key('Bo')}.pub`, 'utf8');
    await site.ask('POST', 'account/keys', { key }, headers);
    await leave(site.key('Bo'), 'Is this you?', []);

    bystander.click(await bystander.find('Salvo  '));
    await bystander.waitFor('1 of 6');
    expect(await site.server.stop()).toBe(0);
    expect(site.server.log()).not.toMatch(/"level":[56]0/);
  },
);
