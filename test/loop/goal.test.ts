import { expect, test } from '@jest/globals';
import { goalTemplate, parseGoal } from '../../src/loop/goal.js';
import { rulesOf } from '../../src/loop/state.js';
import { config } from '../support/robot.js';

const SECONDS = { direction: 'minimize', unit: 's' } as const;

test.each([
  '## Target\n0.7\n',
  '## target\r\n\r\n0.7 s\r\n\r\n## Ideas\r\nTry 3 things',
  '## TARGET:\r0.7 S\r',
  '##Target\n.7 seconds',
  '## Target: 0.7s',
  '## 🎯 Target\n0,700',
  '## 2. Target\n**0.7**\n\n---\n## 3. Ideas',
  '## Target\n<!-- was\n0.9 -->\n`7e-1`',
  '# Target\n0.7\n## Ideas\n3',
  '## Target\n０．７\u00A0s',
  '## Target\n0.7\n## Target position\n24 in',
  '## Target\n0.7\n## Ideas\ntarget: 24 in',
])('%j has the target 0.7', (text) => {
  expect(parseGoal(text, SECONDS)).toEqual({ kind: 'read', target: 0.7 });
});

test.each([
  ['## Target\n-0.5', -0.5],
  ['## Target\n\u22120.5', -0.5],
  ['## Target\n0', 0],
  ['## Target\n\n## Ideas\n5', null],
  ['# Goal\nBe faster than 5 s.', null],
  ['', null],
])('%j has the target %s', (text, target) => {
  expect(parseGoal(text, SECONDS)).toEqual({ kind: 'read', target });
});

test.each([
  'Score all 3 pieces in under one second',
  'half a second',
  'none yet',
  '0.6-0.7',
  '1:30',
  '1.250,5',
  '1e999',
  '2x',
  '0.2 s faster',
  '3 pieces',
  '<= 0.7',
  '- 0.7',
  '–0.7',
  '### Time',
])('%j under the heading is refused', (content) => {
  const problem = `only one number may stand under "## Target", such as 7.5 s. Move "${content}" under another heading.`;
  expect(parseGoal(`## Target\n\n${content}\n0.7`, SECONDS)).toEqual({ kind: 'unclear', line: 3, problem });
});

test.each([
  ['## Target\n0.7\nnow 0.88', 3, 'Move "now 0.88"'],
  ['## Target\n0.7\n## Target\n0.6', 4, 'Move "0.6"'],
  ['## Target\n1,250', 2, 'Write 1250 or 1.250'],
  ['## Target\n700 ms', 2, 'is in ms, but the objective is in s'],
  ['## Target\n10%', 2, 'is in %'],
  ['## Target (ms)\n700', 1, 'Write "## Target"'],
  ['# Goal\n**Target**\n0.7', 2, 'Write "## Target"'],
  ['- Target: 0.7', 1, 'Write "## Target"'],
  ['#\0#\0 \0T\0', 1, 'UTF-8'],
])('%j is unclear', (text, line, problem) => {
  expect(parseGoal(text, SECONDS)).toEqual({ kind: 'unclear', line, problem: expect.stringContaining(problem) });
});

test("any unit may follow the number if it is the objective's", () => {
  expect(parseGoal('## Target\n3 m/s²', { direction: 'maximize', unit: 'm/s²' })).toEqual({ kind: 'read', target: 3 });
});

test('a share is no target for an objective without a unit', () => {
  expect(parseGoal('## Target\n10%', { direction: 'minimize', unit: null }).kind).toBe('unclear');
});

test('the template has no target until one is typed into it', () => {
  const { objective } = rulesOf({ config: { path: 'simgate.yml', text: config() }, scenario: 'slide' });
  const template = goalTemplate('slide', objective);
  expect(parseGoal(template, objective)).toEqual({ kind: 'read', target: null });
  expect(parseGoal(template.replace('## Metric', '0.5\n## Metric'), objective)).toEqual({ kind: 'read', target: 0.5 });
});
