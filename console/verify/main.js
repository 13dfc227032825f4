// Verify as one file, which carries its auditor and needs no server.

import { el, part } from '../src/ui/dom.js';
import { page } from '../src/ui/widgets.js';
import { audit } from '../src/verify/auditor.js';
import { Workbench } from '../src/verify/workbench.js';

/** @param {string} id */
const carried = (id) => Uint8Array.from(atob(part(id).textContent ?? ''), (byte) => byte.charCodeAt(0));

const worker = URL.createObjectURL(new Blob([carried('#worker')], { type: 'text/javascript' }));
const wasm = carried('#wasm').buffer;
const bench = new Workbench((evidence, onProgress) => audit({ worker, wasm }, evidence, onProgress), {
  isServed: false,
});

bench.acceptDrops(new AbortController().signal);
part('main').append(
  page(
    'Verify a game',
    el('p', { class: 'lead' }, 'This file is the whole auditor. It calls no server, and what you choose stays here.'),
    bench.outcome,
    bench.chooser('You need the log and the operator’s keys. For the receipt, you also need the register’s key.'),
  ),
);
