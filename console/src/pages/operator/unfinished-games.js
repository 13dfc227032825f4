/** @import { Game, GameSummary } from '../../types.js' */
import { rulesOf } from '../../api/catalogue.js';
import { get, post, send } from '../../api/http.js';
import { readLog } from '../../fair/read-log.js';
import { el } from '../../ui/dom.js';
import { revisit } from '../../ui/navigation.js';
import { notify } from '../../ui/notices.js';
import { capital, duration } from '../../ui/text.js';
import { aside, button, field, form, paged, row, table } from '../../ui/widgets.js';

const STUCK_AFTER_SECONDS = 60;

/** @typedef {{ game: Game, awaited: string, overdueSeconds: number }} Case */

/**
 * @param {string} key
 * @param {boolean} mayVoid
 */
export async function unfinishedGames(key, mayVoid) {
  const id = el('input', { required: true, autocomplete: 'off', pattern: '\\s*[0-9a-fA-F\\-]{36}\\s*' });
  const note = el('input', { required: true, maxlength: 1000 });
  const choose = (/** @type {Game} */ game) => {
    id.value = game.id;
    note.focus();
  };
  const voidGame = async () => {
    await post(`/games/${id.value.trim()}/void`, { note: note.value }, key);
    notify('The game is void, and every buy-in goes back.');
    revisit();
  };

  const lists = ['starting', 'running', 'ended'].map(async (status) => {
    const load = async (/** @type {string | undefined} */ cursor) => {
      const { items, next } = await get('/games', { status, cursor, limit: 20 }, key);
      return { items: await Promise.all(items.map((/** @type {GameSummary} */ game) => examine(game.id, key))), next };
    };
    return [
      el('h3', {}, capital(status)),
      await paged(load, (cases) => caseTable(cases, mayVoid ? choose : undefined)),
    ];
  });
  return el(
    'div',
    {},
    aside('A game is stuck when what it waits for is over a minute late.'),
    await Promise.all(lists),
    mayVoid && [
      el('h3', {}, 'Void a game'),
      form(
        voidGame,
        row(field('Game id', id), field('Reason', note), el('button', { class: 'primary' }, 'Void it and refund')),
      ),
    ],
  );
}

/**
 * @param {string} id
 * @param {string} key
 * @returns {Promise<Case>}
 */
async function examine(id, key) {
  /** @type {Game} */
  const game = await get(`/games/${id}`, {}, key);
  const since = (/** @type {string} */ instant) => Math.round((Date.now() - Date.parse(instant)) / 1000);
  if (game.turn) return { game, awaited: `Seat ${game.turn.seat}`, overdueSeconds: since(game.turn.deadline) };
  const [last] = readLog(await send('GET', `/games/${id}/log`, { query: { after: game.seq - 1 }, token: key }));
  if (game.awaitingSeeds.length > 0)
    return { game, awaited: 'Seeds', overdueSeconds: since(last.at) - game.turnSeconds };
  return { game, awaited: game.result ? 'Closing events' : 'The dice', overdueSeconds: since(last.at) };
}

/**
 * @param {Case[]} cases
 * @param {(game: Game) => void} [choose]
 */
function caseTable(cases, choose) {
  const state = (/** @type {Case} */ { overdueSeconds }) =>
    overdueSeconds > STUCK_AFTER_SECONDS
      ? el('b', { class: 'bad' }, `✕ Stuck for ${duration(overdueSeconds)}`)
      : 'In time';
  return table(
    cases.toSorted((one, other) => other.overdueSeconds - one.overdueSeconds),
    [
      { title: 'Game', cell: ({ game }) => el('a', { href: `#/games/${game.id}` }, rulesOf(game.rules).title) },
      { title: 'Id', cell: ({ game }) => el('code', {}, game.id) },
      { title: 'Waits for', cell: ({ awaited }) => awaited },
      { title: 'State', cell: state },
      { title: '', cell: ({ game }) => choose && !game.result && button('Void…', () => choose(game)) },
    ],
    'None.',
  );
}
