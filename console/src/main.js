/** @import { Visit } from './types.js' */
import { loadCatalogue } from './api/catalogue.js';
import { listenForNews } from './api/news.js';
import { me, session } from './api/session.js';
import { announceNews } from './announcements.js';
import { attendToPlayer } from './attendant.js';
import { callToGames } from './calls.js';
import { accountPage } from './pages/account.js';
import { gamePage } from './pages/game.js';
import { gamesPage } from './pages/games.js';
import { joinPage } from './pages/join.js';
import { leaderboardPage } from './pages/leaderboard.js';
import { lobbyPage } from './pages/lobby.js';
import { operatorPage } from './pages/operator.js';
import { replayPage } from './pages/replay.js';
import { setUpPage } from './pages/set-up.js';
import { tablePage } from './pages/table.js';
import { ticketPage } from './pages/ticket.js';
import { tournamentPage } from './pages/tournament.js';
import { tournamentsPage } from './pages/tournaments.js';
import { verifyPage } from './pages/verify.js';
import { el, fill, part } from './ui/dom.js';
import { revisit } from './ui/navigation.js';
import { explain } from './ui/notices.js';
import { button, linkButton, page, row } from './ui/widgets.js';

/** @type {Record<string, (visit: Visit) => Node | Promise<Node>>} */
const PAGES = {
  '/': lobbyPage,
  '/join': joinPage,
  '/new/:id': setUpPage,
  '/tables/:id': tablePage,
  '/tickets/:id': ticketPage,
  '/tournaments': tournamentsPage,
  '/tournaments/:id': tournamentPage,
  '/games': gamesPage,
  '/games/:id': gamePage,
  '/replay/:id': replayPage,
  '/verify': verifyPage,
  '/verify/:id': verifyPage,
  '/leaderboards': leaderboardPage,
  '/leaderboards/:id': leaderboardPage,
  '/account': accountPage,
};

const main = part('main');
let stay = new AbortController();

async function showPage() {
  stay.abort();
  stay = new AbortController();
  const { signal } = stay;
  const [path, query] = location.hash.slice(1).split('?');
  const [, section = '', ...rest] = path.split('/');
  main.ariaBusy = 'true';
  const content = await draw(section, rest, { query: new URLSearchParams(query), signal });
  if (signal.aborted) return;

  fill(main, content);
  main.ariaBusy = null;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  document.title = section ? `${main.querySelector('h1')?.textContent} · Alfonso` : 'Alfonso';
  for (const link of part('.masthead nav').children) {
    link.ariaCurrent = link.getAttribute('href') === `#${path || '/'}` ? 'page' : null;
  }
}

/**
 * @param {string} section
 * @param {string[]} rest of the path
 * @param {Omit<Visit, 'id'>} visit
 */
async function draw(section, rest, visit) {
  try {
    if (section === 'operator') return await operatorPage(rest, visit);
    const [id = ''] = rest;
    const route = `/${section}${id && '/:id'}`;
    if (!PAGES[route] || !/^[\w-]*$/.test(id)) throw new Error('There is no page at this address.');
    await loadCatalogue();
    return await PAGES[route]({ ...visit, id });
  } catch (failure) {
    const ways = row(linkButton('#/', 'To the lobby', 'primary'), button('Try again', revisit));
    return page('This page cannot be shown', el('p', { role: 'alert' }, explain(failure)), ways);
  }
}

addEventListener('hashchange', showPage);
attendToPlayer();
announceNews();
callToGames();
listenForNews();
// After that, so that the page follows the new player's stream. Terms must outlast the click that makes a visitor a guest.
session.addEventListener('change', () => (me() && location.hash.startsWith('#/new/')) || showPage());
showPage();
