/** @import { Game, Transfer, Visit } from '../../types.js' */
/** @import { Line } from './activity.js' */
import { describeTerms, money, signedMoney, titleOf } from '../../api/catalogue.js';
import { send } from '../../api/http.js';
import { asName, nameOf } from '../../api/names.js';
import { asStaff, learnPlayers, read, readAll } from '../../api/staff.js';
import { tellResult } from '../../game/narration.js';
import { el, say } from '../../ui/dom.js';
import { live, refreshSections, section } from '../../ui/section.js';
import { capital, count, duration } from '../../ui/text.js';
import { every, sleep } from '../../ui/timing.js';
import { aside, button, download, facts, linkButton, page, row, table, warning } from '../../ui/widgets.js';
import { findings } from '../../verify/findings.js';
import { auditHere, fillIn } from '../../verify/served.js';
import { STATES } from './games.js';
import { action, lines, playerLink, time, transferLink, typed } from './parts.js';
import { examine, isStuck } from './stuck-games.js';
import { voidGame } from './void.js';

const LOOK_AGAIN_MS = 2000;
const LOOKS_FOR_NOTE = 10;

/** @param {Visit} visit */
export async function gamePage({ id, signal, key }) {
  /** @type {() => Promise<Game>} */
  const fetchGame = () => read(`/games/${id}`);
  let game = await fetchGame();
  await learnPlayers(game.seats);
  every(LOOK_AGAIN_MS, signal, async () => {
    const { status } = game;
    if (status !== 'closed') game = await fetchGame();
    if (game.status !== status && !signal.aborted) refreshSections();
  });
  const log = () => send('GET', `/games/${id}/log`, asStaff());
  return page(
    titleOf(game.rules),
    el('p', {}, el('code', {}, id), el('br'), el('small', {}, describeTerms(game))),
    live(async () => (await fetchGame()).result?.reason === 'void' && voidNotice(id)),
    el(
      'div',
      { class: 'columns' },
      section('The game', async () => summary(await fetchGame(), log)),
      section('The money', async () => payments(await fetchGame())),
    ),
    section('Audit', () => audit(id, key)),
  );
}

/**
 * The note is not in the log, and reaches the activity a moment after the void.
 *
 * @param {string} target the game's id
 */
async function voidNotice(target) {
  for (let look = 0; look < LOOKS_FOR_NOTE; look++) {
    /** @type {Line[]} */
    const lately = (await read('/activity', { target, order: 'newest' })).items;
    const line = lately.find((one) => one.action === 'game.voided');
    if (line) {
      const who = asName(line.staffName ?? capital(line.staff));
      return warning(say`Voided by ${who} at ${time(line.at)} UTC: ${typed(line.note)}`);
    }
    await sleep(LOOK_AGAIN_MS / 2);
  }
  return warning('This game was voided, and the activity has no line about it.');
}

/**
 * @param {Game} game
 * @param {() => Promise<string>} log
 */
async function summary(game, log) {
  const { id, status, result, seats, turn } = game;
  const found = await examine(game);
  return [
    isStuck(found) && warning(`This game is stuck: it is ${duration(found.overdueSeconds)} late.`),
    facts({
      State: STATES[status],
      'Waits for':
        status !== 'closed' &&
        (turn ? say`${nameOf(seats[turn.seat].player)}, until ${time(turn.deadline)}` : found.awaited),
      Outcome: result && tellResult(result, game, (seat) => nameOf(seats[seat].player), status === 'closed'),
      Log: count(game.seq, 'event'),
    }),
    row(
      linkButton(`#/operator/replay/${id}`, 'Replay'),
      !result && linkButton(`#/operator/watch/${id}`, 'Watch'),
      button('Download the log', async () => download(`${id}.jsonl`, await log())),
      !result && action('floor', 'Void…', async () => voidGame(await read(`/games/${id}`))),
    ),
  ];
}

/**
 * What was paid comes from the ledger's own transfer, and never from the game's result.
 *
 * @param {Game} game
 */
async function payments({ id, seats, buyIn, currency, result }) {
  /** @type {Transfer[]} */
  const transfers = (await read('/ledger/journal', { game: id })).items;
  const settlement = transfers.find(({ kind }) => kind === 'settlement');
  /** @type {(accounts: string[], owner?: string) => number} */
  const total = (accounts, owner) =>
    (settlement?.entries ?? [])
      .filter(({ account, player }) => accounts.includes(account) && player === owner)
      .reduce((sum, { amount }) => sum + amount, 0);

  // The house's seats share one account.
  const owners = seats.map(({ player, bot }) => (bot ? undefined : player));
  const shares = [...new Set(owners)].map((owner) => {
    const taken = owners.filter((one) => one === owner).length;
    const paidIn = settlement ? -total(['held'], owner) : taken * buyIn;
    return { owner, taken, paidIn, paidOut: total(['available', 'house'], owner) };
  });
  const shareTable = table(
    shares,
    [
      { title: 'Who', cell: ({ owner, taken }) => lines(playerLink(owner), taken > 1 && aside(count(taken, 'seat'))) },
      { title: 'Paid in', numeric: true, cell: ({ paidIn }) => money(paidIn, currency) },
      { title: 'Was paid', numeric: true, cell: ({ paidOut }) => (settlement ? money(paidOut, currency) : 'Not paid') },
      {
        title: 'Net',
        numeric: true,
        cell: ({ paidIn, paidOut }) => settlement && el('b', {}, signedMoney(paidOut - paidIn, currency)),
      },
    ],
    '',
  );
  if (settlement) {
    const settled = say`${time(settlement.at)} UTC, by ${transferLink(settlement.id)}`;
    return [shareTable, facts({ Rake: el('b', {}, money(total(['rake']), currency)), Settled: settled })];
  }
  if (!result) return [shareTable, aside('The buy-ins are held until the game ends.')];
  return [
    warning('The game has ended, and the ledger has not paid it.'),
    shareTable,
    live(() => objection(id, owners.find(Boolean))),
  ];
}

/**
 * @param {string} game
 * @param {string} [player] one who sits in it
 */
async function objection(game, player) {
  const why = (await readAll('/holds', { player })).find((hold) => hold.game === game && hold.objection)?.objection;
  return why && warning(`The ledger objects: ${why}.`);
}

/**
 * @param {string} id
 * @param {string} [key]
 */
async function audit(id, key) {
  const evidence = /** @type {import('../../verify/auditor.js').Evidence} */ (await fillIn({}, id, key));
  const report = await auditHere(evidence);
  if (report.game !== id) throw new Error('The server sent the log of another game.');
  return findings(report, evidence, `Game ${id}, with the keys that this server publishes`, { isServed: true, money });
}
