// An audit's report in plain words: the verdict, what it proves, and what it does not.

/** @import { Child } from '../ui/dom.js' */
/** @import { Evidence, Report } from './auditor.js' */
import { el } from '../ui/dom.js';
import { capital, count, listed } from '../ui/text.js';
import { aside, button, copy, download, panel, row } from '../ui/widgets.js';

/**
 * @typedef {object} Setting
 * @property {boolean} isServed whether the page came from the server that it checks
 * @property {(game: string) => { hash: string }[] | undefined} [openingOf] the events that this browser kept before play
 * @property {(minorUnits: number, code: string) => string} [money]
 */

/** @type {Record<string, string>} */
const MARKS = { valid: '✓', invalid: '✕', unfinished: '…', unreadable: '?' };

/** @type {Record<string, string>} */
const CANCELLATIONS = { void: 'The operator stopped it', unrevealed: 'A player’s seed did not come in time' };

/** @type {Record<string, string>} by the type of the event at fault */
const FAULTS = {
  'dice.rolled': 'a roll is not the one that was due',
  'player.acted': 'a move is not allowed there',
  'stakes.paid': 'a payment is not the one that the rules call for',
  'game.ended': 'the ending is not the one that the rules call for',
  'game.settled': 'the payout is not the one that was due',
};

/** @type {(kind: string, title: string, detail: string, source?: string) => HTMLElement} */
export const verdict = (kind, title, detail, source) =>
  el(
    'section',
    { class: `verdict ${kind}` },
    el('span', { class: 'seal', 'aria-hidden': 'true' }, MARKS[kind]),
    el('div', {}, el('h2', {}, title), el('p', {}, detail), source && aside(source)),
  );

/** @type {(report: Report, evidence: Evidence, source: string, setting: Setting) => Child} */
export function findings(report, evidence, source, setting) {
  const { problem, keysProblem, seq, event, receipt } = report;
  /** @type {(title: string, detail: string) => Node} */
  const unreadable = (title, detail) => verdict('unreadable', title, detail, source);
  /** @type {(title: string, why: unknown) => Node} */
  const invalid = (title, why) => verdict('invalid', title, `This log cannot be trusted: ${why}.`, source);

  if (keysProblem) return unreadable('The keys cannot be read', `That file is ${keysProblem}.`);
  if (report.verdict === 'unreadable') return unreadable('This cannot be checked', `${capital(String(problem))}.`);
  if (seq && report.signatures === 0 && problem?.includes('is not in the key set')) {
    const why = `It is signed with the key ${event.data.key}, and these are ${listed(report.keyIds)}. `;
    return unreadable(
      'These keys are not this log’s',
      `${why}Use the keys of the operator at whose tables it was played.`,
    );
  }
  if (seq) {
    return [
      invalid(`Event ${seq} is at fault`, inPlainWords(String(problem))),
      panel(`Event ${seq}`, el('pre', {}, JSON.stringify(event, null, 2))),
      keepsakes(evidence, setting),
    ];
  }
  const opening = setting.openingOf?.(String(report.game));
  const rewritten = opening?.findIndex(({ hash }, index) => report.hashes[index] !== hash) ?? -1;
  if (rewritten >= 0) {
    const why = 'it is not what this browser kept before play';
    return [invalid(`Event ${rewritten + 1} is at fault`, why), keepsakes(evidence, setting)];
  }
  if (receipt?.verdict === 'invalid') {
    return [invalid('The receipt does not hold', receipt.problem), keepsakes(evidence, setting)];
  }
  return [
    headline(report, source),
    el(
      'div',
      { class: 'columns' },
      panel('What was proved', points('checks', proved(report, setting, Boolean(opening)))),
      panel('What was not', points('limits', unproved(report, setting, Boolean(opening), Boolean(evidence.receipt)))),
    ),
    keepsakes(evidence, setting),
  ];
}

/** @param {string} problem as the auditor has it, which begins with the event's type if it could read that */
function inPlainWords(problem) {
  if (problem.startsWith('hash is not')) return `the event was changed after it was written (${problem})`;
  const [type, detail] = problem.split(/: (.*)/s);
  return FAULTS[type] ? `${FAULTS[type]} (${detail})` : problem;
}

/** @type {(report: Report, source: string) => Node} */
function headline({ verdict: kind, reason = '' }, source) {
  if (kind === 'unfinished') {
    const why = reason
      ? 'The game has ended, but its seed or its payment is missing. Distrust it if it stays so.'
      : 'Nothing is at fault so far, but it stops early: the game is still going, or the file was cut short.';
    return verdict(kind, 'This log is unfinished', why, source);
  }
  return CANCELLATIONS[reason]
    ? verdict(
        kind,
        'This game was cancelled',
        `${CANCELLATIONS[reason]}, and every buy-in was returned. Its record is sound.`,
        source,
      )
    : verdict(kind, 'This game is sound', 'Its record, dice, moves, clocks and payouts have all passed.', source);
}

