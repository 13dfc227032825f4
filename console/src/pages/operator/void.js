/** @import { Game } from '../../types.js' */
import { money, titleOf } from '../../api/catalogue.js';
import { nameOf } from '../../api/names.js';
import { change } from '../../api/staff.js';
import { ask } from '../../ui/dialog.js';
import { el, say } from '../../ui/dom.js';
import { field, table, warning } from '../../ui/widgets.js';
import { noteInput } from './parts.js';

/** @param {Game} game */
export function voidGame({ id, rules, seats, stake, buyIn, currency }) {
  const note = noteInput();
  const refunds = table(
    seats,
    [
      { title: 'Player', cell: ({ player }) => nameOf(player) },
      { title: 'Has now', numeric: true, cell: ({ stakes }) => money(stakes * stake, currency) },
      { title: 'Gets back', numeric: true, cell: () => el('b', {}, money(buyIn, currency)) },
    ],
    '',
  );
  ask({
    title: 'Void the game',
    body: [
      el('p', {}, say`${titleOf(rules)} ${el('code', {}, id)}`),
      refunds,
      warning('The game stops for good, whoever is ahead, and no rake is taken.'),
      field('Reason', note, 'It is kept in the activity, and players are not shown it.'),
    ],
    verb: 'Void and refund',
    act: (key) => change('POST', `/games/${id}/void`, { note: note.value }, key),
    done: 'The game is void, and every buy-in goes back.',
  });
}
