/** @param {string} path such as `/games` */
export function go(path) {
  location.hash = path;
}

/**
 * Moves on from a page that Back should not return to.
 *
 * @param {string} path
 */
export const forward = (path) => location.replace(`#${path}`);

/**
 * Changes the address and leaves the page as it is.
 *
 * @param {string} path
 */
export const relabel = (path) => history.replaceState(null, '', `#${path}`);

/** Draws the current page afresh. */
export const revisit = () => dispatchEvent(new HashChangeEvent('hashchange'));

/** @param {string} path */
export const isAt = (path) => location.hash.split('?')[0] === `#${path}`;
