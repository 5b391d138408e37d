import { expect, test } from '@jest/globals';
import { DEFAULTS } from '../../src/action/inputs.js';
import { ACTION } from '../support/runner.js';

test('action.yml and the code have the same inputs and defaults', () => {
  const declared = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
  const fromRunner = { 'github-token': '${{ github.token }}', matrix: '${{ toJSON(matrix) }}' };
  expect({ ...DEFAULTS, ...fromRunner }).toEqual(Object.fromEntries(declared));
});
