// The places on a board that can be pressed, by pointer or keyboard.

/** @import { Attributes, Child } from '../ui/dom.js' */
import { svg } from '../ui/dom.js';

/** @type {Record<string, [x: number, y: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {{ key: string, name: string, kind: 'origin' | 'target', picked?: boolean, press: () => void }} spot
 * @param {Child[]} children
 */
export function spot({ key, name, kind, picked, press }, ...children) {
  /** @type {Attributes} */
  const attributes = {
    class: `spot ${kind}`,
    role: 'button',
    tabindex: 0,
    'aria-label': name,
    'aria-pressed': kind === 'origin' && String(Boolean(picked)),
    'data-key': key,
    onclick: press,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === 'Enter' || event.key === ' ') event.repeat || press();
      else if (ARROWS[event.key])
        neighbour(/** @type {SVGElement} */ (event.currentTarget), ARROWS[event.key])?.focus();
      else return;
      event.preventDefault();
    },
  };
  return svg('g', attributes, ...children);
}

/** @param {KeyboardEvent} event a key that is held down is one press */
export const ignoreRepeat = (event) => event.repeat && event.key === 'Enter' && event.preventDefault();

/**
 * The nearest spot in a direction, with straight ahead preferred.
 *
 * @param {SVGElement} from
 * @param {[x: number, y: number]} direction
 */
function neighbour(from, [right, down]) {
  const [fromX, fromY] = centre(from);
  const spots = /** @type {SVGElement[]} */ ([...(from.closest('svg')?.querySelectorAll('.spot') ?? [])]);
  return spots
    .map((other) => {
      const [x, y] = centre(other);
      const ahead = (x - fromX) * right + (y - fromY) * down;
      return { other, ahead, cost: ahead + 3 * Math.abs((x - fromX) * down + (y - fromY) * right) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((one, another) => one.cost - another.cost)[0]?.other;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
