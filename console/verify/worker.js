// The auditor's worker, so that a long log does not freeze the page. The build puts TeaVM's runtime before this.
/* global TeaVM */

const EVENTS_BETWEEN_REPORTS = 100;

self.onmessage = async ({ data: { wasm, log, keys, receipt, registerKey } }) => {
  try {
    const { exports } = await TeaVM.wasmGC.load(new Int8Array(wasm));
    const onEvent = (reached) => reached % EVENTS_BETWEEN_REPORTS === 0 && self.postMessage({ reached });
    const report = exports.audit(new Int8Array(log), new Int8Array(keys), receipt, registerKey, onEvent);
    self.postMessage({ report: JSON.parse(report) });
  } catch (failure) {
    self.postMessage({ failure: String(failure) });
  }
};
