/** @import { Evidence, Report } from './auditor.js' */
/** @import { Setting } from './findings.js' */
import { el, fill } from '../ui/dom.js';
import { explain } from '../ui/notices.js';
import { count } from '../ui/text.js';
import { oneAtATime } from '../ui/timing.js';
import { field } from '../ui/widgets.js';
import { derivation } from './derivation.js';
import { findings, verdict } from './findings.js';

/** @type {[role: keyof Evidence, label: string, beginning: RegExp][]} */
const FILES = [
  ['keys', 'Keys', /^\s*\{\s*"keys"/],
  ['receipt', 'Receipt', /^\s*c2sp\.org/],
  ['registerKey', 'Register’s key', /^\s*[^\s{[]+\+[0-9a-f]{8}\+/],
  ['log', 'Log', /^/],
];

/** The files that a reader has chosen, and the verdict on them. The console's Verify and the one file both have one. */
export class Workbench {
  outcome = el('div', { class: 'page outcome', 'aria-live': 'polite' });
  /** @type {Partial<Record<keyof Evidence, File>>} */
  #chosen = {};
  #names = new Map(FILES.map(([role]) => [role, el('small')]));
  /** @type {string | undefined} */
  #game;
  #audit;
  #setting;

  /**
   * @param {(evidence: Evidence, onProgress: (events: number) => void) => Promise<Report>} audit
   * @param {Setting & { fillIn?: (chosen: Partial<Evidence>, game?: string) => Promise<Partial<Evidence>> }} setting
   */
  constructor(audit, setting) {
    this.#audit = audit;
    this.#setting = setting;
  }

  /** @param {string} game whose log the server is to give. The other files that were chosen stay */
  checkGame(game) {
    this.#game = game;
    return this.#run();
  }

  /** @param {string} advice */
  chooser(advice) {
    const fields = [...FILES.slice(-1), ...FILES.slice(0, -1)].map(([role, label]) => {
      /** @type {HTMLInputElement} */
      const input = el('input', { type: 'file', onchange: () => this.#take([[role, input.files?.[0]]]) });
      return el('div', {}, field(label, input), this.#names.get(role));
    });
    const words = el('p', {}, `Drop them anywhere on this page, or choose them. ${advice}`);
    return el('section', { class: 'panel drop' }, el('h2', {}, 'From files'), words, fields);
  }

  /** @param {AbortSignal} signal */
  acceptDrops(signal) {
    /** @type {(file: File) => Promise<[keyof Evidence, File]>} */
    const sorted = async (file) => {
      const start = await file.slice(0, 400).text();
      return [FILES.find(([, , beginning]) => beginning.test(start))?.[0] ?? 'log', file];
    };
    const onDrop = async (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      this.#take(await Promise.all([...(event.dataTransfer?.files ?? [])].map(sorted)));
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', onDrop, { signal });
  }

  /** @param {[keyof Evidence, File | undefined][]} files */
  #take(files) {
    for (const [role, file] of files) {
      this.#chosen[role] = file;
      this.#names.get(role)?.replaceChildren(file ? `In use: ${file.name}` : '');
      if (role === 'log') this.#game = undefined;
    }
    this.#run();
  }

  #run = oneAtATime(async () => {
    const [chosen, game] = [{ ...this.#chosen }, this.#game];
    if (!chosen.log && !game) return;
    const counter = el('p', { 'aria-hidden': 'true' }, 'Checking…');
    fill(this.outcome, el('progress', { 'aria-label': 'Checking' }), counter);
    const name = game ? `Game ${game}` : chosen.log?.name;
    try {
      const { log, keys, ...others } = (await this.#setting.fillIn?.(chosen, game)) ?? chosen;
      if (!log || !keys) throw new Error('Now choose the operator’s keys, which are at /v1/keys on its server.');
      const evidence = { log, keys, ...others };
      const report = await this.#audit(evidence, (events) => fill(counter, `${count(events, 'event')} checked`));
      if (game && report.game && report.game !== game) throw new Error('The server sent the log of another game.');
      const source = `${name}, with ${chosen.keys ? `the keys in ${chosen.keys.name}` : 'the keys that this server publishes'}`;
      fill(this.outcome, findings(report, evidence, source, this.#setting), await derivation(report));
    } catch (failure) {
      fill(this.outcome, verdict('unreadable', 'This cannot be checked', explain(failure), name));
    }
    this.outcome.firstElementChild?.scrollIntoView({ block: 'nearest' });
  });
}
