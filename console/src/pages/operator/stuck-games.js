/** @import { Game, GameSummary } from '../../types.js' */
import { titleOf } from '../../api/catalogue.js';
import { learnPlayers, read, readAll, readLog } from '../../api/staff.js';
import { el } from '../../ui/dom.js';
import { count, duration } from '../../ui/text.js';
import { aside, table } from '../../ui/widgets.js';
import { action, link, seatLinks, shortId } from './parts.js';
import { voidGame } from './void.js';

const STUCK_AFTER_SECONDS = 60;

/** Leaves some of the browser's six connections to the rest of the page. */
const EXAMINERS = 4;

/** @typedef {{ game: Game, awaited: string, overdueSeconds: number }} Case */

/** @param {string} instant */
const secondsSince = (instant) => Math.round((Date.now() - Date.parse(instant)) / 1000);

/** @param {Case} one */
export const isStuck = ({ overdueSeconds }) => overdueSeconds > STUCK_AFTER_SECONDS;

/** Looks at every unfinished game that is old enough to be stuck. */
export async function stuckGames() {
  const lists = await Promise.all(['starting', 'running', 'ended'].map((status) => readAll('/games', { status })));
  /** @type {Map<string, GameSummary>} a game that moves on meanwhile may be in two lists */
  const unfinished = new Map(lists.flat().map((game) => [game.id, game]));
  const suspects = [...unfinished.values()].filter(({ createdAt }) => secondsSince(createdAt) > STUCK_AFTER_SECONDS);
  /** @type {Case[]} */
  const stuck = [];
  const examiner = async () => {
    for (let suspect = suspects.pop(); suspect; suspect = suspects.pop()) {
      const found = await examine(await read(`/games/${suspect.id}`));
      if (isStuck(found)) stuck.push(found);
    }
  };
  await Promise.all(Array.from({ length: EXAMINERS }, examiner));
  await learnPlayers(stuck.flatMap(({ game }) => game.seats));
  stuck.sort((one, other) => other.overdueSeconds - one.overdueSeconds);
  return [
    stuck.length === 0 ? el('p', { class: 'good' }, '✓ No game is stuck.') : caseTable(stuck),
    aside([
      'A game is stuck when what it waits for is over a minute late. Still in time: ',
      link('games?status=running', count(unfinished.size - stuck.length, 'unfinished game')),
      '.',
    ]),
  ];
}

/**
 * @param {Game} game
 * @returns {Promise<Case>}
 */
export async function examine(game) {
  if (game.status === 'closed') return { game, awaited: 'Nothing', overdueSeconds: 0 };
  if (game.turn) return { game, awaited: 'A turn', overdueSeconds: secondsSince(game.turn.deadline) };
  const [last] = await readLog(game.id, game.seq - 1);
  const idle = secondsSince(last.at);
  if (game.awaitingSeeds.length > 0) return { game, awaited: 'Seeds', overdueSeconds: idle - game.turnSeconds };
  return { game, awaited: game.result ? 'Payment, or the server’s seed' : 'The dice', overdueSeconds: idle };
}

/** @param {Case[]} cases */
const caseTable = (cases) =>
  table(
    cases,
    [
      { title: 'Game', cell: ({ game }) => link(`games/${game.id}`, [titleOf(game.rules), ' ', shortId(game.id)]) },
      { title: 'Players', cell: ({ game }) => seatLinks(game) },
      { title: 'Waits for', cell: ({ awaited }) => awaited },
      { title: 'Late by', numeric: true, cell: (one) => el('b', { class: 'bad' }, duration(one.overdueSeconds)) },
      { title: '', cell: ({ game }) => !game.result && action('floor', 'Void…', () => voidGame(game), game.id) },
    ],
    '',
  );
