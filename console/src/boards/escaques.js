/** @import { Board, Scene } from './index.js' */
/** @import { Point } from '../art/shapes.js' */
/** @import { Payment } from '../types.js' */
import { die } from '../art/dice.js';
import { ASPECTS, glyph, HEPTAGON_BOX, planetPiece, PLANETS, sevenSidedTable, SIGNS } from '../art/heavens.js';
import {
  between,
  glide,
  GOLD,
  INK,
  IVORY,
  label,
  ornament,
  path,
  place,
  polar,
  range,
  rimLabel,
  sector,
} from '../art/shapes.js';
import { shield } from '../art/shields.js';
import { say, svg } from '../ui/dom.js';
import { capital, count, listed } from '../ui/text.js';

/** @typedef {{ name: string, orbit: number, seat?: number, cell: number, sign: string, stakes: number, out: boolean }} Planet */
/** @typedef {{ seat: number, aspect: string }} Aspect */
/** @typedef {{ seat: number, roll: number, from: number, to: number, aspects: Aspect[], payments: Payment[] }} Turn */
/** @typedef {{ round: number, rounds: number, planets: Planet[], lastTurn?: Turn }} View */

const NAMES = Object.keys(PLANETS);
const ELEMENTS = ['#b92f1e', '#6f3a8c', '#fdfaf0', '#6b4423'];
const CORE = 104;
const ORBIT_WIDTH = 38;
const ZODIAC = CORE + 7 * ORBIT_WIDTH;
const RIM = 444;
const KINDLY = ['sextile', 'trine'];

/** @type {(orbit: number, cell: number) => Point} */
const cellCentre = (orbit, cell) => polar(CORE + (orbit - 0.5) * ORBIT_WIDTH, ((cell + 0.5) * 30) / orbit);

/** @type {(orbit: number, cell: number) => string} */
const cellShape = (orbit, cell) =>
  sector(CORE + (orbit - 1) * ORBIT_WIDTH, CORE + orbit * ORBIT_WIDTH, (cell * 30) / orbit, ((cell + 1) * 30) / orbit);

/** @type {(view: View, seat: number) => Planet} */
const planetOf = (view, seat) => /** @type {Planet} */ (view.planets.find((planet) => planet.seat === seat));

/** @param {Planet} planet */
const called = ({ name }) => (name === 'Sun' || name === 'Moon' ? `the ${name}` : name);

/** @type {(turn: Turn, seat: number) => number} */
const paidBetween = (turn, seat) => turn.payments.find(({ from, to }) => from === seat || to === seat)?.stakes ?? 0;

/** @param {number} [litSign] */
function sky(litSign) {
  const stars = range(7).map((corner) =>
    place(polar(472, (corner * 360) / 7), 1, path('M0-14 3-3 14 0 3 3 0 14-3 3-14 0-3-3Z', { fill: GOLD })),
  );
  const signs = SIGNS.map(([name, mark], sign) => {
    const lit = sign === litSign;
    const [middle, ink] = [sign * 30 + 15, lit ? INK : IVORY];
    return [
      path(sector(ZODIAC, RIM, sign * 30, sign * 30 + 30), { fill: lit ? GOLD : sign % 2 ? '#9c2c1b' : '#27489a' }),
      place(polar(ZODIAC + 24, middle), 1.45, glyph(mark, lit ? INK : '#f3d27a')),
      rimLabel(RIM - 17, middle, 18, name.toUpperCase(), { fill: ink, 'letter-spacing': 1.5 }),
    ];
  });
  const orbits = NAMES.map((name, index) => {
    const cells = range(6 * (index + 1)).map((pair) => cellShape(index + 1, 2 * pair));
    const radius = CORE + (index + 1) * ORBIT_WIDTH;
    return [
      path(cells.join(''), { fill: name === 'Moon' ? '#b9b4a6' : PLANETS[name].colour, opacity: 0.34 }),
      svg('circle', { r: radius, fill: 'none', stroke: INK, 'stroke-width': 1.2, opacity: 0.7 }),
    ];
  });
  const spokes = range(12).map((sign) => `M${polar(CORE, sign * 30)}L${polar(RIM, sign * 30)}`);
  return svg(
    'g',
    {},
    sevenSidedTable(NAMES),
    stars,
    svg('circle', { r: ZODIAC, fill: IVORY }),
    signs,
    orbits,
    path(spokes.join(''), { stroke: INK, 'stroke-width': 2, opacity: 0.75 }),
    [RIM, ZODIAC].map((r) => svg('circle', { r, fill: 'none', stroke: GOLD, 'stroke-width': 5 })),
    ELEMENTS.map((fill, depth) => svg('circle', { r: CORE - depth * 16, fill, stroke: GOLD, 'stroke-width': 2.5 })),
  );
}

