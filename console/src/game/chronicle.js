/** @import { Board } from '../boards/index.js' */
/** @import { Moment } from './moments.js' */
/** @import { Namer } from './narration.js' */
import { el } from '../ui/dom.js';
import { tellBriefly, tellPayment } from './narration.js';

/** Every move and payment of a game, oldest first. It grows with the game, and keeps the present moment in sight. */
export class Chronicle {
  #list = el('ol', { class: 'chronicle', tabindex: 0, 'aria-label': 'Moves and payments' });
  element = el('section', { class: 'past' }, el('h2', {}, 'Moves and payments'), this.#list);
  #board;
  #name;

  /**
   * @param {Board<unknown>} board
   * @param {Namer} name
   */
  constructor(board, name) {
    this.#board = board;
    this.#name = name;
  }

  /** @param {(index: number) => void} seek is told of a line that is clicked */
  onPick(seek) {
    this.#list.classList.add('seekable');
    this.#list.addEventListener('click', ({ target }) => {
      const index = [...this.#list.children].findIndex((line) => line.contains(/** @type {Node} */ (target)));
      if (index >= 0) seek(index);
    });
  }

  /**
   * @param {Moment[]} moments all that may be told
   * @param {number} index the one that the board shows
   */
  show(moments, index) {
    const list = this.#list;
    // The last may have gained its payments or its ending since.
    list.lastElementChild?.remove();
    list.append(...moments.slice(list.children.length).map((moment) => this.#line(moment)));
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const present = /** @type {HTMLElement} */ (list.children[index]);
    present.ariaCurrent = 'step';
    // Somebody who is reading the past is left there.
    if (list.matches(':hover, :focus')) return;
    requestAnimationFrame(() => (list.scrollTop = present.offsetTop + present.offsetHeight - list.clientHeight + 24));
  }

  /** @param {Moment} moment */
  #line(moment) {
    const payments = moment.payments.map((payment) => el('small', {}, tellPayment(payment, this.#name)));
    return el('li', {}, tellBriefly(moment, this.#name, this.#board), payments);
  }
}
