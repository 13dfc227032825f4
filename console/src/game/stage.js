/** @import { Scene } from '../boards/index.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Game } from '../types.js' */
/** @import { GameRecord } from './record.js' */
import { CHIPS, describeTerms, money, rulesOf } from '../api/catalogue.js';
import { nameOf } from '../api/names.js';
import { ornament } from '../art/shapes.js';
import { boardFor } from '../boards/index.js';
import { el, fill, say } from '../ui/dom.js';
import { count } from '../ui/text.js';
import { Chronicle } from './chronicle.js';
import { allowDragging } from './dragging.js';
import { tellFully, tellResult } from './narration.js';
import { rulebook } from './rulebook.js';

/** @typedef {Omit<Scene<unknown>, 'picked' | 'pick'>} Still */

/** A game on the page: its board, seats, account and rules. Play and replay each add their own controls. */
export class Stage {
  #picture = el('div', { class: 'board', tabindex: -1, onkeydown: (event) => event.key === 'Escape' && this.#draw() });
  #status = el('p', { class: 'status', role: 'status' });
  #account = el('div', { class: 'account', 'aria-live': 'polite' });
  #seats = el('ol', { class: 'seats', 'aria-label': 'Seats' });
  #frame = el('div', { class: 'stage' });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;
  /** @type {Still | undefined} */
  #still;

  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
    this.board = boardFor(record.head.rules);
    this.name = (/** @type {number} */ seat) => nameOf(record.head.seats[seat].player);
    this.chronicle = new Chronicle(this.board, this.name);
    allowDragging(this.#picture, (place) => this.#draw(place));
  }

  /**
   * For so long the buttons take no pointer, so that the second half of a double tap lands on nothing.
   *
   * @param {number} milliseconds
   */
  settle(milliseconds) {
    this.#frame.classList.add('settling');
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#frame.classList.remove('settling'), milliseconds);
  }

  /** @param {{ clock?: Child, controls: Child, extras: Child }} parts */
  layOut({ clock, controls, extras }) {
    const { head, key } = this.record;
    const whole =
      head.tournament &&
      el('a', { href: `#${key ? '/operator' : ''}/tournaments/${head.tournament}` }, 'The tournament');
    fill(
      this.#frame,
      el(
        'header',
        {},
        el('h1', {}, rulesOf(head.rules).title),
        el('p', { class: 'aside' }, describeTerms(head)),
        whole,
      ),
      this.#picture,
      el(
        'div',
        { class: 'side' },
        el('div', { class: 'prompt' }, el('div', { class: 'headline' }, this.#status, clock), controls),
        this.#account,
        this.#seats,
        this.chronicle.element,
        extras,
        rulebook(head.rules, head.options),
      ),
    );
    return this.#frame;
  }

  /**
   * @param {number} index of the moment
   * @param {{ moving: boolean, act?: (action: string) => void }} manner with `act`, the viewer's turn can be played
   * @returns {Promise<Game>} the game at that moment
   */
  async show(index, { moving, act }) {
    const { moments, mySeat } = this.record;
    const moment = moments[index];
    const [game, before] = await Promise.all(
      [index, index - 1].map((at) => this.record.at(moments[Math.max(0, at)].seq)),
    );
    const mine = act && game.turn?.seat === mySeat && game.seq === this.record.head.seq;
    const actions = (mine && game.turn?.actions) || [];
    const { name, board } = this;
    this.#still = {
      game,
      view: game.view,
      before: before.view,
      moment,
      name,
      mySeat,
      moving,
      actions,
      act: act ?? (() => {}),
    };

    const sentences = tellFully(board, this.#draw());

    fill(
      this.#account,
      sentences.map((sentence) => el('p', {}, sentence)),
    );
    fill(this.#status, this.#headline(game, actions, moment.paid !== undefined));
    fill(
      this.#seats,
      game.seats.map((_, seat) => this.#seat(game, seat, moment.paid?.[seat])),
    );
    // A live game tells nothing ahead of its board, and a replay all.
    this.chronicle.show(act ? moments.slice(0, index + 1) : moments, index);
    this.#picture.dataset.seq = String(game.seq);
    return game;
  }

  /** @param {string} [picked] */
  #draw(picked) {
    const still = /** @type {Still} */ (this.#still);
    const scene = { ...still, picked, pick: (/** @type {string | undefined} */ place) => this.#draw(place) };
    const focused = this.#picture.contains(document.activeElement);
    fill(this.#picture, this.board.draw(scene));
    // A piece that has moved is no longer a control. The focus stays near, so that Tab reaches the next turn's.
    if (focused && !this.#picture.contains(document.activeElement)) this.#picture.focus({ preventScroll: true });
    still.moving = false;
    return scene;
  }

  /**
   * @param {Game} game
   * @param {string[]} actions
   * @param {boolean} settled
   */
  #headline({ result, turn, rules, seats, status, awaitingSeeds, view }, actions, settled) {
    if (result) return tellResult(result, { rules, seats }, this.name, settled);
    if (actions.includes('roll')) return 'Your turn to throw';
    if (actions.length > 0) return `Your turn to move ${this.board.advise?.(view) ?? ''}`.trim();
    if (turn) return say`${this.name(turn.seat)} to ${turn.actions.includes('roll') ? 'throw' : 'move'}`;
    if (awaitingSeeds.length > 0)
      return `Waiting for ${count(awaitingSeeds.length, 'player')} to add a seed to the dice`;
    return status === 'starting' ? 'Waiting for the dice' : 'The dice decide the places';
  }

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {number} [paid]
   */
  #seat({ view, seats, turn, result, stake, currency }, seat, paid) {
    const { emblem, role, out } = this.board.seat(view, seat);
    const notes = [
      seat === this.record.mySeat && 'You',
      role,
      out && 'out',
      result?.winners.includes(seat) && (result.winners.length === seats.length ? 'drew' : 'winner'),
    ];
    const amount = result?.payouts[seat] ?? seats[seat].stakes * stake;
    const unpaid = result && paid === undefined && currency !== CHIPS && ', not paid yet';
    return el(
      'li',
      { class: out && 'out', 'aria-current': turn?.seat === seat && 'true' },
      ornament('-17 -17 34 34', emblem),
      el('div', {}, this.name(seat), el('small', {}, notes.filter(Boolean).join(' · '))),
      el(
        'div',
        { class: 'numeric' },
        el('b', {}, count(amount / stake, 'stake')),
        el('small', {}, money(paid ?? amount, currency), (paid ?? amount) < amount && ' after rake', unpaid),
      ),
    );
  }
}
