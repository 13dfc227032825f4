import { svg } from '../ui/dom.js';
import { GOLD, INK, LAPIS, path, place, range, VERMILION } from './shapes.js';

/**
 * Pointed arches over a table, as the miniatures set their players. Each bay is 200 wide and 260 high.
 *
 * @param {number} bays
 */
export function arcade(bays) {
  const width = bays * 200;
  const arch = 'M14 226V120Q14 56 100 24Q186 56 186 120V226Z';
  return svg(
    'g',
    {},
    svg('rect', { x: 2, y: 2, width: width - 4, height: 256, rx: 4, fill: VERMILION, stroke: GOLD, 'stroke-width': 4 }),
    range(bays).map((bay) =>
      place(
        [bay * 200, 0],
        1,
        path(arch, { fill: LAPIS, stroke: GOLD, 'stroke-width': 5 }),
        path('M100 48l3 9 9 3-9 3-3 9-3-9-9-3 9-3z', { fill: GOLD }),
        bay > 0 &&
          [
            [0, 26],
            [-9, 40],
            [9, 40],
          ].map(([cx, cy]) => svg('circle', { cx, cy, r: 8, fill: GOLD })),
      ),
    ),
    svg('rect', { x: 2, y: 222, width: width - 4, height: 36, fill: GOLD, stroke: INK, 'stroke-width': 1 }),
  );
}
