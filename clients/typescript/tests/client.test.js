/** @import { RequestListener } from 'node:http' */
/** @import { TestContext } from 'node:test' */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { Client, FoulPlay, LogCheck } from '../src/index.js';
import { verifyWebhook } from '../src/webhooks.js';

/** Their only fault is against the rules, which are the auditor's to check. */
const AGAINST_THE_RULES = /early-clock|wrong-payout|automatic-resignation|illegal-move|time-backwards/;

/** @param {string} name */
const vector = (name) =>
  readFileSync(new URL(`../../../libs/gamelog/src/test/resources/vectors/${name}`, import.meta.url), 'utf8').trim();

/** @type {(t: TestContext, answer: RequestListener) => Promise<Client>} */
async function clientOf(t, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return new Client(`http://127.0.0.1:${Object(server.address()).port}/behind/proxy/`);
}

test('a call keeps its key through a lost answer, and waits for as long as it is told to', async (t) => {
  /** @type {{ key: unknown, url?: string, at: number }[]} */
  const tries = [];
  const client = await clientOf(t, ({ headers, url, socket }, response) => {
    tries.push({ key: headers['idempotency-key'], url, at: performance.now() });
    if (tries.length === 1) socket.destroy();
    else if (tries.length === 2) response.writeHead(429, { 'Retry-After': 1 }).end('{"code":"rate-limited"}');
    else response.end('{"id":"t"}');
  });

  assert.equal((await client.call('POST /v1/tables/{id}/seats', { path: { id: 'a/b' }, body: {} })).id, 't');
  assert.equal(new Set(tries.map(({ key }) => key)).size, 1);
  assert.equal(tries[2].url, '/behind/proxy/v1/tables/a%2Fb/seats');
  assert.ok(tries[2].at - tries[1].at >= 1000);
});

test('a list is paged to its end, though a feed always has a cursor', async (t) => {
  const pages = [[1, 2], [3], []];
  const client = await clientOf(t, ({ url = '' }, response) => {
    const page = Number(/cursor=(\d)/.exec(url)?.[1] ?? 0);
    response.end(JSON.stringify({ items: pages[page], next: String(page + 1) }));
  });

  const items = [];
  for await (const item of client.list('GET /v1/events')) items.push(item);
  assert.deepEqual(items, [1, 2, 3]);
});

test('a stream that falls silent is noticed, and goes on after its last event', async (t) => {
  const client = await clientOf(t, ({ url = '' }, response) => {
    const after = /games=g%3A(\d)/.exec(url)?.[1];
    if (after) response.write(`event: log\ndata: {"game":"g","seq":${Number(after) + 1}}\n\n`);
    else response.end();
  });

  const heard = [];
  for await (const { event, data } of client.follow({ games: { g: 4 } })) {
    if (heard.push(event === 'log' ? data.seq : event) === 5) break;
  }
  assert.deepEqual(heard, ['connected', 5, 'disconnected', 'connected', 6]);
});

for (const folder of ['', 'notary/']) {
  test(`the logs in vectors/${folder} are faulted where the auditor faults them`, async () => {
    const keys = { call: async () => JSON.parse(vector(`${folder}keys.json`)) };
    for (const line of vector(`${folder}verdicts.tsv`).split('\n').slice(1)) {
      const [name, verdict, seq] = line.split('\t');
      if (AGAINST_THE_RULES.test(name)) continue;
      const events = vector(`${folder}logs/${name}`)
        .split('\n')
        .map((event) => JSON.parse(event));
      const check = new LogCheck(events[0].game, keys);
      const run = async () => {
        for (const event of events) await check.next(event);
        return check.isClosed() ? 'valid' : 'unfinished';
      };
      const position = events[Number(seq) - 1]?.seq;
      if (seq)
        await assert.rejects(
          run,
          (fault) => fault instanceof FoulPlay && fault.message.startsWith(`event ${position} `),
          name,
        );
      else assert.equal(await run(), verdict, name);
    }
  });
}

test('a webhook is read only as its secret has signed it', () => {
  const secret = `whsec_${btoa('a test secret, and no more than that')}`;
  const [body, now] = ['{"type":"game.settled"}', new Date()];
  const headers = new Headers({
    'Webhook-Id': 'a',
    'Webhook-Timestamp': String(Math.floor(Number(now) / 1000)),
    'Webhook-Signature': new Webhook(secret).sign('a', now, body),
  });

  assert.equal(verifyWebhook(secret, headers, body).type, 'game.settled');
  assert.throws(() => verifyWebhook(secret, headers, body.replace('settled', 'started')));
});
