/** @import { Scene } from '../boards/index.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Game } from '../types.js' */
/** @import { GameRecord } from './record.js' */
import { describeTerms, money, rulesOf } from '../api/catalogue.js';
import { nameOf } from '../api/names.js';
import { ornament } from '../art/shapes.js';
import { boardFor } from '../boards/index.js';
import { el, fill, say } from '../ui/dom.js';
import { count } from '../ui/text.js';
import { tellBriefly, tellFully, tellResult } from './narration.js';
import { rulebook } from './rulebook.js';

const CHRONICLE_LINES = 40;

/** @typedef {Omit<Scene<unknown>, 'picked' | 'pick'>} Still */

/** A game on the page: its board, seats, account and rules. Play and replay each add their own controls. */
export class Stage {
  #picture = el('div', { class: 'board', tabindex: -1, onkeydown: (event) => event.key === 'Escape' && this.#draw() });
  #status = el('p', { class: 'status', role: 'status' });
  #account = el('div', { class: 'account', 'aria-live': 'polite' });
  #seats = el('ol', { class: 'seats', 'aria-label': 'Seats' });
  #chronicle = el('ol', { class: 'chronicle', reversed: true });
  /** @type {Still | undefined} */
  #still;

  /** @param {GameRecord} record */
  constructor(record) {
    this.record = record;
    this.board = boardFor(record.head.rules);
    this.name = (/** @type {number} */ seat) => nameOf(record.head.seats[seat].player);
  }

  /** @param {{ clock?: Child, controls: Child, extras: Child }} parts */
  layOut({ clock, controls, extras }) {
    const { head } = this.record;
    const past = el('details', {}, el('summary', {}, 'The game so far'), this.#chronicle);
    return el(
      'div',
      { class: 'stage' },
      el('header', {}, el('h1', {}, rulesOf(head.rules).title), el('p', { class: 'aside' }, describeTerms(head))),
      this.#picture,
      el(
        'div',
        { class: 'side' },
        el('div', { class: 'prompt' }, el('div', { class: 'headline' }, this.#status, clock), controls),
        this.#account,
        this.#seats,
        extras,
        rulebook(head.rules, head.options),
        past,
      ),
    );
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
    const recent = moments.slice(Math.max(0, index + 1 - CHRONICLE_LINES), index + 1).reverse();
    fill(
      this.#account,
      sentences.map((sentence) => el('p', {}, sentence)),
    );
    fill(this.#status, this.#headline(game, actions, moment.paid !== undefined));
    fill(
      this.#seats,
      game.seats.map((_, seat) => this.#seat(game, seat, moment.paid?.[seat])),
    );
    fill(
      this.#chronicle,
      recent.map((past) => el('li', {}, tellBriefly(past, name))),
    );
    this.#chronicle.start = index + 1;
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
  #headline({ result, turn, rules, seats, status, awaitingSeeds }, actions, settled) {
    if (result) return tellResult(result, { rules, seats }, this.name, settled);
    if (actions.length > 0) return actions.includes('roll') ? 'Your turn to throw' : 'Your turn to move';
    if (turn) return say`${this.name(turn.seat)} to ${turn.actions.includes('roll') ? 'throw' : 'move'}`;
    if (awaitingSeeds.length > 0) return `Waiting for ${count(awaitingSeeds.length, 'seed')}`;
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
      result?.winners.includes(seat) && 'winner',
    ];
    const amount = result?.payouts[seat] ?? seats[seat].stakes * stake;
    const unpaid = result && paid === undefined && ', not paid yet';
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
