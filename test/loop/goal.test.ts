import { expect, test } from '@jest/globals';
import { goalTemplate, parseGoal } from '../../src/loop/goal.js';
import { rulesOf } from '../../src/loop/state.js';
import { config } from '../support/robot.js';

const SECONDS = { direction: 'minimize', unit: 's' } as const;

test.each([
  '## Target\n0.7\n',
  '## target\r\n\r\n0.7 s\r\n\r\n## Ideas\r\nTry 3 things',
  '## TARGET:\r<= 0.7\r',
  '##Target\n≤ .7 seconds.',
  '## Target: 0.7s',
  '## Target (s)\n0,7',
  '## 🎯 Target\n0,700',
  '## 2. Target\n- 0.7',
  '## Target\n1. **0.7**',
  '## Target\n<!-- was\n0.9 -->\n`0.7`',
  'Target\n------\n7e-1\n\n---\n12',
  'Target\n------\n0.7\n\nIdeas\n-----\nTry 3 things',
  '**Target**\n0.7\n**Ideas**\n3',
  'Target: 0.7\n\nTry 3 things.',
  '- Target: 0.7\n- Try 3 things',
  '## Target is 0.7',
  '## Target\n### Time\n0.7\n### Score\n3',
  '## Target\n**Time:**\n0.7',
  '## Target\n0.7 s or less',
  '## Target\n0.7 or faster',
  '## Target\nless than 0.7 s',
  '## Target – 0.7',
  '## Target\nGet auto2 under 0.7 s, please.',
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
  ['## Target\nnone yet\n## Ideas\n5', null],
  ['## Target\n### Ideas\nTry 3 things', null],
  ['# Goal\nBe faster than 5 s.', null],
  ['', null],
])('%j has the target %s', (text, target) => {
  expect(parseGoal(text, SECONDS)).toEqual({ kind: 'read', target });
});

test.each([
  ['## Target\n0.7\nnow 0.88', 3, 'could be 0.7 or 0.88'],
  ['## Target\n0.6-0.7', 2, 'could be 0.6 or 0.7'],
  ['## Target\n1:30', 2, 'could be 1 or 30'],
  ['## Target\n1,250', 2, 'Write 1250 or 1.250'],
  ['## Target\n1.250,5', 2, 'is not a number'],
  ['## Target\n700 ms', 2, 'is in ms, but the objective is in s'],
  ['## Target (ms)\n700', 2, 'is in ms, but the objective is in s'],
  ['## Target\n10% faster', 2, 'is in %'],
  ['## Target\nTBD, see issue #12', 2, 'stands in "#12"'],
  ['## Target\n2x faster', 2, 'stands in "2x"'],
  ['## Target\n0.2 s faster', 2, 'stands in "0.2 s faster"'],
  ['## Target\nfaster by 0.2 s', 2, 'stands in "by 0.2"'],
  ['## Target\n45 frames', 2, 'is in frames'],
  ['## Target\n–0.7', 2, 'has a dash'],
  ['## Target\n>= 0.7', 2, 'the objective is to minimize'],
  ['#\0#\0 \0T\0', 1, 'UTF-8'],
])('%j is unclear', (text, line, problem) => {
  expect(parseGoal(text, SECONDS)).toEqual({ kind: 'unclear', line, problem: expect.stringContaining(problem) });
});

test('a share is no target for an objective without a unit', () => {
  expect(parseGoal('## Target\n10% lower', { direction: 'minimize', unit: null }).kind).toBe('unclear');
});

test('the template has no target until one is typed into it', () => {
  const { objective } = rulesOf({ config: { path: 'simgate.yml', text: config() }, scenario: 'slide' });
  const template = goalTemplate('slide', objective);
  expect(parseGoal(template, objective)).toEqual({ kind: 'read', target: null });
  expect(parseGoal(template.replace('## Metric', '0.5\n## Metric'), objective)).toEqual({ kind: 'read', target: 0.5 });
});
