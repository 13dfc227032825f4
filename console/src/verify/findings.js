/** @import { Report } from '../../fair/verifier.js' */
/** @import { LogEvent } from '../../types.js' */
import { receiptFor } from '../../fair/seeds.js';
import { el } from '../../ui/dom.js';
import { count } from '../../ui/text.js';
import { aside, button, copy, panel } from '../../ui/widgets.js';

/** @typedef {{ game: string, log?: string, keys?: string }} Sources the game's id, and the names of any files */

/** @type {Record<string, string>} */
const MARKS = { valid: '✓', invalid: '✕', unfinished: '…', unreadable: '?' };

/** @type {(kind: string, title: string, detail: string, source?: string) => HTMLElement} */
export const verdict = (kind, title, detail, source) =>
  el(
    'section',
    { class: `verdict ${kind}` },
    el('span', { class: 'seal', 'aria-hidden': 'true' }, MARKS[kind]),
    el('div', {}, el('h2', {}, title), el('p', {}, detail), source && aside(source)),
  );

/**
 * @param {Report} report
 * @param {LogEvent[]} events
 * @param {Sources} sources
 */
export function findings(report, events, { game, log, keys }) {
  const source = `${log ?? `Game ${game}`}, with ${keys ? `the keys in ${keys}` : 'the keys that this server publishes'}`;
  const receipt = receiptFor(events[0]?.game);
  const rewritten = receipt?.find((kept, index) => events[index] && events[index].hash !== kept.hash);
  const fault =
    report.fault ?? (rewritten && { seq: rewritten.seq, problem: 'it is not what this browser kept before play' });
  if (fault) {
    return [
      verdict('invalid', `Event ${fault.seq} is at fault`, `This log cannot be trusted: ${fault.problem}.`, source),
      panel(`Event ${fault.seq}`, el('pre', {}, JSON.stringify(events[fault.seq - 1], null, 2))),
    ];
  }
  const { links, signatures, commitments, rolls } = report.passed;
  const checks = [
    ['The chain', `${count(links, 'event')}, each hashed and linked to the one before`],
    ['The signatures', `${count(signatures, 'signature')}, each by a key of the right service`],
    ['The commitments', `${count(commitments, 'seed')}, the server’s too, each as promised`],
    [
      'The rolls',
      report.serverSeed
        ? `${count(rolls, 'roll')}, each worked out again from the seeds`
        : 'None can be worked out without the server’s seed',
    ],
    ...(receipt
      ? [['Your receipt', 'The log opens with the two events that this browser kept before revealing your seed']]
      : []),
  ];
  return [
    report.verdict === 'valid'
      ? verdict('valid', 'The record and the dice are sound', 'Every check that this page makes has passed.', source)
      : verdict(
          'unfinished',
          'This log is unfinished',
          'Nothing is at fault so far. Distrust a game that has ended and stays so.',
          source,
        ),
    el(
      'dl',
      { class: 'checks' },
      checks.map(([name, found]) => el('div', {}, el('dt', {}, name), el('dd', {}, found))),
    ),
  ];
}

/** @param {string} word */
const forShell = (word) =>
  /^[\w./:@][\w./:@-]*$/.test(word) ? word : `'${word.replace(/^-/, './-').replaceAll("'", "'\\''")}'`;

/** @param {Sources} sources */
export function whatIsLeft({ game, log, keys }) {
  const server = new URL('.', location.href).href.slice(0, -1);
  const words = log
    ? [log, '--keys', keys ?? 'keys.json']
    : ['--url', server, '--game', game, ...(keys ? ['--keys', keys] : [])];
  const command = `./alfonso audit ${words.map((word) => (['--url', '--game', '--keys'].includes(word) ? word : forShell(word))).join(' ')}`;
  return panel(
    'What this page does not check',
    el(
      'p',
      {},
      'It does not know the rules, so it cannot tell whether each move was legal, the clock fair, or the payouts right. ',
      'It also came from the server that it checks. The auditor replays the whole game on your own machine:',
    ),
    el('pre', {}, command),
    log &&
      !keys &&
      el('p', {}, el('a', { href: 'v1/keys', download: 'keys.json' }, 'Save this server’s keys as keys.json')),
    button('Copy the command', () => copy(command)),
  );
}
