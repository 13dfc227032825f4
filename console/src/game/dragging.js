/** Less than this is a click. */
const SLACK_PX = 8;

/**
 * Lets a piece be dragged from a spot to one that it can reach. A board marks each piece with its spot's key.
 *
 * @param {HTMLElement} picture
 * @param {(key: string) => void} pick draws the board anew, with that spot picked
 */
export function allowDragging(picture, pick) {
  picture.addEventListener('pointerdown', (down) => {
    const origin = /** @type {Element} */ (down.target).closest('.spot.origin');
    const key = origin?.getAttribute('data-key');
    if (!origin || !key || down.button !== 0) return;
    const drag = new AbortController();
    const { signal } = drag;
    /** @type {SVGGraphicsElement | null} */
    let piece = null;
    let picked = false;

    /** @param {PointerEvent} move */
    function follow({ clientX, clientY }) {
      const [right, downward] = [clientX - down.clientX, clientY - down.clientY];
      if (!picked && Math.hypot(right, downward) < SLACK_PX) return;
      if (!picked) {
        picked = true;
        picture.setPointerCapture(down.pointerId);
        pick(String(key));
        piece = picture.querySelector(`[data-piece="${key}"]`);
        piece?.classList.add('dragged');
        piece?.ownerSVGElement?.append(piece);
      }
      const scale = piece?.ownerSVGElement?.getScreenCTM()?.a ?? 1;
      piece?.style.setProperty('translate', `${right / scale}px ${downward / scale}px`);
    }

    /** @param {PointerEvent} up */
    function drop({ type, clientX, clientY }) {
      drag.abort();
      if (!picked) return;
      const target = type === 'pointerup' && document.elementFromPoint(clientX, clientY)?.closest('.spot.target');
      if (target) target.dispatchEvent(new MouseEvent('click'));
      else pick(String(key));
    }

    // A finger that drags a piece must not scroll the page.
    origin.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false });
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', drop, { signal });
  });
}
