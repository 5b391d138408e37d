// Holds docs/config.md, docs/expressions.md and docs/rules.md against the code.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { FACT } from '../../src/config/facts.js';
import { requireValid } from '../../src/config/load.js';
import { GUARDRAIL, NOISY, OBJECTIVE, SCENARIO, TOP } from '../../src/config/schema.js';
import type { Fields } from '../../src/config/section.js';
import { readRun } from '../../src/log/read.js';
import { evaluate } from '../../src/metric/evaluate.js';
import { FUNCTIONS } from '../../src/metric/functions.js';
import { parseExpression } from '../../src/metric/parse.js';
import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH } from '../../src/metric/syntax.js';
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

describe('config.md', () => {
  const text = page('config.md');

  test.each<[string, Fields]>([
    ['Top level', TOP],
    ['Facts', FACT],
    ['Scenarios', SCENARIO],
    ['The objective', OBJECTIVE],
    ['Guardrails', GUARDRAIL],
    ['Reproduction', NOISY],
  ])('lists the keys of "%s"', (heading, fields) => {
    const documented = tableOf(text, heading).map((cells) => [cells[0], cells.at(-1)]);
    expect(documented).toEqual(Object.entries(fields).map(([key, { description }]) => [key, description]));
  });

  test('shows valid configs, and the real messages for the one that is not', () => {
    const [smallest = ''] = blocksOf(text, 'yaml');
    // A part of a config is tried as a part of the smallest one.
    const examples = blocksOf(text, 'yaml').map((block) => (block.startsWith('version') ? block : smallest + block));
    const mistaken = examples.pop()!;
    expect(examples.map((example) => requireValid(example, 'simgate.yml').scenarios[0]!.guardrails.length)).toEqual([
      0, 6, 0, 1,
    ]);
    expect(() => requireValid(mistaken, 'simgate.yml')).toThrow(blocksOf(text, 'text')[0]!.trim());
  });
});

describe('expressions.md', () => {
  const text = page('expressions.md');
  const functions = ['Frame by frame', 'Zones and families', 'Over time', 'Other runs', 'Reducers'].flatMap((heading) =>
    tableOf(text, heading),
  );
  const examples = [...functions, ...tableOf(text, 'When there is no number')].map((cells) => cells.slice(-2));

  test('lists every function and limit', () => {
    expect(functions.map(([usage, help]) => [usage!.split('(')[0], help])).toEqual(
      Object.entries(FUNCTIONS).map(([name, { help }]) => [name, help]),
    );
    expect(text).toContain(`${MAX_EXPRESSION_LENGTH} characters and is nested at most ${MAX_EXPRESSION_DEPTH} deep`);
  });

  test.each(examples)('%s gives %s', (source, expected) => {
    const file = path.join(folder(), 'run.csv');
    fs.writeFileSync(file, blocksOf(text, 'csv')[0]!);
    const expression = parseExpression(
      source,
      ['height', 'power', 'state'].map((name) => ({ name, key: name })),
      {
        zones: [{ name: 'box', corners: JSON.parse(text.match(/`box` is `(.*?)`/)![1]!) }],
        reference: { log: 'same', align: null },
      },
    );
    const run = readRun(file, { keys: expression.keys, scanFinite: false });
    const reading = evaluate(expression, run, { base: () => run, reference: () => run });
    expect(reading.kind === 'number' ? formatNumber(reading.value) : reading.kind).toBe(expected);
  });
});

describe('rules.md', () => {
  const text = page('rules.md');
  const rows = tableOf(text, 'From a wish to a rule');
  const resultOf = (rule: string) => {
    const file = path.join(folder(), 'run.csv');
    fs.writeFileSync(file, blocksOf(text, 'csv')[0]!);
    const scenario = scenarioOf({
      ...parse(blocksOf(text, 'yaml')[0]!),
      objective: undefined,
      guardrails: { rule: parse(rule) },
    });
    const { measurement } = measureLog(file, [scenario], { baseLog: file, referenceLog: file });
    return scoreRun(scenario, measurement, { runs: [measurement], relative: { kind: 'compare' } }).guardrails[0]!;
  };

  test.each(rows)('%s: %s %s', (_, rule, status) => expect(resultOf(rule!)).toMatchObject({ status }));

  test('shows real reasons', () => {
    const shown = blocksOf(text, 'text')[0]!.trim().split('\n');
    expect(rows.map(([, rule]) => resultOf(rule!).reason)).toEqual(expect.arrayContaining(shown));
  });
});
