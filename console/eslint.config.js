// Run from the project's root, so that the client and the benchmark's peer are within reach too.

import js from '@eslint/js';
import globals from 'globals';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'];

export default [
  { ignores: ['clients/typescript/types'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({ property, message: 'Use ui/dom.js.' })),
      ],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['console/tests/**', 'clients/typescript/tests/**', 'docs/examples/**', 'tests/bench/peer/**'],
    languageOptions: { globals: globals.node },
  },
];
