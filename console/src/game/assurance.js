/** @import { GameRecord } from './record.js' */
import { canVerify, FoulPlay, LogCheck } from '../api/client.js';
import { client } from '../api/http.js';
import { onNews } from '../api/news.js';
import { keptOf, revealWhenDue } from '../fair/seeds.js';
import { el, fill } from '../ui/dom.js';
import { explain } from '../ui/notices.js';
import { oneAtATime } from '../ui/timing.js';

/**
 * What a player can rely on in this game: their seed, and each event, which is checked as it comes.
 *
 * @param {GameRecord} record
 * @param {AbortSignal} signal
 */
export function assurance(record, signal) {
  const { id } = record.head;
  const seedNote = el('p', { class: 'aside seed-note' });
  const logNote = el('p', { class: 'warning', role: 'alert', hidden: true });
  const check = new LogCheck(id, client());
  let checked = 0;

  async function seeToSeed() {
    try {
      await revealWhenDue(id);
      seedNote.className = 'aside seed-note';
      fill(seedNote, describeSeed(record));
    } catch (failure) {
      seedNote.className = 'warning seed-note';
      fill(
        seedNote,
        failure instanceof FoulPlay ? `Your seed stays secret, because ${failure.message}.` : explain(failure),
      );
    }
  }

  const checkLog = oneAtATime(async () => {
    try {
      if (!(await canVerify())) return;
      for (; checked < record.events.length && logNote.hidden && !signal.aborted; checked++) {
        await check.next(record.events[checked]);
      }
    } catch (failure) {
      if (!(failure instanceof FoulPlay)) return console.warn(failure);
      fill(logNote, `This game cannot be trusted: ${failure.message}. Download its log from the replay, and keep it.`);
      logNote.hidden = false;
    }
  });

  seeToSeed();
  checkLog();
  record.addEventListener('change', checkLog);
  onNews(['connected'], () => seedNote.matches('.warning') && seeToSeed(), signal);
  return [seedNote, logNote];
}

/** @param {GameRecord} record */
function describeSeed({ head, mySeat }) {
  if (keptOf(head.id).opening) {
    return "Your seed is in these dice. This browser checked and kept the server's signed commitment before revealing it.";
  }
  if (head.seats[mySeat].commitment) {
    return 'This browser has revealed no seed for this game. Only the one in which you sat down can.';
  }
  return head.tournament
    ? 'You have no seed in these dice.'
    : 'You have no seed in these dice. Making one takes a current browser, on HTTPS or localhost.';
}
