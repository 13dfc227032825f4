/** @import { Transport } from './transport.js' */
/** @import { News } from './types.js' */
import { Problem } from './problem.js';
import { backOff } from './transport.js';

/** Two heartbeats have then been missed. */
const SILENCE_MS = 7000;
const MOST_NAMED = 50;

/**
 * @typedef {object} Interests
 * @property {Record<string, number | undefined>} [games] by id, the event to go on after. With none, the game as it stands
 * @property {string[]} [tournaments]
 * @property {AbortSignal} [signal] ends the stream
 */

/**
 * @param {Transport} transport
 * @param {string | undefined} token
 * @param {Interests} interests
 * @returns {AsyncGenerator<News, void>}
 */
export async function* follow(transport, token, { games = {}, tournaments = [], signal }) {
  const reached = new Map(Object.entries(games));
  for (let failures = 1; !signal?.aborted; failures++) {
    const named = [...reached].slice(0, MOST_NAMED).map(([id, seq]) => (seq === undefined ? id : `${id}:${seq}`));
    const query = { games: named.join(), tournaments: tournaments.join() };
    const connection = new AbortController();
    let retryAfterSeconds = 0;
    /** @type {<T>(step: Promise<T>) => Promise<T>} */
    const inTime = (step) => {
      const timer = setTimeout(() => connection.abort(), SILENCE_MS);
      return step.finally(() => clearTimeout(timer));
    };
    let silent = false;
    try {
      const either = AbortSignal.any([connection.signal, signal ?? []].flat());
      const response = await inTime(transport.open('GET', '/v1/stream', { query, token }, either));
      yield { event: 'connected' };
      for await (const news of messagesIn(response, inTime)) {
        if (news.event === 'log') reached.set(news.data.game, news.data.seq);
        if (news.event === 'game' && news.data.status === 'closed') reached.delete(news.data.id);
        else if (news.event === 'game') reached.set(news.data.id, news.data.seq);
        else if (news.event === 'not-found') reached.delete(news.data.id);
        if (news.event !== 'heartbeat') failures = 1;
        yield news;
      }
    } catch (failure) {
      // The gateway may still count connections that have died.
      if (failure instanceof Problem && failure.isFinal() && failure.code !== 'limit-reached') throw failure;
      if (failure instanceof Problem) retryAfterSeconds = failure.retryAfterSeconds;
      silent = connection.signal.aborted;
    } finally {
      connection.abort();
    }
    if (signal?.aborted) return;
    yield { event: 'disconnected' };
    await (silent ? transport.renewConnections() : backOff(failures, retryAfterSeconds));
  }
}

/**
 * @param {Response} response
 * @param {<T>(step: Promise<T>) => Promise<T>} inTime
 * @returns {AsyncGenerator<News, void>}
 */
async function* messagesIn({ body }, inTime) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; reader;) {
    const { value } = await inTime(reader.read());
    if (value === undefined) return;
    const messages = (rest + value).split('\n\n');
    rest = messages.pop() ?? '';
    for (const message of messages) {
      const [, event, data] = /^event: ([^\n]*)\ndata: ([^\n]*)$/.exec(message) ?? [];
      if (event) yield /** @type {News} */ ({ event, data: JSON.parse(data) });
    }
  }
}
