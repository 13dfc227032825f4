/** @import { Attributes, Child } from '../ui/dom.js' */
import { svg } from '../ui/dom.js';

/** @typedef {[x: number, y: number]} Point */

export const INK = '#2b1d13';
export const IVORY = '#fbf4e1';
export const GOLD = '#d9ac45';
export const LAPIS = '#1c2f63';
export const VERMILION = '#b23420';

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/**
 * @param {number} radius
 * @param {number} degrees anticlockwise from the top, the way that the zodiac runs
 * @returns {Point}
 */
export function polar(radius, degrees) {
  const radians = (degrees * Math.PI) / 180;
  return [-radius * Math.sin(radians), -radius * Math.cos(radians)];
}

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** @param {Point[]} points */
export const outline = (points) => `M${points.join('L')}Z`;

/** @type {(corners: number, radius: number) => Point[]} */
export const regular = (corners, radius) => range(corners).map((corner) => polar(radius, (corner * 360) / corners));

/** @type {(x: number, y: number, r: number) => string} */
export const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/**
 * The part of a ring between two angles.
 *
 * @type {(inner: number, outer: number, from: number, to: number) => string}
 */
export const sector = (inner, outer, from, to) =>
  `M${polar(outer, from)}A${outer} ${outer} 0 0 0 ${polar(outer, to)}` +
  `L${polar(inner, to)}A${inner} ${inner} 0 0 1 ${polar(inner, from)}Z`;

/** @type {(d: string, attributes?: Attributes) => SVGElement} */
export const path = (d, attributes) => svg('path', { d, ...attributes });

/** @type {(at: Point, scale: number, ...children: Child[]) => SVGElement} */
export const place = (at, scale, ...children) =>
  svg('g', { transform: `translate(${at}) scale(${scale})` }, ...children);

/**
 * Text that is centred on a point.
 *
 * @type {(at: Point, size: number, text: Child, attributes?: Attributes) => SVGElement}
 */
export const label = ([x, y], size, text, attributes) =>
  svg('text', { x, y: y + size * 0.34, 'font-size': size, 'text-anchor': 'middle', ...attributes }, text);

/**
 * Text along a rim, turned so that it is never upside down.
 *
 * @type {(radius: number, degrees: number, size: number, text: Child, attributes?: Attributes) => SVGElement}
 */
export function rimLabel(radius, degrees, size, text, attributes) {
  const turn = (degrees % 360 > 90 && degrees % 360 < 270 ? 180 : 0) - degrees;
  return label([0, 0], size, text, {
    transform: `translate(${polar(radius, degrees)}) rotate(${turn})`,
    ...attributes,
  });
}

/**
 * A picture that says nothing which the text beside it does not.
 *
 * @type {(viewBox: string, ...children: Child[]) => SVGElement}
 */
export const ornament = (viewBox, ...children) => svg('svg', { viewBox, 'aria-hidden': 'true' }, ...children);

/**
 * Slides a piece along a way that ends where it already stands.
 *
 * @param {SVGElement} piece
 * @param {Point[]} way
 */
export function glide(piece, way) {
  const carrier = svg('g', {}, piece);
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return carrier;
  const [endX, endY] = way[way.length - 1];
  const frames = way.map(([x, y]) => ({ transform: `translate(${x - endX}px, ${y - endY}px)` }));
  carrier.animate(frames, { duration: 350, easing: 'ease-in-out' });
  return carrier;
}