/** @type {(kind: string, all: Record<string, string | false | undefined>) => Node} */
const points = (kind, all) =>
  el(
    'dl',
    { class: kind },
    Object.entries(all)
      .map(([name, words]) => words && el('div', {}, el('dt', {}, name), el('dd', {}, words)))
      .filter(Boolean),
  );

/**
 * @param {Report} report
 * @param {Setting} setting
 * @param {boolean} isKept
 */
function proved(report, { money }, isKept) {
  const {
    hashes,
    signatures,
    rolls,
    actions,
    timeouts,
    terms,
    seeds,
    serverSeed,
    hasNotary,
    paid,
    rake = 0,
    receipt,
  } = report;
  const players = Object.keys(seeds).length;
  const makers = ['the server', ...(hasNotary ? ['the notary'] : []), ...(players ? [count(players, 'player')] : [])];
  const sum = (/** @type {number} */ amount) => money?.(amount, terms.currency) ?? String(amount);
  const units = money ? '' : `, in minor units of ${terms.currency}`;
  return {
    'The record': `${count(hashes.length, 'event')}, each linked to the one before, under ${count(signatures, 'signature')}.`,
    'The dice':
      serverSeed &&
      rolls.length > 0 &&
      `${count(rolls.length, 'roll')}, each worked out again from the seeds that were promised beforehand by ${listed(makers)}.`,
    'The rules':
      actions > 0 && `${count(actions, 'action')}, each legal in ${terms.rules}, and each payment the one due.`,
    'The clock': timeouts > 0 && `It played ${count(timeouts, 'time')}, and never before the time was up.`,
    'The payout':
      paid &&
      `The seats were due ${listed(paid.map(sum))}, after ${sum(rake)} of rake${units}. The ledger signed for that.`,
    'The notary':
      hasNotary && serverSeed && 'It gave its part of each roll only when that was asked for, and none was dropped.',
    'The receipt':
      receipt?.verdict === 'valid' &&
      `The register ${receipt.register} has signed that this game ${receipt.closes ? 'closed with this very log' : 'began just so'}.`,
    'Your own copy': isKept && 'The log opens with the two events that this browser kept before revealing your seed.',
  };
}

/**
 * @param {Report} report
 * @param {Setting} setting
 * @param {boolean} isKept
 * @param {boolean} hasReceipt
 */
function unproved({ rolls, seeds, serverSeed, hasNotary, reason = '', receipt }, { isServed }, isKept, hasReceipt) {
  const seeded = Object.keys(seeds).length > 0;
  const noReceipt = hasReceipt ? 'The register’s key is needed to check the receipt.' : 'No receipt was checked.';
  return {
    'The dice': !serverSeed && rolls.length > 0 && 'No roll can be worked out until the server shows its seed.',
    'That nobody chose the rolls':
      rolls.length > 0 &&
      !hasNotary &&
      !isKept &&
      (seeded
        ? 'That is proved only to a player who added a seed to this game.'
        : 'No player added a seed, so the operator could have chosen its own to suit.'),
    'That nobody foresaw them':
      rolls.length > 0 &&
      (hasNotary
        ? 'The operator and the notary together could have.'
        : 'The game has no notary, so the operator could have worked out the rolls to come.'),
    'Why it was cancelled':
      reason in CANCELLATIONS && 'An operator could cancel games that do not suit it. The register counts them.',
    'Who made each move': 'Players do not sign their moves. Only you know whether yours are as you made them.',
    'That it is in the register':
      receipt?.verdict !== 'valid' &&
      (receipt?.problem ? `The receipt cannot be read: ${receipt.problem}.` : noReceipt),
    'That the keys are the operator’s': 'Keep a copy from before you play, and see that the same are used.',
    'That this page is honest':
      isServed && 'It came from the server that it checks. Check again with an auditor that you keep.',
  };
}

/** @param {string} word */
const forShell = (word) =>
  /^[\w./:@][\w./:@-]*$/.test(word) ? word : `'${word.replace(/^-/, './-').replaceAll("'", "'\\''")}'`;

/**
 * The command works on files, so it needs no token, even for a private game.
 *
 * @type {(evidence: Evidence, setting: Setting) => Node}
 */
function keepsakes(evidence, { isServed }) {
  const files = /** @type {Record<string, File | undefined>} */ (/** @type {unknown} */ (evidence));
  const labels = { log: 'the log', keys: 'the keys', receipt: 'the receipt', registerKey: 'the register’s key' };
  const named = (/** @type {string} */ role) => forShell(String(files[role]?.name));
  const withReceipt =
    files.receipt && files.registerKey ? ` --receipt ${named('receipt')} --register-key ${named('registerKey')}` : '';
  const command = `./alfonso audit ${named('log')} --keys ${named('keys')}${withReceipt}`;
  const savers = Object.entries(labels).map(([role, label]) => {
    const file = files[role];
    return isServed && file && button(`Save ${label}`, () => download(file.name, file));
  });
  return panel(
    'Check it on your own machine',
    row(savers),
    el('pre', {}, command),
    row(button('Copy the command', () => copy(command))),
  );
}
