// Holds the manual's configs, expressions and rules against the code.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { requireValid } from '../../src/config/load.js';
import { readRun } from '../../src/log/read.js';
import { evaluate } from '../../src/metric/evaluate.js';
import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH, parseExpression } from '../../src/metric/parse.js';
import { measureLog } from '../../src/score/measure.js';
import { scoreRun } from '../../src/score/scorer.js';
import { formatNumber } from '../../src/shared/numbers.js';
import { folder, root } from '../support/product.js';
import { scenarioOf } from './configs.js';

const page = (name: string) => fs.readFileSync(path.join(root, 'docs', name), 'utf8');

const blocksOf = (text: string, language: string) =>
  Array.from(text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs')), ([, block]) => block!);

/** The cells of the first table under a heading, without its header and their backticks. */
function tableOf(text: string, heading: string) {
  const [table] = text.slice(text.indexOf(`\n## ${heading}\n`)).match(/(^\|.*\n)+/m)!;
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', '').replaceAll('\\|', '|')),
  );
}

test('config.md shows the real messages for a mistaken config', () => {
  const text = page('config.md');
  expect(() => requireValid(blocksOf(text, 'yaml').at(-1)!, 'simgate.yml')).toThrow(blocksOf(text, 'text')[0]!.trim());
});

test.each<[string, number]>([
  ['../README.md', 1],
  ['config.md', 0],
  ['cases.md', 1],
])('%s opens with a valid config', (name, guardrails) => {
  const { scenarios } = requireValid(blocksOf(page(name), 'yaml')[0]!, 'simgate.yml');
  expect(scenarios[0]!.guardrails).toHaveLength(guardrails);
});

test.each<[string, number]>([
  ['config.md', 1],
  ['replays.md', 0],
])('the top-level keys in %s are valid', (name, block) => {
  const smallest = blocksOf(page('config.md'), 'yaml')[0]!;
  expect(requireValid(smallest + blocksOf(page(name), 'yaml')[block]!, 'simgate.yml').scenarios).toHaveLength(1);
});

test.each(['config.md', 'cases.md'])('the scenarios and parts of scenarios in %s are valid', (name) => {
  const blocks = blocksOf(page(name), 'yaml').map((block) => parse(block));
  const parts = blocks.filter((block) => !block.version && !block.facts);
  expect(parts.length).toBeGreaterThan(1);
  for (const part of parts) {
    const scenarios = part.scenarios ?? { a: { run: 'sim', log: '{case}', signals: { scored: 'scored' }, ...part } };
    expect(() => requireValid(JSON.stringify({ version: 1, scenarios }), name)).not.toThrow();
  }
});

function logOf(text: string) {
  const file = path.join(folder(), 'run.csv');
  fs.writeFileSync(file, blocksOf(text, 'csv')[0]!);
  return file;
}

describe('expressions.md', () => {
  const text = page('expressions.md');

  test('gives the limits', () => {
    expect(text).toContain(`${MAX_EXPRESSION_LENGTH} characters and is nested at most ${MAX_EXPRESSION_DEPTH} deep`);
  });

  test.each(tableOf(text, 'Examples'))('%s gives %s', (source, expected) => {
    const signals = ['height', 'power', 'state'].map((name) => ({ name, key: name }));
    const expression = parseExpression(source, signals);
    const reading = evaluate(expression, readRun(logOf(text), { keys: expression.keys, scanFinite: false }));
    expect(reading.kind === 'number' ? formatNumber(reading.value) : reading.kind).toBe(expected);
  });
});

test("rules.md's rules say what their names do, with the reasons that it shows", () => {
  const text = page('rules.md');
  const file = logOf(text);
  const parts = blocksOf(text, 'yaml').map((block) => parse(block));
  const joined = (key: string) => ({ [key]: Object.assign({}, ...parts.map((part) => part[key])) });
  const keys = Object.assign({}, ...parts, joined('signals'), joined('guardrails'));
  const scenario = scenarioOf({ ...keys, objective: undefined, frames: undefined });
  const { measurement } = measureLog(file, [scenario], { baseLog: file, referenceLog: file });
  const { guardrails } = scoreRun(scenario, measurement, { runs: [measurement], relative: { kind: 'compare' } });
  const broken = guardrails.filter(({ status }) => status !== 'holds');
  expect(Object.fromEntries(broken.map(({ name, status }) => [name, status]))).toEqual({
    'top-speed': 'violated',
    'saves-power': 'over-budget',
    'one-at-a-time': 'violated',
    'no-stall': 'violated',
    'spins-up': 'violated',
    'waits-to-shoot': 'violated',
  });
  expect(broken.find(({ name }) => name === 'saves-power')?.penalty).toBeCloseTo(2 * 16);
  const shown = blocksOf(text, 'text').map((block) => block.trim());
  expect(broken.map(({ reason }) => reason)).toEqual(expect.arrayContaining(shown));
});
