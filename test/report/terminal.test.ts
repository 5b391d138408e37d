import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { requireValid } from '../../src/config/load.js';
import { renderScore, renderTerminal } from '../../src/report/terminal.js';
import { sideOfScore } from '../../src/result/score.js';
import { measureLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { fileOf } from '../gate/check.js';
import { config } from '../support/robot.js';
import { judged } from './results.js';

const PLAIN = { color: false, width: 100 };

test('--verbose prints the verdict, the next step and the pictures, within the width', () => {
  const result = judged({ head: [{ peak: 30.55 }] });
  const plain = renderTerminal(result, { color: false, width: 70 }, { verbose: true });
  expect(plain).toMatchSnapshot();
  expect(plain.split('\n').filter((line) => line.length > 70 && !line.includes('simgate check'))).toEqual([]);

  const coloured = renderTerminal(result, { color: true, width: 70 }, { verbose: true });
  expect(coloured).toContain('\x1B[1;31mviolated');
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});

test('a milestone is said once, with its reason and the next step', () => {
  const plain = renderTerminal(judged({ head: [{ seconds: 0.7 }] }), { color: false, width: 200 });
  expect(plain.match(/.*(0\.7 s|milestone).*/gi)).toEqual(['Milestone: slide 1 s -> 0.7 s']);
  expect(plain).toMatch(/lower is better.*\nNext: Merge/);
});

test('a long output and many faults still leave twenty lines, which say what is left out', () => {
  const crash = Array.from({ length: 40 }, (_, line) => `output ${line}`).join('\n');
  const result = judged({ head: [{ crash }] });
  const printed = () => renderTerminal(result, { color: false, width: 80 }).split('\n');
  expect(printed()).toHaveLength(20);
  expect(printed().join('\n')).toMatch(/^Revert: .*\n[^]*Next: [^]*…\n +output \d+\n[^]*output 39\n[^]*git revert/);

  const [clause] = result.clauses;
  result.clauses.push(
    ...Array.from({ length: 30 }, (_, n) => ({
      ...clause!,
      brief: `fault ${n}`,
      reason: `Fault ${n} ${'is long. '.repeat(20)}`,
    })),
  );
  expect(printed()).toHaveLength(20);
  expect(printed().join('\n')).toMatch(/output 39[^]*Also: fault 0\.\nAlso: fault 1[^]*cut short: Also/);
  expect(renderTerminal(result, PLAIN, { verbose: true })).toMatch(/output 0\n[^]*Fault 29/);
});

test('an unchanged robot gets three lines', () => {
  const stdout = renderTerminal(judged(), PLAIN);
  expect(stdout).toMatch(/^Keep: the robot behaves exactly as before\nStill slide 1 s\..*\nBase .*$/);
});

test("a command's output can drive neither the terminal nor a runner", () => {
  const crash = '\x1B[2J\x1B]0;title\x07boom\n::error::forged\n##[group]forged';
  const stdout = renderTerminal(judged({ head: [{ crash }] }), PLAIN);
  expect(stdout).toContain('boom');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|^\s*::|##\[/mu);
});

test.each([
  [{}, {}, /^slide: 1 s, and no guardrail is violated\n/],
  [{ peak: 31 }, {}, /^slide: travel reached 31, limit 30\n/],
  [{ seconds: null }, {}, /^slide: objective undefined\nObjective: minimize .* is undefined: /],
  [{}, { guardrails: { gone: { bound: 'key("x")', max: 1 } } }, /^slide: .*gone is unknown\n/],
  [{}, { guardrails: { soft: { bound: 'height', max: 23, penalty: 2 } } }, /Total: -3 \(objective -1, soft -2\)/],
])('score says how one log stands (%#)', (behaviour, rules, expected) => {
  const [scenario] = requireValid(config(rules), 'simgate.yml').scenarios;
  const side = sideOfScore(scoreRun(scenario!, measureLog(fileOf(behaviour), [scenario!]).measurement));
  expect(renderScore(scenario!, side, PLAIN)).toMatch(expected);
});