/** @type {(planet: Planet, mine: boolean) => SVGElement} */
function border({ name, orbit, stakes, out }, mine) {
  const text = [name, out ? 'out' : stakes, ...(mine ? ['you'] : [])].join(' · ').toUpperCase();
  const style = { fill: PLANETS[name].ink, 'font-weight': 700, 'letter-spacing': 3, opacity: out ? 0.6 : 1 };
  return rimLabel(474, ((orbit - 0.5) * 360) / 7, 27, text, style);
}

/**
 * Each aspect as a ray from the mover, and what it paid. A ray that costs the mover is dashed.
 *
 * @param {View} view
 * @param {Turn} turn
 */
function rays(view, turn) {
  const from = cellCentre(planetOf(view, turn.seat).orbit, turn.to);
  const taken = view.planets.map(({ orbit, cell }) => cellCentre(orbit, cell)).concat([[0, 0]]);
  const drawn = turn.aspects.map(({ seat, aspect }) => {
    const { orbit, cell } = planetOf(view, seat);
    const [to, gain] = [cellCentre(orbit, cell), KINDLY.includes(aspect)];
    const beside = [-1, 1].map((side) => cellCentre(orbit, cell + side * (1 + orbit / 3)));
    const at = clearest([...[0.6, 0.5, 0.7, 0.4, 0.8, 0.3].map((share) => between(from, to, share)), ...beside], taken);
    taken.push(at);
    const kind = gain ? 'gain' : 'loss';
    const tag = place(
      at,
      1,
      svg('rect', { x: -50, y: -23, width: 100, height: 46, rx: 23, class: `tag ${kind}` }),
      place([-26, 0], 1.25, glyph(ASPECTS[aspect], IVORY)),
      label([16, 0], 31, `${gain ? '+' : '−'}${paidBetween(turn, seat)}`, { fill: IVORY, 'font-weight': 700 }),
    );
    return { tag, lines: ['halo', kind].map((layer) => path(`M${from}L${to}`, { class: `ray ${layer}` })) };
  });
  return { lines: drawn.flatMap(({ lines }) => lines), tags: drawn.map(({ tag }) => tag) };
}

/**
 * The first place where a tag covers nothing, or else the one where it covers least.
 *
 * @type {(places: Point[], taken: Point[]) => Point}
 */
function clearest(places, taken) {
  const room = (/** @type {Point} */ [x, y]) =>
    Math.min(95, ...taken.map(([otherX, otherY]) => Math.hypot(x - otherX, 1.4 * (y - otherY))));
  return places.reduce((best, other) => (room(other) > room(best) ? other : best));
}

/** @param {Scene<View>} scene */
function draw({ view, mySeat, moving }) {
  const turn = view.lastTurn;
  const mover = turn && planetOf(view, turn.seat);
  const steps = turn ? range(turn.roll + 1).map((step) => turn.from + step) : [];
  const { lines = [], tags = [] } = turn ? rays(view, turn) : {};
  const involved = [turn?.seat, ...(turn?.aspects.map(({ seat }) => seat) ?? [])];

  const pieces = view.planets
    .filter((planet) => !planet.out || involved.includes(planet.seat))
    .map((planet) => {
      const halo = planet.seat === mySeat && svg('circle', { r: 20, class: 'mine' });
      const piece = place(cellCentre(planet.orbit, planet.cell), 1.8, halo, planetPiece(planet.name));
      piece.setAttribute('class', planet.out ? 'piece fallen' : 'piece');
      return planet === mover && moving
        ? glide(
            piece,
            steps.map((cell) => cellCentre(planet.orbit, cell)),
          )
        : piece;
    });
  const summary = view.planets.map(({ name, sign, out }) => (out ? `${name} is out` : `${name} in ${sign}`)).join(', ');
  return svg(
    'svg',
    { viewBox: HEPTAGON_BOX, role: 'img', 'aria-label': summary },
    sky(mover && Math.floor(mover.cell / mover.orbit)),
    view.planets.map((planet) => border(planet, planet.seat === mySeat)),
    mover && path(steps.map((cell) => cellShape(mover.orbit, cell)).join(''), { class: 'trail' }),
    svg('g', { class: moving && 'dawning' }, lines),
    turn && place([0, 2], 0.82, die(7, turn.roll, { tumbling: moving })),
    pieces,
    svg('g', { class: moving && 'dawning' }, tags),
    view.round > 0 && label([-440, -520], 30, `Round ${view.round} of ${view.rounds}`, { class: 'margin-note' }),
  );
}

