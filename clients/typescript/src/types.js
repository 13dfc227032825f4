// Names for the types that are generated from the OpenAPI document, into api.d.ts.

/** @import { components, paths } from './api.js' */

/** @typedef {components['schemas']} Schemas */

/** @typedef {Schemas['Event'] & { data: Record<string, any> }} LogEvent the members of its data depend on `type` */

/** @typedef {'get' | 'post' | 'put' | 'delete'} Method */

/**
 * Every operation, under a name such as `GET /v1/games/{id}`.
 *
 * @typedef {{ [P in keyof paths]: { [M in Method]: paths[P][M] extends { responses: unknown }
 *   ? { name: `${Uppercase<M>} ${P}`, definition: paths[P][M] } : never }[Method] }[keyof paths]} Operations
 */

/**
 * @template {Operations['name']} Name
 * @typedef {Extract<Operations, { name: Name }>['definition']} Definition
 */

/**
 * @template Part
 * @typedef {Part extends { content: { 'application/json': infer Json } } ? Json : never} JsonOf
 */

/**
 * @template {Operations['name']} Name
 * @typedef {Pick<Definition<Name>['parameters'], 'path' | 'query'>
 *   & (Definition<Name> extends { requestBody: infer Body } ? { body: JsonOf<Body> } : { body?: JsonOf<Definition<Name>['requestBody']> })
 *   & { idempotencyKey?: string }} Input
 */

/**
 * The input as a call's last argument, which may be left out only if all of it may.
 *
 * @template {Operations['name']} Name
 * @typedef {{} extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>]} Given
 */

/**
 * @template {Operations['name']} Name
 * @typedef {Definition<Name>['responses'] extends infer All ? JsonOf<All[keyof All & (200 | 201)]> : never} Output
 */

/**
 * A message of the one stream. The client itself says `connected` and `disconnected`.
 *
 * @typedef {{ event: 'connected' | 'disconnected', data?: undefined }
 *   | { event: 'heartbeat', data: Schemas['Heartbeat'] }
 *   | { event: 'log', data: LogEvent }
 *   | { event: 'game', data: Schemas['Game'] }
 *   | { event: 'tournament', data: Schemas['Tournament'] }
 *   | { event: 'not-found', data: Schemas['NotFoundHint'] }
 *   | { event: 'matched' | 'your-turn' | 'game-over', data: Schemas['GameHint'] }
 *   | { event: 'invited', data: Schemas['TableHint'] }
 *   | { event: 'draw-begun', data: Schemas['TournamentHint'] }
 *   | { event: 'balance-changed', data: Schemas['BalanceHint'] }} News
 */

export {};
