// The API's documents, as far as the console reads them.

/**
 * @template T
 * @typedef {{ items: T[], next?: string }} List
 */

/** @typedef {Record<string, string | number | boolean>} Options */
/** @typedef {{ name: string, default: Options[string], values?: Options[string][], min?: number, max?: number }} Option */
/** @typedef {{ min: number, max: number, usual: number }} SeatRange */
/** @typedef {{ id: string, title: string, seats: SeatRange, buyIn: number, options: Option[] }} Rules */
/** @typedef {{ code: string, decimals: number, bots: boolean }} Currency */
/** @typedef {{ currency: string, available: number, held: number }} Balance */
/** @typedef {{ rules: string, currency: string, stake: number, options?: Options, size?: number }} Offer */
/** @typedef {{ player: string, bot?: boolean, commitment?: string }} Seat */
/** @typedef {{ reason: string, winners: number[], payouts: number[] }} Result */
/** @typedef {{ from: number, to: number, stakes: number, why: string }} Payment */
/** @typedef {{ index: number, sides: number[], values: number[] }} Roll */
/** @typedef {JsonWebKey & { kid: string, service: string }} PublicKey */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {'open' | 'started' | 'cancelled'} status
 * @property {string} rules
 * @property {Options} options
 * @property {string} currency
 * @property {number} stake
 * @property {number} buyIn
 * @property {number} rakeBps
 * @property {number} turnSeconds
 * @property {number} size
 * @property {Seat[]} seats
 * @property {string} [creator]
 * @property {string[]} [invite]
 * @property {string} [rematchOf]
 * @property {string[]} [reservedFor]
 * @property {string[]} [declined]
 * @property {string} expiresAt
 */

/**
 * @typedef {object} Ticket
 * @property {string} id
 * @property {'waiting' | 'matched' | 'cancelled' | 'expired'} status
 * @property {string} rules
 * @property {string} currency
 * @property {number} buyIn
 * @property {number} [botsAfterSeconds]
 * @property {string} [game]
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} rules
 * @property {Options} options
 * @property {string} currency
 * @property {number} stake
 * @property {number} buyIn
 * @property {number} rakeBps
 * @property {number} turnSeconds
 * @property {'starting' | 'running' | 'ended' | 'closed'} status
 * @property {number} seq
 * @property {(Seat & { stakes: number })[]} seats
 * @property {number[]} awaitingSeeds
 * @property {{ seat: number, actions: string[], deadline: string }} [turn]
 * @property {unknown} view
 * @property {number} [drawOffer]
 * @property {Result} [result]
 */

/**
 * @typedef {Pick<Game, 'id' | 'rules' | 'currency' | 'stake' | 'status' | 'result'>
 *   & { seats: Seat[], createdAt: string, endedAt?: string }} GameSummary
 */

/**
 * @typedef {object} LogEvent
 * @property {string} game
 * @property {number} seq
 * @property {string} type
 * @property {string} at
 * @property {Record<string, any>} data its members depend on `type`
 * @property {string} prev
 * @property {string} hash
 */

/**
 * @typedef {object} Transfer
 * @property {string} id
 * @property {string} kind
 * @property {string} at
 * @property {string} currency
 * @property {number} amount
 * @property {{ account: string, player?: string, amount: number }[]} entries
 * @property {string} [game]
 * @property {string} [reference]
 * @property {string} [note]
 * @property {string} [corrects]
 */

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
