/** @import { Slot } from '../api/store.js' */
/** @import { Visit } from '../types.js' */
import { isProblem } from '../api/http.js';
import { slot } from '../api/store.js';
import { assurance } from '../game/assurance.js';
import { timeLeft, turnClock } from '../game/clock.js';
import { controlsFor } from '../game/controls.js';
import { dwellMs, paceChooser, paceMs } from '../game/pace.js';
import { GameRecord } from '../game/record.js';
import { Stage } from '../game/stage.js';
import { el, refill } from '../ui/dom.js';
import { relabel } from '../ui/navigation.js';
import { complain } from '../ui/notices.js';
import { duration } from '../ui/text.js';
import { every, oneAtATime, sleep } from '../ui/timing.js';
import { row } from '../ui/widgets.js';

/** For so long after buttons have changed under a finger, they take no press. */
const SETTLE_MS = { move: 350, ending: 1000 };

/** A quicker answer needs no word. */
const SLOW_MS = 1500;

/**
 * A game as it is played or watched. With `?opening` it is shown from its start, however far the bots have come.
 *
 * @param {Visit} visit
 */
export async function gamePage({ id, query, signal, key }) {
  const record = await GameRecord.load(id, key);
  const stage = new Stage(record);
  const controls = row();
  const sending = el('p', { class: 'aside', role: 'status', hidden: true }, 'Your move is on its way…');
  const shortTime = el('p', { class: 'warning', hidden: true });
  /** @type {Slot<boolean>} */
  const throwsForMe = slot(`throw-for-me.${id}`, sessionStorage);
  const autoThrow = el('input', { type: 'checkbox', checked: Boolean(throwsForMe.get()), onchange: chooseAutoThrow });

  let game = record.head;
  let shown = query.has('opening') ? 0 : record.moments.length - 1;
  let shownAt = 0;
  let hurrying = false;
  let answeredSeq = 0;
  let wasOver = false;

  function chooseAutoThrow() {
    throwsForMe.set(autoThrow.checked);
    catchUp();
  }

  /** @param {string} action */
  async function act(action) {
    // The stream may show the next turn before this call returns, and that may be played.
    if (answeredSeq === game.seq) return;
    answeredSeq = game.seq;
    shownAt = 0;
    if (action !== 'roll') stage.settle(SETTLE_MS.move);
    const slow = setTimeout(() => (sending.hidden = false), SLOW_MS);
    try {
      // Resigning is meant whatever has happened since. Anything else answers the position that the player saw.
      await record.act(action, action === 'resign' ? undefined : game.seq);
    } catch (failure) {
      answeredSeq = 0;
      if (action !== 'roll' || !isProblem(failure, 'stale-seq')) complain(failure);
    } finally {
      clearTimeout(slow);
      sending.hidden = true;
    }
  }

  /** @param {number} index */
  async function present(index) {
    game = await stage.show(index, { moving: index === shown + 1 && paceMs() > 0, act });
    if (index !== shown) shownAt = performance.now();
    shown = index;
  }

  const isBehind = () => shown < record.moments.length - 1;
  const mustDwell = () => !hurrying && performance.now() - shownAt < dwellMs(record, shown);

  function showControls() {
    const { mySeat, moments } = record;
    const isOver = Boolean(game.result) || (mySeat >= 0 && Boolean(stage.board.seat(game.view, mySeat).out));
    if (isOver && !wasOver && answeredSeq > 0) stage.settle(SETTLE_MS.ending);
    wasOver = isOver;
    refill(controls, controlsFor(stage, game, { act, skip: isBehind() ? () => (hurrying = true) : undefined }));
    const mine = moments.findLast(({ action }) => action?.seat === mySeat && action.by !== 'auto');
    shortTime.hidden = isOver || mine?.action?.by !== 'clock';
    shortTime.textContent =
      'Your time ran out, so the clock played for you. Until you play again yourself, ' +
      `you have only a tenth of the time: ${duration(Math.ceil(game.turnSeconds / 10))} a turn.`;
  }

  /** Whatever goes wrong here, the next change or the next second tries again. */
  const catchUp = oneAtATime(() => advance().catch(console.warn));

  async function advance() {
    while (isBehind() && !signal.aborted) {
      showControls();
      while (mustDwell()) await sleep(40);
      await present(hurrying || paceMs() === 0 || document.hidden ? record.moments.length - 1 : shown + 1);
    }
    hurrying = false;
    if (signal.aborted || !record.moments[shown]) return;
    if (record.moments[shown].seq !== game.seq) await present(shown);
    showControls();
    if (mayThrowForMe()) {
      while (mustDwell() && !document.hidden) await sleep(40);
      if (!signal.aborted) act('roll');
    }
  }

  const mayThrowForMe = () =>
    autoThrow.checked &&
    game.seq === record.head.seq &&
    game.turn?.seat === record.mySeat &&
    game.turn.actions.includes('roll');

  await present(shown);
  showControls();
  if (signal.aborted) return controls;
  relabel(record.paths.watch);
  record.addEventListener('change', catchUp);
  record.follow(signal);
  every(1000, signal, () => (record.moments.at(-1)?.seq !== game.seq || mayThrowForMe()) && catchUp());
  // At 0:00 something is about to happen, and the page must not miss it.
  every(2000, signal, () => record.head.turn && timeLeft(record.head).seconds === 0 && record.refresh());
  catchUp();

  const throws = record.mySeat >= 0 && (stage.board.buttons?.(game.options) ?? ['roll']).includes('roll');
  return stage.layOut({
    clock: turnClock(() => (isBehind() ? { ...game, turn: undefined } : game), signal),
    controls: [controls, sending, shortTime],
    extras: [
      el(
        'div',
        { class: 'row preferences' },
        paceChooser(catchUp),
        throws && el('label', {}, autoThrow, ' Throw for me'),
      ),
      record.mySeat >= 0 && assurance(record, signal),
    ],
  });
}
