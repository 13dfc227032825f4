/** @import { Visit } from '../types.js' */
import { money } from '../api/catalogue.js';
import { keptOf } from '../fair/seeds.js';
import { el } from '../ui/dom.js';
import { relabel } from '../ui/navigation.js';
import { aside, field, form, page, panel } from '../ui/widgets.js';
import { auditHere, fillIn, ONE_FILE } from '../verify/served.js';
import { Workbench } from '../verify/workbench.js';

/** @param {Visit} visit */
export function verifyPage({ id, signal }) {
  const bench = new Workbench(auditHere, { isServed: true, fillIn, money, openingOf: (game) => keptOf(game).opening });
  const input = el('input', { required: true, value: id, autocomplete: 'off' });
  const check = () => {
    bench.outcome.replaceChildren();
    const game = gameIdIn(input.value);
    relabel(`/verify/${game}`);
    return bench.checkGame(game);
  };
  bench.acceptDrops(signal);
  if (id) bench.checkGame(id);
  return page(
    'Verify a game',
    el(
      'p',
      { class: 'lead' },
      'Your browser plays the whole game again, by the auditor’s own code. A file never leaves it.',
    ),
    bench.outcome,
    el(
      'div',
      { class: 'columns' },
      el(
        'div',
        { class: 'page' },
        panel('From this server', form(check, field('Game id or link', input), el('button', {}, 'Verify'))),
        panel(
          'Without this server',
          el('a', { class: 'button', href: ONE_FILE, download: '' }, 'Save Verify as one file'),
          aside(
            'It works from your disk, with no network. To owe this server nothing, build that file from the source.',
          ),
        ),
      ),
      bench.chooser('Only the log is needed. This server gives any keys that you do not.'),
    ),
  );
}

/** @param {string} text */
function gameIdIn(text) {
  const [id] = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(text.toLowerCase()) ?? [];
  if (!id) throw new Error('There is no game id in that.');
  return id;
}
