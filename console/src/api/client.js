// The console is built on the TypeScript client, which the gateway serves beside it.

export * from '../../../clients/typescript/src/index.js';
