import { test } from 'node:test';
import { assertUsable, open, visitor } from './browser.js';
import { signIn } from './player.js';
import { call, OPERATOR_KEY, register, untilClosed } from './stack.js';
import { signIn as signInAsStaff } from './staff.js';

const STAFF_PAGES = [
  '',
  'players',
  'games',
  'tournaments',
  'holds',
  'revenue',
  'pairs',
  'terms',
  'activity',
  'webhooks',
  'staff',
];

for (const width of [360, 1200]) {
  test(`every page fits ${width} px, and axe finds nothing serious`, async (t) => {
    const ana = await register('Ana', 5000);
    const offer = { rules: 'escaques', options: { rounds: 2 }, currency: 'MRV', stake: 10 };
    /** @type {(path: string, body: object) => Promise<string>} */
    const make = async (path, body) => (await call('POST', path, { ...offer, ...body }, ana.token)).id;
    const game = await make('/tables', { bots: 6, autoRoll: true });
    const [table, ticket] = [await make('/tables', {}), await make('/tickets', {})];
    await untilClosed(game);
    const page = await visitor(t, '/join', { width });
    /** @param {string} address */
    const look = async (address) => {
      await open(page, address);
      await page.waitForFunction(() => !document.querySelector('progress, [aria-busy]'));
      await assertUsable(
        page,
        address
          .replace(/\/[\w.-]{36,}/, '-one')
          .slice(1)
          .replaceAll('/', '-') || 'lobby',
      );
    };

    await look('/join');
    await signIn(page, ana);
    for (const name of [
      '',
      'new/escaques',
      `tables/${table}`,
      `tickets/${ticket}`,
      'tournaments',
      'games',
      `replay/${game}`,
      `verify/${game}`,
      'leaderboards',
      'account',
      'operator',
    ]) {
      await look(`/${name}`);
    }
    await signInAsStaff(page, OPERATOR_KEY);
    for (const name of [...STAFF_PAGES, `players/${ana.id}`, `games/${game}`]) await look(`/operator/${name}`);
    await call('DELETE', `/tables/${table}`);
    await call('DELETE', `/tickets/${ticket}`);
  });
}
