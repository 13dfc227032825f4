export { CheckedGame } from './checked-game.js';
export { Client } from './client.js';
export { canVerify, hex, randomHex, sha256 } from './crypto.js';
export { deriveRoll, mixOf } from './dice.js';
export { LogCheck } from './log-check.js';
export { FoulPlay, isProblem, Problem } from './problem.js';
export { Seeds } from './seeds.js';
export * from './types.js';