/** @param {Scene<View>} scene */
function tell({ view, before, moment, name }) {
  const turn = view.lastTurn;
  if (!turn) {
    if (moment.rolls[0].values.length > 1) return undefined;
    const drawn = view.planets.filter(({ seat }, index) => seat !== before.planets[index].seat);
    if (drawn.length === 0) return ['That planet is taken, so the die is rolled again.'];
    return drawn.map((planet) => say`${name(Number(planet.seat))} will play ${called(planet)}.`);
  }
  const mover = planetOf(view, turn.seat);
  const stayed = Math.floor(turn.from / mover.orbit) === Math.floor(turn.to / mover.orbit);
  /** @type {(gain: boolean, verb: string, preposition: string) => string} */
  const dealings = (gain, verb, preposition) => {
    const parts = turn.aspects
      .filter(({ aspect }) => KINDLY.includes(aspect) === gain)
      .map(
        ({ seat, aspect }) => `${paidBetween(turn, seat)} ${preposition} ${called(planetOf(view, seat))} (${aspect})`,
      );
    return parts.length > 0 ? `It ${verb} ${listed(parts)}. ` : '';
  };
  const fallen = view.planets.filter(({ out }, index) => out && !before.planets[index].out);
  return [
    say`${name(turn.seat)} throws ${turn.roll}, and ${called(mover)} ${stayed ? 'stays in' : 'enters'} ${mover.sign}.`,
    dealings(true, 'collects', 'from') + dealings(false, 'pays', 'to') || 'Nothing is paid.',
    ...fallen.map((planet) => `${capital(called(planet))} has no stakes left, and is out.`),
  ];
}

/** @type {Board<View>} */
export const board = {
  origin: 'Castile, 1283',
  blurb: 'Seven planets circle the zodiac, and win or lose by the aspects that they make.',
  cover: () =>
    ornament(
      HEPTAGON_BOX,
      sky(),
      NAMES.map((name, side) =>
        rimLabel(474, ((side + 0.5) * 360) / 7, 27, name.toUpperCase(), {
          fill: PLANETS[name].ink,
          'letter-spacing': 6,
        }),
      ),
      [3, 10, 3, 16, 35, 48, 70].map((cell, index) =>
        place(cellCentre(index + 1, cell), 1.7, planetPiece(NAMES[index])),
      ),
    ),
  draw,
  tell,
  seat(view, seat) {
    const planet = view.planets.find((candidate) => candidate.seat === seat);
    if (!planet) return { emblem: shield(seat) };
    return {
      emblem: planetPiece(planet.name),
      role: planet.out ? planet.name : `${planet.name} in ${planet.sign}`,
      out: planet.out,
    };
  },
  rules: (options) => ({
    source: [
      'Each of seven players brings 12 stakes, and the die gives each a planet.',
      'Throw the seven-sided die, and your planet goes that many cells along its orbit.',
      'On entering a new sign you collect 2 for each planet two signs away (sextile), and 3 for each that is four away (trine).',
      'You pay 3 for each that is three signs away (square), 6 for each opposite, and 12 for each in your sign (conjunction).',
    ],
    rulings: [
      'You collect before you pay, and never pay more than you hold.',
      'A player with no stakes is out, and that planet leaves the board.',
      `The game ends with one player left, or after ${count(Number(options.rounds), 'round')}. Everyone is paid the stakes that they hold.`,
    ],
  }),
};
