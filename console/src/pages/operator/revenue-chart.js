import { currencyOf, money } from '../../api/catalogue.js';
import { svg } from '../../ui/dom.js';
import { formatAmount } from '../../ui/text.js';
import { DAY_MS } from '../../ui/timing.js';
import { dayOf } from './filters.js';

const [HEIGHT, TOP, FLOOR] = [250, 12, 222];

/** With fewer places than this, one day's bar would fill the chart. */
const FEWEST_PLACES = 7;

/**
 * Widths are percentages and heights are pixels, so the text keeps its size on a phone.
 *
 * @param {{ name: string, revenue: number }[]} days those that had games, in order
 * @param {{ from: string, to?: string, currency: string }} scope
 */
export function revenueChart(days, { from, to, currency }) {
  const first = Date.parse(from) || Date.parse(days[0].name);
  const last = to ? Date.parse(to) - DAY_MS : Date.parse(days[days.length - 1].name);
  const places = (last - first) / DAY_MS + 1;
  const step = 100 / Math.max(places, FEWEST_PLACES);
  const x = (/** @type {number} */ day) => 50 + ((day - first) / DAY_MS - places / 2) * step;

  const revenues = days.map(({ revenue }) => revenue);
  const marks = roundMarks(Math.min(0, ...revenues), Math.max(0, ...revenues));
  const [low, high] = [marks[0], marks[marks.length - 1]];
  const y = (/** @type {number} */ amount) => FLOOR - ((amount - low) / (high - low)) * (FLOOR - TOP);

  const bars = days.map(({ name, revenue }) =>
    svg(
      'rect',
      {
        x: `${x(Date.parse(name)) + 0.15 * step}%`,
        width: `${0.7 * step}%`,
        y: y(Math.max(0, revenue)),
        height: Math.max(1, Math.abs(y(revenue) - y(0))),
        class: revenue < 0 ? 'bar loss' : 'bar',
      },
      svg('title', {}, `${name}: ${money(revenue, currency)}`),
    ),
  );
  /** @type {(day: number, at: number, anchor: string) => SVGElement} */
  const date = (day, at, anchor) => svg('text', { x: `${at}%`, y: HEIGHT - 8, 'text-anchor': anchor }, dayOf(day));
  const middle = first + Math.floor(places / 2) * DAY_MS;
  const labels = marks.map((mark) => formatAmount(mark, currencyOf(currency)));
  const chart = svg(
    'svg',
    {
      class: 'chart',
      width: '100%',
      height: HEIGHT,
      role: 'img',
      'aria-label': 'Revenue by day. The figures are under “Each day”.',
    },
    marks.map((mark) => svg('line', { x2: '100%', y1: y(mark), y2: y(mark), class: mark === 0 && 'zero' })),
    bars,
    marks.map((mark, index) => svg('text', { x: -8, y: y(mark) + 4, 'text-anchor': 'end' }, labels[index])),
    places < FEWEST_PLACES
      ? date(middle, x(middle) + step / 2, 'middle')
      : [date(first, 0, 'start'), date(last, 100, 'end')],
  );
  chart.style.paddingLeft = `${Math.max(...labels.map(({ length }) => length)) + 1}ch`;
  return chart;
}

/**
 * A few round amounts that span a range.
 *
 * @param {number} low
 * @param {number} high
 */
function roundMarks(low, high) {
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const lowest = Math.floor(low / gap);
  const length = Math.max(2, Math.ceil(high / gap) - lowest + 1);
  return Array.from({ length }, (_, index) => (lowest + index) * gap);
}
