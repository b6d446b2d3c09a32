import { expect, test } from 'vitest';
import { checksum } from '../../electron/database/checksums.ts';

test('values that one bit of their type turns into each other have different checksums', () => {
  const takingNoBytes = [null, 0, 1, '', new Uint8Array()];
  expect(new Set(takingNoBytes.map((value) => checksum('seats', value))).size).toBe(5);
});
