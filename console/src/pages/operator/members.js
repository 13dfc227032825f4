import { asName } from '../../api/names.js';
import { change, may } from '../../api/staff.js';
import { ask, showOnce } from '../../ui/dialog.js';
import { el, say } from '../../ui/dom.js';
import { section } from '../../ui/section.js';
import { capital } from '../../ui/text.js';
import { aside, checkboxes, field, page } from '../../ui/widgets.js';
import { action, link, pagedTable, time } from './parts.js';

const ROLES = {
  accounts: 'players, tokens, limits and exclusions',
  cashier: 'whatever moves money by hand',
  floor: 'tables, voids and terms',
  systems: 'webhooks and parked messages',
  auditor: 'reading, which every role may do',
};

/** @typedef {{ id: string, name: string, roles: string[], addedAt: string }} Member */

export function membersPage() {
  const load = () =>
    pagedTable(
      '/staff',
      { limit: 100 },
      {
        columns: [
          { title: 'Name', cell: (/** @type {Member} */ { id, name }) => link(`activity?staff=${id}`, asName(name)) },
          { title: 'Roles', cell: ({ roles }) => roles.join(', ') },
          { title: 'Added (UTC)', cell: ({ addedAt }) => time(addedAt) },
          { title: '', cell: (member) => action('operator', 'Remove…', () => remove(member), member.id) },
        ],
        ifEmpty: 'Nobody has a key of their own yet.',
      },
    );
  return page(
    'Staff',
    section('Members', load, { tools: action('operator', 'Add a member…', add) }),
    !may('operator') && aside('Only the operator’s own key adds and removes members.'),
  );
}

function add() {
  const name = el('input', { required: true, dir: 'auto', autocomplete: 'off' });
  const roles = checkboxes(
    'Roles',
    Object.entries(ROLES).map(([role, duties]) => [role, [capital(role), ' ', el('small', {}, duties)]]),
  );
  ask({
    title: 'Add a member of staff',
    body: [field('Name', name), roles.element],
    verb: 'Add',
    act: async (key) => {
      if (roles.ticked().length === 0) throw new Error('Choose at least one role.');
      return change('POST', '/staff', { name: name.value, roles: roles.ticked() }, key);
    },
    done: (member) => showOnce('The new member’s key', member.key),
  });
}

/** @param {Member} member */
const remove = ({ id, name }) =>
  ask({
    title: 'Remove the member',
    body: el('p', {}, say`The key of ${asName(name)} stops working for good. What they did stays in the activity.`),
    verb: 'Remove',
    act: () => change('DELETE', `/staff/${id}`),
    done: 'The member is removed.',
  });
