import { describe, expect, it } from 'vitest';
import { browserOf } from '../test/browsers';
import { databases } from '../test/databases';
import { register, serve } from '../test/servers';
import { Admin } from './admin/admin';
import { openDatabase } from './store/database/open';

const password = 'open sesame';

/** Each name beside its refusal, or beside itself as it was registered. */
async function outcomes(server, names, route = 'register') {
  const answers = [];
  for (const name of names) {
    const { body } = await browserOf(server).post(`/api/${route}`, { name, password });
    answers.push([name, body.code ?? body.name]);
  }
  return answers;
}

const all = (names, code?) => names.map((name) => [name, code ?? name]);

describe.each(databases)('new names on $kind', ({ emptyDatabase }) => {
  const started = async (database?) =>
    serve(database ?? (await emptyDatabase()), { limits: { triesPerMinute: 100 } });

  it('may not look like one that is taken', async () => {
    const server = await started();
    for (const name of ['Ada', 'Ali Khan', 'Mo', 'Alice', 'Нина', 'B\u0406LL'])
      await register(server, name);
    const padded = ['Ada\u200b', 'A\u00adda', 'a\u200dDA', 'Ada\u2800', 'Ada\u3164', 'Ada\ufe0f'];
    const disguised = [
      '\u0410da',
      'Ａｄａ',
      '𝐀𝐝𝐚',
      'AIi Khan',
      'Ali \u00a0Khan',
      'ALI KHAN\u2060',
      'rno',
      '\u0410LICE',
      'AL\u0399CE',
      'ALlCE',
      'H\u0418HA',
      'Bill',
    ];
    const names = [...padded, ...disguised];
    expect(await outcomes(server, names)).toEqual(all(names, 'name-taken'));
  });

  it('may not look empty or reserved', async () => {
    const empty = ['\u2800', '\u2800 \u2800', '\u3164', '\u0301', '\u{1D159}', '\ufff9'];
    const reserved = ['Former player', 'FORMER  PLAYER', 'Computer (hard)', 'C\u043emputer (easy)'];
    const roles = ['You', 'Y\u041eU', 'y0u', 'Opponent', 'Computer (MED\u0406UM)'];
    const names = [
      ...empty,
      ...reserved,
      ...roles,
      'Guest 7757',
      'guest\u200b 1001',
      'Guest7757',
      'Guest',
    ];
    expect(await outcomes(await started(), names)).toEqual(all(names, 'invalid-name'));
  });

  it('may be in any script, and keep their joiners', async () => {
    const joined = ['علی\u200cرضا', 'ශ්\u200dරී', '👩\u200d🚀'];
    const scripts = ['李雷', 'Дмитрий', 'Αθηνά', 'שרה', 'प्रिया', '민준', 'สมชาย', '⠁⠙⠁'];
    const names = [
      ...joined,
      ...scripts,
      'Zoe',
      'Zoë',
      'Kai',
      'Kal',
      'Young',
      'Guest of honour',
      'Computer fan',
    ];
    expect(await outcomes(await started(), names)).toEqual(all(names));
  });

  it('go to one of two look-alikes who ask at once', async () => {
    const server = await started();
    const tries = await Promise.allSettled(
      ['Ada', '\u0410da'].map((name) => register(server, name)),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  it('leave earlier accounts their names, and protect those too', async () => {
    const location = await emptyDatabase();
    const server = await started(location);
    const earlier = ['Ada', 'Ada\u200b', '\u2800', 'Guest 7757', 'You', '\u0410DA'];
    const database = await openDatabase(location);
    for (const [index, name] of earlier.entries()) {
      const { id } = await register(server, `Earlier ${index}`);
      const released = {
        name,
        name_key: name.toLowerCase(),
        name_skeleton: null,
        capital_skeleton: null,
      };
      await database.queries.updateTable('players').set(released).where('id', '=', id).execute();
    }
    const found = await new Admin(database).players('Ada');
    expect(found.map(({ name }) => name).sort()).toEqual(['Ada', 'Ada\u200b', '\u0410DA']);
    await database.close();
    expect(await outcomes(server, earlier, 'login')).toEqual(all(earlier));
    expect(await outcomes(server, ['\u0410da'])).toEqual([['\u0410da', 'name-taken']]);
  });
});
