import { expect, test } from 'vitest';
import { ellipsised } from '../../../src/logic/shared/ellipsis.ts';

test.each([
  ['Tal', 'Tal'],
  ['Tal, M', 'Tal…'],
  ['🐯🐯🐯', '🐯🐯🐯'],
  ['🐯🐯🐯🐯', '🐯🐯🐯…'],
])('%s is shown in three characters as %s', (text, shown) => {
  expect(ellipsised(text, 3)).toBe(shown);
});
