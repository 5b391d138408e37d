import { expect, test } from '@jest/globals';
import { DEFAULTS } from '../../src/action/inputs.js';
import { ACTION } from '../support/runner.js';

test('action.yml and the code have the same inputs and defaults', () => {
  const declared = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
  expect({ ...DEFAULTS, 'github-token': '${{ github.token }}' }).toEqual(Object.fromEntries(declared));
});
