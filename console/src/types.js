// Short names for the API's documents, whose types are generated from its OpenAPI document.

/** @import { Schemas } from './api/client.js' */

/**
 * @template T
 * @typedef {{ items: T[], next?: string }} List
 */

/** @typedef {Record<string, any>} Options each game has its own */
/** @typedef {Omit<Schemas['RulesOption'], 'default' | 'values'> & { default: string | number | boolean, values?: (string | number | boolean)[] }} Option */
/** @typedef {Omit<Schemas['Rules'], 'options'> & { options: Option[] }} Rules */
/** @typedef {Schemas['Table']} Table */
/** @typedef {Schemas['Game']} Game */
/** @typedef {Schemas['Tournament']} Tournament */
/** @typedef {Pick<Table, 'rules' | 'currency' | 'stake'> & Partial<Pick<Table, 'options' | 'size'>>} Offer */
/** @typedef {Schemas['Currency']} Currency */
/** @typedef {Schemas['Balance']} Balance */
/** @typedef {Schemas['SeatEntry']} Seat */
/** @typedef {Schemas['GameEnded']} Result */
/** @typedef {Schemas['Payment']} Payment */
/** @typedef {Pick<Schemas['DiceRolled'], 'index' | 'sides' | 'values'>} Roll */
/** @typedef {Schemas['Ticket']} Ticket */
/** @typedef {Schemas['GameSummary']} GameSummary */
/** @typedef {Schemas['Transfer']} Transfer */
/** @typedef {import('./api/client.js').LogEvent} LogEvent */

/**
 * What a page is given.
 *
 * @typedef {object} Visit
 * @property {string} id the id in the address, or the empty text
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal fires when the reader leaves the page
 * @property {string} [key] the staff key, for a page that is shown among the staff's
 */

export {};
