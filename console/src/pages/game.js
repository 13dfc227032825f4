/** @import { Visit } from '../types.js' */
import { isProblem } from '../api/http.js';
import { receiptFor, revealWhenDue } from '../fair/seeds.js';
import { controlsFor, turnClock } from '../game/controls.js';
import { dwellMs, paceChooser, paceMs } from '../game/pace.js';
import { GameRecord } from '../game/record.js';
import { Stage } from '../game/stage.js';
import { el, fill, refill } from '../ui/dom.js';
import { relabel } from '../ui/navigation.js';
import { complain, explain } from '../ui/notices.js';
import { every, oneAtATime, sleep } from '../ui/timing.js';
import { row } from '../ui/widgets.js';

/**
 * A game as it is played or watched. With `?opening` it is shown from its start, however far the bots have come.
 *
 * @param {Visit} visit
 */
export async function gamePage({ id, query, signal, key }) {
  const record = await GameRecord.load(id, key);
  const stage = new Stage(record);
  const controls = row();
  const seedNote = el('p', { class: 'aside seed-note' });
  const linkNote = el('p', { class: 'warning', role: 'alert', hidden: true }, 'The connection is lost. Trying again…');
  const autoThrow = el('input', { type: 'checkbox', onchange: () => catchUp() });

  let game = record.head;
  let shown = query.has('opening') ? 0 : record.moments.length - 1;
  let shownAt = 0;
  let hurrying = false;
  let answeredSeq = 0;

  /** @param {string} action */
  async function act(action) {
    // A double click is one action. The stream may show the next turn before this call returns, and that may be played.
    if (answeredSeq === game.seq) return;
    answeredSeq = game.seq;
    shownAt = 0;
    try {
      // Resigning is meant whatever has happened since. Anything else answers the position that the player saw.
      await record.act(action, action === 'resign' ? undefined : game.seq);
    } catch (failure) {
      answeredSeq = 0;
      autoThrow.checked &&= isProblem(failure, 'stale-seq');
      if (!isProblem(failure, 'stale-seq')) complain(failure);
      else if (action !== 'roll') complain('The game moved on before that arrived. Please look again.');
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
    const skip = isBehind() ? () => (hurrying = true) : undefined;
    refill(controls, controlsFor(stage, game, { act, skip }));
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
    const { turn } = game;
    if (
      autoThrow.checked &&
      game.seq === record.head.seq &&
      turn?.seat === record.mySeat &&
      turn.actions.includes('roll')
    ) {
      while (mustDwell()) await sleep(40);
      if (!signal.aborted) act('roll');
    }
  }

  async function seeToSeed() {
    try {
      await revealWhenDue(id);
      seedNote.className = 'aside seed-note';
      fill(seedNote, describeSeed(record));
    } catch (failure) {
      seedNote.className = 'warning seed-note';
      fill(seedNote, explain(failure));
    }
  }

  await present(shown);
  showControls();
  if (signal.aborted) return controls;
  relabel(record.paths.watch);
  if (record.mySeat >= 0) seeToSeed();
  record.addEventListener('change', catchUp);
  record.follow(signal, (connected) => {
    linkNote.hidden = connected;
    if (connected && seedNote.matches('.warning')) seeToSeed();
  });
  every(1000, signal, () => record.moments.at(-1)?.seq !== game.seq && catchUp());
  catchUp();

  const throws = record.mySeat >= 0 && (stage.board.buttons?.(game.options) ?? ['roll']).includes('roll');
  return stage.layOut({
    clock: turnClock(() => (isBehind() ? { ...game, turn: undefined } : game), signal),
    controls: [linkNote, controls],
    extras: [
      el(
        'div',
        { class: 'row preferences' },
        paceChooser(catchUp),
        throws && el('label', {}, autoThrow, ' Throw for me'),
      ),
      seedNote,
    ],
  });
}

/** @param {GameRecord} record */
function describeSeed({ head, mySeat }) {
  if (receiptFor(head.id)) {
    return "Your seed is in these dice. This browser checked and kept the server's signed commitment before revealing it.";
  }
  return head.seats[mySeat].commitment
    ? 'This browser has revealed no seed for this game. Only the one in which you sat down can.'
    : 'You have no seed in these dice. Making one takes a current browser, on HTTPS or localhost.';
}
