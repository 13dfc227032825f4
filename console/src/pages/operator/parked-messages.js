import { change } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { notify } from '../../ui/notices.js';
import { live } from '../../ui/section.js';
import { count } from '../../ui/text.js';
import { facts, panel, row, warning } from '../../ui/widgets.js';
import { action, lines, pagedTable, time, typed } from './parts.js';

const SERVICES = ['lobby', 'rules', 'dice', 'ledger', 'backoffice'];

/** @typedef {{ id: number, type: string, key?: string, reason: string, parkedAt: string }} Parked */

export const parkedMessages = () =>
  panel(
    'Parked messages',
    SERVICES.map((service) =>
      el(
        'section',
        { class: 'service', 'aria-label': service },
        el('h3', {}, service),
        live(() => parkedAt(service)),
      ),
    ),
  );

/** @param {string} service */
function parkedAt(service) {
  const tools = (/** @type {Parked} */ message) => {
    const path = `/services/${service}/parked/${message.id}`;
    return row(
      action('systems', 'Deliver again…', () => redeliver(path, message), path),
      action('systems', 'Discard…', () => discard(path, message), path),
    );
  };
  return pagedTable(
    `/services/${service}/parked`,
    { limit: 10 },
    {
      columns: [
        { title: 'Message', cell: ({ type, key }) => lines(typed(type), key && el('code', {}, key)) },
        { title: 'Since (UTC)', cell: ({ parkedAt: since }) => time(since) },
        { title: 'Reason', cell: ({ reason }) => typed(reason) },
        { title: '', cell: tools },
      ],
      ifEmpty: 'None.',
    },
  );
}

/** @param {Parked} message */
const describe = ({ type, key, reason }) => facts({ Message: type, Key: key, 'Parked because': reason });

/** @param {{ redelivered: number, stuck?: Parked }} outcome */
function report({ redelivered, stuck }) {
  const news = `${count(redelivered, 'message')} went through.`;
  notify(stuck ? `${news} One is still parked: ${stuck.reason}` : news, stuck ? 'trouble' : 'news');
}

/** @type {(path: string, message: Parked) => void} */
const redeliver = (path, message) =>
  ask({
    title: 'Deliver the message again',
    body: [describe(message), el('p', {}, 'Every parked message with its key is tried again, in order.')],
    verb: 'Deliver again',
    act: () => change('POST', `${path}/redelivery`),
    done: report,
  });

/** @type {(path: string, message: Parked) => void} */
const discard = (path, message) =>
  ask({
    title: 'Discard the message',
    body: [describe(message), warning('The service will never act on it. Those that it held up are delivered.')],
    verb: 'Discard for good',
    act: () => change('DELETE', path),
    done: report,
  });
