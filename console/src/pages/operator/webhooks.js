/** @import { Visit } from '../../types.js' */
import { change, read } from '../../api/staff.js';
import { ask, showOnce } from '../../ui/dialog.js';
import { el } from '../../ui/dom.js';
import { go } from '../../ui/navigation.js';
import { notify } from '../../ui/notices.js';
import { refreshSections, section } from '../../ui/section.js';
import { capital } from '../../ui/text.js';
import { aside, checkboxes, facts, field, page, row, select, warning } from '../../ui/widgets.js';
import { activity } from './activity.js';
import { action, lines, link, pagedTable, shortId, time, typed } from './parts.js';

const TYPES = [
  'game.started',
  'game.settled',
  'transfer.posted',
  'player.changed',
  'table.invited',
  'tournament.finished',
  'turn.waiting',
];

/** @type {Record<string, string>} */
const TONES = { pending: '', delivered: 'good', failed: 'bad' };

/** @type {[seconds: number, label: string][]} */
const OVERLAPS = [
  [86_400, 'For 24 hours'],
  [604_800, 'For 7 days'],
  [0, 'No longer'],
];

/** @typedef {{ id: string, url: string, types?: string[], createdAt: string, overlapUntil?: string }} Webhook */

/**
 * @typedef {{ event: string, type: string, status: string, attempts: number, queuedAt: string }
 *   & { lastStatus?: number, lastError?: string, nextAttemptAt?: string }} Delivery
 */

/** @param {Webhook} webhook */
const eventsOf = ({ types }) => types?.join(', ') || 'All';

export function webhooksPage() {
  const load = () =>
    pagedTable(
      '/webhooks',
      {},
      {
        columns: [
          { title: 'Address', cell: (/** @type {Webhook} */ { id, url }) => link(`webhooks/${id}`, typed(url)) },
          { title: 'Events', cell: eventsOf },
          { title: 'Added (UTC)', cell: ({ createdAt }) => time(createdAt) },
        ],
        ifEmpty: 'No events are sent anywhere.',
      },
    );
  return page('Webhooks', section('Endpoints', load, { tools: action('systems', 'Add a webhook…', add) }));
}

/** @param {Visit} visit */
export function webhookPage({ id }) {
  const endpoint = async () => {
    /** @type {Webhook} */
    const webhook = await read(`/webhooks/${id}`);
    const { url, createdAt, overlapUntil = '' } = webhook;
    return [
      facts({
        Address: typed(url),
        Events: eventsOf(webhook),
        'Added (UTC)': time(createdAt),
        'The old secret signs until': Date.parse(overlapUntil) > Date.now() && time(overlapUntil),
      }),
      row(
        action('systems', 'Change the secret…', () => changeSecret(webhook)),
        action('systems', 'Remove…', () => remove(webhook)),
      ),
    ];
  };
  const status = select([
    ['', 'Any'],
    ...Object.keys(TONES).map((name) => /** @type {[string, string]} */ ([name, capital(name)])),
  ]);
  const filters = field('State', status);
  return page(
    'Webhook',
    section('Endpoint', endpoint),
    section('Deliveries', () => deliveries(id, status.value), { tools: filters, filters, lags: true }),
    section('Activity', () => activity({ target: id, limit: 10 }), { lags: true }),
  );
}

/**
 * @param {string} id
 * @param {string} wanted a status, or the empty text for any
 */
function deliveries(id, wanted) {
  const sendAgain = async (/** @type {string} */ event) => {
    await change('POST', `/webhooks/${id}/deliveries/${event}/redelivery`, {});
    notify('The event is on its way again.');
    refreshSections();
  };
  const state = (/** @type {Delivery} */ { status, nextAttemptAt }) =>
    lines(
      el('span', { class: `tag ${TONES[status]}` }, status),
      nextAttemptAt && el('small', {}, 'Next at ', time(nextAttemptAt)),
    );
  return pagedTable(
    `/webhooks/${id}/deliveries`,
    { status: wanted },
    {
      columns: [
        { title: 'Queued (UTC)', cell: ({ queuedAt }) => time(queuedAt) },
        { title: 'Event', cell: ({ type, event }) => lines([type, ' ', shortId(event)]) },
        { title: 'State', cell: state },
        { title: 'Last answer', cell: ({ lastStatus, lastError }) => lines(lastStatus, typed(lastError)) },
        { title: 'Attempts', numeric: true, cell: ({ attempts }) => attempts },
        { title: '', cell: ({ event }) => action('systems', 'Send again', () => sendAgain(event), event) },
      ],
      ifEmpty: 'There are no such deliveries.',
    },
  );
}

function add() {
  const url = el('input', { type: 'url', required: true, placeholder: 'https://', autocomplete: 'off' });
  const types = checkboxes(
    'Events',
    TYPES.map((type) => [type, type]),
  );
  ask({
    title: 'Add a webhook',
    body: [field('Address', url), types.element, aside('With none ticked, it is sent every event.')],
    verb: 'Add',
    act: (key) =>
      change(
        'POST',
        '/webhooks',
        { url: url.value, types: types.ticked().length > 0 ? types.ticked() : undefined },
        key,
      ),
    done: ({ secret }) => showOnce('The webhook’s secret', secret),
  });
}

/** @param {Webhook} webhook */
function changeSecret({ id, url }) {
  const overlap = select(OVERLAPS);
  ask({
    title: 'Change the secret',
    body: [
      el('p', {}, typed(url)),
      field('The old secret signs too', overlap, 'That is the time that the receiver has to change over.'),
    ],
    verb: 'Change the secret',
    act: (key) => change('POST', `/webhooks/${id}/secret`, { overlapSeconds: Number(overlap.value) }, key),
    done: ({ secret }) => showOnce('The webhook’s new secret', secret),
  });
}

/** @param {Webhook} webhook */
const remove = ({ id, url }) =>
  ask({
    title: 'Remove the webhook',
    body: [el('p', {}, typed(url)), warning('Nothing more is sent to it, not even the deliveries that are pending.')],
    verb: 'Remove',
    act: () => change('DELETE', `/webhooks/${id}`),
    done: () => go('/operator/webhooks'),
  });
