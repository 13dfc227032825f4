// The auditor and the evidence, as this server hands them out.

/** @import { Evidence } from './auditor.js' */
import { isProblem, send } from '../api/http.js';
import { keptOf } from '../fair/seeds.js';
import { audit } from './auditor.js';

export const ONE_FILE = 'console/audit/alfonso-verify.html';

const WORKER = 'console/audit/worker.js';

// The page's policy lets no text become a script's address unless it is vouched for.
const policy = Object(globalThis).trustedTypes?.createPolicy('auditor', { createScriptURL: () => WORKER });

/** @type {ArrayBuffer | undefined} */
let wasm;

/** @type {(evidence: Evidence, onProgress?: (events: number) => void) => ReturnType<typeof audit>} */
export async function auditHere(evidence, onProgress) {
  if (!wasm) {
    const response = await fetch('console/audit/audit.wasm');
    if (!response.ok) throw new Error('The auditor cannot be fetched from the server.');
    wasm = await response.arrayBuffer();
  }
  return audit({ worker: policy?.createScriptURL(WORKER) ?? WORKER, wasm }, evidence, onProgress);
}

/** @type {(path: string, name: string, token?: string) => Promise<File>} */
const fetched = async (path, name, token) => new File([await send('GET', path, { token })], name);

/**
 * Whatever the reader has not chosen a file for. The receipt that this browser kept comes before the server's word.
 *
 * @param {Partial<Evidence>} chosen
 * @param {string} [game] whose log to fetch
 * @param {string} [key] a staff key
 * @returns {Promise<Partial<Evidence>>}
 */
export async function fillIn(chosen, game, key) {
  const log = game ? await fetched(`/games/${game}/log`, `${game}.jsonl`, key) : chosen.log;
  const keys = chosen.keys ?? (await fetched('/keys', 'keys.json', key));
  const receipt = chosen.receipt ?? (game ? await receiptOf(game, key) : undefined);
  const registerKey = chosen.registerKey ?? (receipt && (await fetched('/register/key', 'register.key', key)));
  return { log, keys, receipt, registerKey };
}

/** @type {(game: string, key?: string) => Promise<File | undefined>} */
async function receiptOf(game, key) {
  const { registered } = keptOf(game);
  if (registered) return new File([registered], `${game}.receipt`);
  return fetched(`/games/${game}/receipt`, `${game}.receipt`, key).catch((failure) => {
    if (!isProblem(failure, 'not-found')) throw failure;
    return undefined;
  });
}
