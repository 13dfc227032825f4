/** @import { LogEvent } from '../types.js' */

const MAX_LEVELS = 16;
const TOKENS = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g;

/**
 * Reads JSON Lines, and the same events pretty-printed or as one array. What the events hold is not checked here.
 *
 * @param {string} text
 * @returns {LogEvent[]}
 */
export function readLog(text) {
  const values = [];
  /** @type {Set<string>[]} the member names met at each open level */
  const levels = [];
  let start = 0;
  for (const { 0: token, 1: name, 2: colon, index } of text.matchAll(TOKENS)) {
    if (token === '{' || token === '[') {
      if (levels.push(new Set()) > MAX_LEVELS) throw new Error(`The log has more than ${MAX_LEVELS} levels.`);
    } else if (colon) {
      // JSON.parse keeps the last of two members, so the first could show a person something that was never hashed.
      const member = parse(name, text, index);
      if (levels.at(-1)?.has(member)) throw new Error(`Line ${lineAt(text, index)} repeats the member ${name}.`);
      levels.at(-1)?.add(member);
    } else if (!name && levels.pop() && levels.length === 0) {
      values.push(parse(text.slice(start, index + 1), text, start));
      start = index + 1;
    }
  }
  if (text.slice(start).trim()) throw notJson(text, start);
  if (values.flat().length === 0) throw new Error('The log is empty.');
  return values.length === 1 ? values.flat() : values;
}

/**
 * @param {string} json
 * @param {string} text
 * @param {number} start where in the text the JSON is from
 */
function parse(json, text, start) {
  try {
    return JSON.parse(json);
  } catch {
    throw notJson(text, start);
  }
}

/** @type {(text: string, start: number) => Error} */
const notJson = (text, start) =>
  new Error(`The log is not JSON from line ${lineAt(text, start + text.slice(start).search(/\S/))} on.`);

/** @type {(text: string, index: number) => number} */
const lineAt = (text, index) => text.slice(0, index).split('\n').length;
