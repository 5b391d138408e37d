import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { configJsonSchema } from '../../src/config/schema.js';
import { parseConfig } from '../../src/config/parse.js';
import { config } from '../support/robot.js';

const validate = new Ajv({ strictTypes: false }).compile(configJsonSchema());
const guardrail = (g: object) => config({ guardrails: { g } });

test.each<[string, boolean]>([
  [config(), true],
  [
    config({ timeout: '1m 30s', harness: 'a', volatile: ['b'], guardrails: null, reproduce: { runs: 3, within: 0 } }),
    true,
  ],
  [config({}, { facts: { a: 'supplied', b: { run: 'x' }, c: { check: 'x' }, d: { approvals: 1 } } }), true],
  [guardrail({ 'no-lower': 'min(height)', tolerance: 1 }), true],
  [guardrail({ bound: 'height', min: 0, penalty: 1 }), true],
  [config({ log: '{case}', cases: { a: [1, 'b'], c: { files: '*' } }, seeds: 5, jobs: 2, reproduce: 'sampled' }), true],
  [config({ objective: { minimize: 'max(height)', tolerance: '1%', over: 'worst', 'or-else': 1, limit: 2 } }), true],
  [guardrail({ updated: 'height', share: '95%' }), true],
  [config({}, { facts: { a: { junit: 'x' }, b: { run: 'x', junit: ['y'] } } }), true],
  [config({}, { facts: { a: { junit: 'x', check: 'y' } } }), false],
  [config({}, { facts: { a: { junit: [] } } }), false],
  [config({ 'max-seeds': 5 }), false],
  [config({ cases: { a: [] } }), false],
  [guardrail({ never: 'height > 1', for: '250ms' }), true],
  [guardrail({ when: 'height > 1', then: 'height > 2', within: 1 }), true],
  [guardrail({ order: 'state', is: ['A', 1] }), true],
  [guardrail({ unchanged: ['a/**'], tolerance: '1%' }), true],
  [
    config({
      signals: { height: 'h*', state: { is: 'height' } },
      objective: undefined,
      zones: {
        z: [
          [0, 0],
          [1, 0],
          [0, 1],
        ],
      },
      reference: { log: 'a' },
    }),
    true,
  ],
  [
    config({
      zones: {
        z: [
          [0, 0],
          [1, 0],
        ],
      },
    }),
    false,
  ],
  [config({ reference: { align: 't > 1' } }), false],
  [guardrail({ when: 'height > 1', within: 1 }), false],
  [guardrail({ never: 'height > 1', within: 1 }), false],
  [guardrail({ order: 'state', is: ['A'] }), false],
  [guardrail({ bound: 'height' }), false],
  [guardrail({ bound: 'height', max: 1, tolerance: 1 }), false],
  [guardrail({ updated: 'height', max: 1 }), false],
  [guardrail({ updated: 'height', always: 'height' }), false],
  [config({ guardrials: {} }), false],
  [config({ log: undefined }), false],
  [config({ timeout: '90' }), false],
  [config({ frames: 0 }), false],
  [config({ objective: { unit: 's' } }), false],
  [config({ reproduce: { runs: 3 } }), false],
  [config({}, { version: 2 }), false],
  [config({}, { watch: [] }), false],
  [config({}, { scenarios: {} }), false],
  [config({}, { facts: { a: 'given' } }), false],
])('the JSON Schema and the parser agree on case %#', (text, isValid) => {
  expect([validate(parse(text)), parseConfig(text).kind === 'valid']).toEqual([isValid, isValid]);
});

test('every key has a description for the editor to show', () => {
  const keys: { description?: string }[] = [];
  JSON.stringify(
    configJsonSchema(),
    (name, value) => (name === 'properties' && keys.push(...Object.values<object>(value)), value),
  );
  expect(keys.length).toBeGreaterThan(30);
  expect(keys.filter(({ description }) => !description)).toEqual([]);
});
