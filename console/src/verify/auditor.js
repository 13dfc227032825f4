// Runs the auditor, which is the Java one of `./alfonso audit`, compiled to WebAssembly.

/** @typedef {{ log: Blob, keys: Blob, receipt?: Blob, registerKey?: Blob }} Evidence */

/**
 * The verdict, and what the events that passed have shown.
 *
 * @typedef {object} Report
 * @property {'valid' | 'invalid' | 'unfinished' | 'unreadable'} verdict
 * @property {string} [game]
 * @property {number} [seq] the position in the file of the event at fault
 * @property {any} [event] that event
 * @property {string} [problem]
 * @property {string} [keysProblem]
 * @property {string[]} keyIds
 * @property {string[]} hashes
 * @property {number} signatures
 * @property {number} actions
 * @property {number} timeouts
 * @property {{ rules: string, currency: string, buyIn: number, seats: { player: string, bot: boolean }[] }} terms
 * @property {Record<string, string>} seeds the players', by seat
 * @property {{ seq: number, index: number, sides: number[], values: number[], share?: string }[]} rolls
 * @property {boolean} hasNotary
 * @property {string} [serverSeed]
 * @property {string} [reason] for the ending
 * @property {number[]} [paid]
 * @property {number} [rake]
 * @property {{ verdict: string, problem?: string, register?: string, closes?: boolean, index?: number, size?: number }} [receipt]
 */

const MAX_LOG_BYTES = 256 * 1024 * 1024;
const MAX_OTHER_BYTES = 1024 * 1024;

/**
 * @param {{ worker: string, wasm: ArrayBuffer }} auditor
 * @param {Evidence} evidence
 * @param {(events: number) => void} [onProgress]
 * @returns {Promise<Report>}
 */
export async function audit({ worker: script, wasm }, { log, keys, receipt, registerKey }, onProgress) {
  if (log.size > MAX_LOG_BYTES) throw new Error('The log is larger than 256 MiB.');
  if ([keys, receipt, registerKey].some((file) => file && file.size > MAX_OTHER_BYTES)) {
    throw new Error('A file of keys or a receipt is at most 1 MiB. Is one of them the log?');
  }
  const job = {
    wasm,
    log: await log.arrayBuffer(),
    keys: await keys.arrayBuffer(),
    receipt: (registerKey && (await receipt?.text())) ?? '',
    registerKey: (await registerKey?.text()) ?? '',
  };
  const worker = new Worker(script);
  return new Promise((resolve, reject) => {
    /** @param {string} cause */
    const fail = (cause) =>
      reject(new Error(`The auditor has failed. It needs a browser with WebAssembly's garbage collection. (${cause})`));
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = ({ data: { reached, report, failure } }) => {
      if (report) resolve(report);
      else if (failure) fail(failure);
      else onProgress?.(reached);
    };
    worker.postMessage(job, [job.log]);
  }).finally(() => worker.terminate());
}
