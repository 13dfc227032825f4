// The staff's pages: signing in, and the frame that they share.

/** @import { Member } from '../api/staff.js' */
/** @import { Visit } from '../types.js' */
import { catalogue, loadCatalogue } from '../api/catalogue.js';
import { get, isProblem } from '../api/http.js';
import { asName, forgetNames } from '../api/names.js';
import { session, staffKey } from '../api/session.js';
import { asStaff, identify } from '../api/staff.js';
import { el } from '../ui/dom.js';
import { go, revisit } from '../ui/navigation.js';
import { complain, explain } from '../ui/notices.js';
import { refreshSections } from '../ui/section.js';
import { capital } from '../ui/text.js';
import { sleep } from '../ui/timing.js';
import { button, field, form, page, panel, row, warning } from '../ui/widgets.js';
import { gamePage as watchPage } from './game.js';
import { secretIn } from './join.js';
import { activityPage } from './operator/activity.js';
import { gamePage } from './operator/game.js';
import { gamesPage } from './operator/games.js';
import { holdsPage } from './operator/holds.js';
import { membersPage } from './operator/members.js';
import { overviewPage } from './operator/overview.js';
import { pairsPage } from './operator/pairs.js';
import { playerPage } from './operator/player.js';
import { revenuePage } from './operator/revenue.js';
import { playersPage, searchPage } from './operator/search.js';
import { termsPage } from './operator/terms.js';
import { tournamentPage, tournamentsPage } from './operator/tournaments.js';
import { webhookPage, webhooksPage } from './operator/webhooks.js';
import { replayPage } from './replay.js';

/** @type {Record<string, (visit: Visit) => Node | Promise<Node>>} */
const PAGES = {
  '/': overviewPage,
  '/search': searchPage,
  '/players': playersPage,
  '/players/:id': playerPage,
  '/games': gamesPage,
  '/games/:id': gamePage,
  '/watch/:id': watchPage,
  '/replay/:id': replayPage,
  '/tournaments': tournamentsPage,
  '/tournaments/:id': tournamentPage,
  '/holds': holdsPage,
  '/revenue': revenuePage,
  '/pairs': pairsPage,
  '/terms': termsPage,
  '/activity': activityPage,
  '/webhooks': webhooksPage,
  '/webhooks/:id': webhookPage,
  '/staff': membersPage,
};

const TABS = [
  '',
  'players',
  'games',
  'tournaments',
  'holds',
  'revenue',
  'pairs',
  'terms',
  'activity',
  'webhooks',
  'staff',
];

/** Dots alone would lead a call to another path. */
const ID = /^(?!\.\.?$)[\w.-]*$/;

/** These pages matter most when a service hangs, so they wait only so long for the games' and currencies' lists. */
const CATALOGUE_MS = 4000;

/**
 * @param {string[]} path below `#/operator`
 * @param {Omit<Visit, 'id'>} visit
 */
export async function operatorPage([name = '', id = ''], visit) {
  const key = staffKey.get();
  if (!key) return signInPage();
  const turnAway = () => {
    complain('That key no longer works. Please sign in again.');
    revisit();
  };
  session.addEventListener('staff-refused', turnAway, { signal: visit.signal });
  // Staff rename and erase players, and must not be shown a name that has gone.
  forgetNames();
  const lists = loadCatalogue({ ...asStaff(), attempts: 1 }).catch(console.warn);
  const [member] = await Promise.all([identify(), Promise.race([lists, sleep(CATALOGUE_MS)])]);
  return el(
    'div',
    { class: 'office' },
    el('div', { class: 'desk' }, searchBox(name === 'search' ? visit.query.get('q') : '', visit.signal), badge(member)),
    tabs(name),
    catalogue.currencies.length === 0 &&
      warning('The list of currencies cannot be read, so amounts are in minor units and none can be entered.'),
    await draw(`/${name}${id && '/:id'}`, { ...visit, id, key }),
  );
}

/**
 * @param {string} route
 * @param {Visit} visit
 */
async function draw(route, visit) {
  try {
    if (!PAGES[route] || !ID.test(visit.id)) throw new Error('There is no page at this address.');
    return await PAGES[route](visit);
  } catch (failure) {
    const why = el('p', { role: 'alert' }, explain(failure));
    return page('This page cannot be shown', why, row(button('Try again', revisit)));
  }
}

/** @param {string} current */
function tabs(current) {
  const links = TABS.map((tab) =>
    el(
      'a',
      { href: `#/operator${tab && '/'}${tab}`, 'aria-current': tab === current && 'page' },
      capital(tab || 'overview'),
    ),
  );
  return el('nav', { 'aria-label': 'Staff pages' }, links);
}

/**
 * @param {string | null} text
 * @param {AbortSignal} signal
 */
function searchBox(text, signal) {
  const input = el('input', {
    type: 'search',
    value: text ?? '',
    required: true,
    autocomplete: 'off',
    placeholder: 'Player, game, transfer or reference',
    'aria-label': 'Search',
    'aria-keyshortcuts': '/',
  });
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
    if (document.activeElement?.closest('input, select, dialog')) return;
    event.preventDefault();
    input.focus();
    input.select();
  };
  addEventListener('keydown', onKey, { signal });
  const search = () => go(`/operator/search?${new URLSearchParams({ q: input.value.trim() })}`);
  return el('search', {}, form(search, input, el('button', {}, 'Search')));
}

/** @param {Member} member */
function badge({ role, name, roles }) {
  const signOut = () => {
    staffKey.clear();
    forgetNames();
    revisit();
  };
  const duties = role === 'operator' ? 'every role' : roles.join(', ');
  return el(
    'div',
    { class: 'badge' },
    el('p', {}, asName(name ?? capital(role)), el('small', {}, duties)),
    button('Refresh', catalogue.currencies.length > 0 ? refreshSections : revisit),
    button('Sign out', signOut),
  );
}

function signInPage() {
  const input = el('input', { type: 'password', required: true, autocomplete: 'off' });
  const signIn = async () => {
    const key = secretIn(input);
    const { roles } = await get('/me', {}, key).catch((failure) => {
      throw isProblem(failure, 'unauthenticated') ? new Error('That key is not known here.') : failure;
    });
    if (!roles) throw new Error("That is a player's token, and not a key of the staff's.");
    staffKey.set(key);
    revisit();
  };
  const hint = 'Your own key, or the operator’s or the auditor’s. Only this tab keeps it.';
  const entry = form(signIn, field('Your key', input, hint), el('button', { class: 'primary' }, 'Sign in'));
  return page('The counting house', el('div', { class: 'gate' }, panel('For staff', entry)));
}
