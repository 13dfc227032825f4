/** @import { Table } from '../types.js' */
import { money, rulesOf } from '../api/catalogue.js';
import { decline } from '../api/invitations.js';
import { nameOf } from '../api/names.js';
import { el, say } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { button, linkButton, panel, row, table } from '../ui/widgets.js';

/** @param {Table} invitation */
export function tellInvitation({ creator, rematchOf, rules, buyIn, currency }) {
  const host = creator ? nameOf(creator) : 'The house';
  const deed = rematchOf ? 'asks for a rematch at' : 'invites you to';
  return say`${host} ${deed} ${rulesOf(rules).title}, for ${money(buyIn, currency)}.`;
}

/**
 * @param {Table[]} invitations
 * @param {() => unknown} refresh
 */
export function invitationsPanel(invitations, refresh) {
  const answers = (/** @type {Table} */ invitation) =>
    row(
      linkButton(`#/tables/${invitation.id}`, 'See the table', 'primary'),
      button('Decline', () =>
        decline(invitation)
          .then(() => notify('You have declined.'))
          .then(refresh),
      ),
    );
  const columns = [
    { title: 'From', cell: (/** @type {Table} */ invitation) => el('span', {}, tellInvitation(invitation)) },
    { title: '', cell: answers },
  ];
  return invitations.length > 0 && panel('Invitations', table(invitations, columns, ''));
}
