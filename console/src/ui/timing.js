export const DAY_MS = 86_400_000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Repeats a task until the signal fires. A failed run leaves the page as it was, for the next run to mend.
 *
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => unknown} task
 */
export async function every(milliseconds, signal, task) {
  for (await sleep(milliseconds); !signal.aborted; await sleep(milliseconds)) {
    await Promise.resolve().then(task).catch(console.warn);
  }
}

/**
 * Wraps a task so that runs never overlap: any number of calls during one run cause one more.
 *
 * @param {() => Promise<unknown>} task
 */
export function oneAtATime(task) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
