/** @import { Visit } from '../types.js' */
import { send } from '../api/http.js';
import { GameRecord } from '../game/record.js';
import { Stage } from '../game/stage.js';
import { stakesPlot } from '../game/stakes-plot.js';
import { el } from '../ui/dom.js';
import { relabel } from '../ui/navigation.js';
import { complain } from '../ui/notices.js';
import { every, oneAtATime, sleep } from '../ui/timing.js';
import { button, copy, download, linkButton, row } from '../ui/widgets.js';

const PLAYBACK_MS = 1100;

/** Keeps a dragged slider well within a player's allowance of calls. */
const SHORTEST_STEP_MS = 60;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

/**
 * `?at=seq` opens at the moment which that event is part of.
 *
 * @param {Visit} visit
 */
export async function replayPage({ id, query, signal, key: staffKey }) {
  const record = await GameRecord.load(id, staffKey);
  const { moments, paths } = record;
  const stage = new Stage(record);
  const plot = stakesPlot(stage);
  const last = moments.length - 1;
  const linked = moments.findIndex(({ seq }) => seq >= Number(query.get('at')));
  const slider = el('input', {
    type: 'range',
    min: 0,
    max: last,
    value: linked < 0 ? last : linked,
    'aria-label': 'Moment',
  });
  const position = el('span', { class: 'clock' });
  let shown = slider.valueAsNumber;

  const show = oneAtATime(async () => {
    const index = slider.valueAsNumber;
    await stage.show(index, { moving: index === shown + 1 });
    shown = index;
    plot.pointAt(index);
    position.textContent = `${index + 1} of ${moments.length}`;
    slider.ariaValueText = position.textContent;
    if (!signal.aborted) relabel(`${paths.replay}?at=${moments[index].seq}`);
    await sleep(SHORTEST_STEP_MS);
  });

  /** @param {number} steps */
  function step(steps) {
    slider.valueAsNumber = Math.max(0, Math.min(last, slider.valueAsNumber + steps));
    show().catch(complain);
  }

  let playing = false;
  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    playButton.textContent = on ? 'Pause' : 'Play';
  }
  const playButton = button('Play', () => setPlaying(!playing), { class: 'primary' });
  every(PLAYBACK_MS, signal, () => playing && (shown === last ? setPlaying(false) : step(1)));

  stage.chronicle.onPick((index) => step(index - slider.valueAsNumber));
  slider.addEventListener('input', () => step(0));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!STEPS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement && event.target !== slider) return;
    event.preventDefault();
    step(STEPS[event.key]);
  };
  addEventListener('keydown', onKey, { signal });
  await show();

  /** @type {(mark: string, name: string, key: string) => Node} */
  const stepper = (mark, name, key) =>
    button(mark, () => step(STEPS[key]), { 'aria-label': name, title: `${name} (${key})` });
  const saveLog = async () => download(`${id}.jsonl`, await send('GET', `/games/${id}/log`, { token: staffKey }));
  return stage.layOut({
    clock: position,
    controls: [
      slider,
      el(
        'div',
        { class: 'row transport' },
        stepper('«', 'First', 'Home'),
        stepper('‹', 'Back', 'ArrowLeft'),
        playButton,
        stepper('›', 'Forward', 'ArrowRight'),
        stepper('»', 'Last', 'End'),
      ),
    ],
    extras: [
      plot.element,
      row(
        button('Copy this moment’s link', () => copy(location.href)),
        button('Download the log', saveLog),
        linkButton(`#${paths.verify}`, 'Verify'),
        !record.head.result && linkButton(`#${paths.watch}`, 'Watch it live'),
      ),
    ],
  });
}
