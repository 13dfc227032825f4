import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseAmount, typeAmount } from '../src/ui/text.js';

const EUR = { code: 'EUR', decimals: 2 };
const KWD = { code: 'KWD', decimals: 3 };
const MRV = { code: 'MRV', decimals: 0 };

test('an amount is read exactly, with a point or a comma', () => {
  const typed = ['45', '45.00', '45,00', ' 45,5 ', '0.29', '1.15', ',07', '90071992547409.91'];
  assert.deepEqual(
    typed.map((text) => parseAmount(text, EUR)),
    [4500, 4500, 4500, 4550, 29, 115, 7, Number.MAX_SAFE_INTEGER],
  );
  assert.equal(parseAmount('1.005', KWD), 1005);
  assert.equal(parseAmount('45,00', MRV), 45);
  assert.equal(parseAmount(typeAmount(123_456_789, EUR), EUR), 123_456_789);
});

test('an amount that could mean two things, or would be rounded, is refused', () => {
  for (const typed of ['1,000', '1.000', '1,000.00', '1 000', '0.005', '-5', '1e3', '.', '', '90071992547409.92']) {
    assert.throws(() => parseAmount(typed, EUR), /amount of EUR/, typed);
  }
  assert.throws(() => parseAmount('1,000', KWD));
  assert.throws(() => parseAmount('1.5', MRV));
});
