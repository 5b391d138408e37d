import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatDuration, parseDuration } from '../../src/shared/duration.js';
import { loadConfig, pickScenarios, requireValid } from '../../src/config/load.js';
import { parseConfig } from '../../src/config/parse.js';
import { folder } from '../support/product.js';
import { SLIDE, config } from '../support/robot.js';
import { configOf, scenarioOf } from './configs.js';

/** Six lines, so that what is added starts on line 7. */
const HEAD = 'version: 1\nscenarios:\n  a:\n    run: sim\n    log: a.rlog\n    signals: { x: X, done: Done }\n';
const inScenario = (...lines: string[]) => HEAD + lines.map((line) => `    ${line}\n`).join('');
const guardrail = (text: string) => inScenario(`guardrails: { g: ${text} }`);
const valid = (text: string) => requireValid(text, 'simgate.yml');

function problems(text: string) {
  const parsed = parseConfig(text);
  return parsed.kind === 'invalid' ? parsed.problems.map(({ line, message }) => `${line}: ${message}`) : [];
}

test('a scenario needs only run and log', () => {
  const { written, ...parsed } = valid('version: 1\nscenarios:\n  a: { run: sim, log: a.rlog }\n');
  expect(written).toEqual(parsed.scenarios);
  expect(parsed).toEqual({
    setup: null,
    watch: null,
    carry: [],
    facts: [],
    lines: { version: 1, scenarios: 2 },
    scenarios: [
      {
        name: 'a',
        writtenName: 'a',
        each: null,
        line: 3,
        run: 'sim',
        log: 'a.rlog',
        grid: [],
        ranges: [],
        seeds: null,
        maxSeeds: null,
        budgetSeconds: 900,
        jobs: 1,
        clock: null,
        frames: null,
        timeoutSeconds: 600,
        harness: [],
        signals: [],
        derived: [],
        zones: [],
        reference: null,
        objective: null,
        guardrails: [],
        reproduce: { kind: 'exact' },
        volatile: [],
        allowNonFinite: [],
        allowTruncated: false,
        lines: { run: 3, log: 3 },
      },
    ],
  });
});

test('the tolerance of a noisy scenario defaults to within', () => {
  const reproduce = { runs: 5, within: 0.05 };
  expect(scenarioOf({ reproduce })).toMatchObject({
    reproduce: { kind: 'noisy', ...reproduce },
    objective: { tolerance: { amount: 0.05, percent: false } },
  });
  expect(scenarioOf({ reproduce, objective: { ...SLIDE.objective, tolerance: 0 } }).objective!.tolerance.amount).toBe(
    0,
  );
});

test('names are any text, and keep their order and spelling', () => {
  const names = ['2', '1', '1.0', 'true', 'null', '__proto__', 'constructor', 'a b.c|d'];
  const { facts } = valid(`${HEAD}facts:\n${names.map((name) => `  ${name}: supplied\n`).join('')}`);
  expect(facts).toEqual(names.map((name, i) => ({ name, line: 8 + i, kind: 'supplied' })));
  expect(problems(`${HEAD}facts: { __proto__: 5 }`)).toEqual([expect.stringContaining('facts.__proto__')]);
});

test('what YAML takes for a number or a boolean can be a command or a name', () => {
  expect(valid(`${HEAD}facts: { a: { run: false }, b: { check: 1.10 }, c: { approvals: 2 } }`).facts).toMatchObject([
    { kind: 'run', command: 'false' },
    { kind: 'check', check: '1.10' },
    { kind: 'approvals', approvals: 2 },
  ]);
});

test('a lone pattern is a list, an empty section is none, and Windows paths work', () => {
  const text = `${inScenario("harness: '.\\sim\\**\\*.java'", 'guardrails:', 'volatile:')}watch: src/\\[id\\]/**\nfacts:\n`;
  expect(valid(text)).toMatchObject({
    watch: ['src/\\[id\\]/**'],
    facts: [],
    scenarios: [{ harness: ['sim/**/*.java'], guardrails: [], volatile: [] }],
  });
});

test('CRLF, a byte order mark and JSON make no difference', () => {
  expect(valid(`\uFEFF${config().replaceAll('\n', '\r\n')}`)).toEqual(configOf());
  expect(valid(config().replaceAll('\n', '\r'))).toEqual(configOf());
  const json = JSON.stringify({ version: 1, scenarios: { slide: SLIDE } }, null, '\t');
  expect(valid(json).scenarios[0]!.objective).toEqual(scenarioOf().objective);
});

test('scenarios can share keys through anchors and merges', () => {
  const text =
    'version: 1\nscenarios:\n  a: &a { run: sim, log: a.rlog, frames: 3 }\n  b:\n    <<: *a\n    log: b.rlog\n  c: *a\n';
  expect(valid(text).scenarios).toMatchObject([
    { log: 'a.rlog' },
    { run: 'sim', log: 'b.rlog', frames: 3, lines: { run: 4, log: 6 } },
    { name: 'c', log: 'a.rlog' },
  ]);
});

test.each([
  ['', '1: The file must be a mapping with version and scenarios'],
  ['- a', 'but is a list'],
  ['version: 2\nfuture: 1', '1: version: This simgate reads version 1, not 2.'],
  [HEAD.replace('version: 1\n', ''), '1: The version is missing.'],
  [HEAD.replace('1', 'one'), '1: version: It must be 1'],
  ['version: 1', 'At least one scenario'],
  ['version: 1\nscenarios: {}', '2: scenarios: At least one scenario'],
  ['version: 1\nscenarios:\n  - run: a', 'a mapping of names to scenarios'],
  ['version: 1\nscenarios: { a: { run: b } }', 'scenarios.a: It needs log'],
  [HEAD.replace('run:', 'rnu:'), '4: scenarios.a: Unknown key "rnu". Did you mean "run"?'],
  [HEAD.replace('run: sim', 'run: " "'), '4: scenarios.a.run: It must be a command'],
  [inScenario('guardrials: {}'), '7: scenarios.a: Unknown key "guardrials". Did you mean "guardrails"?'],
  [inScenario('allowTruncated: true'), 'Did you mean "allow-truncated"?'],
  [inScenario('toString: 1'), 'Unknown key "toString". The keys here are run, log'],
  [inScenario('watch: [a]'), 'It belongs at the top level'],
  [`${HEAD}guardrails: {}`, '7: Unknown key "guardrails". It belongs in a scenario'],
  [inScenario('log: b.rlog'), '7: "log" is here twice; the first is on line 5.'],
  [inScenario('frames: 0'), '7: scenarios.a.frames: It must be a whole number, 1 or more, but is 0.'],
  [inScenario('frames: 2.5'), 'but is 2.5'],
  [inScenario('frames: "250"'), 'without quotes, but is the text "250"'],
  [inScenario('timeout: 90'), 'a time with its unit, such as 90s or 10m, but is 90'],
  [inScenario('timeout: 0s'), 'more than 0'],
  [inScenario('timeout: 600h'), 'at most 24 days'],
  [inScenario('allow-truncated: yes'), 'true or false'],
  [inScenario('harness: [a, { b: c }]'), 'a pattern or a list of patterns'],
  [inScenario('reproduce: exactly'), 'It must be exact, sampled, or a mapping'],
  [inScenario('reproduce: { runs: 3 }'), 'It needs within'],
  [inScenario('reproduce: { runs: 1, within: 1 }'), 'from 2 to 100'],
  [`${HEAD}watch: []`, 'nothing would be replayed'],
  [`${HEAD}facts: { tests: suplied }`, 'It must be supplied, { run: COMMAND }'],
  [`${HEAD}facts: { a: { run: x, check: y } }`, 'both run and check'],
  [`${HEAD}facts: { a: { approvals: 0 } }`, '1 or more'],
  [`${HEAD}facts: { "": supplied }`, 'A name cannot be empty'],
  [HEAD.replace('x: X', 'slide-height: X'), 'signals.slide-height: An expression could not call'],
  [HEAD.replace('x: X', 't: X'), 'signals.t: An expression could not call'],
  [HEAD.replace('x: X', 'x: [X]'), 'It must be a log key'],
  [inScenario('objective: time_when(done)'), 'a mapping such as { minimize'],
  [inScenario('objective: { unit: s }'), 'one of minimize, maximize'],
  [inScenario('objective: { minimise: max(x) }'), 'Did you mean "minimize"?'],
  [inScenario('objective: { minimize: max(x), maximize: max(x) }'), 'both minimize and maximize'],
  [inScenario('objective: { minimize: x }'), 'needs one number, such as max(x)'],
  [inScenario('objective: { minimize: max(x), tolerance: -1 }'), '0 or more'],
  [
    inScenario('objective:', '  unit: s', '  minimize: time_when(dome)'),
    '9: scenarios.a.objective.minimize: Cannot read',
  ],
  [guardrail('{ bound: x }'), 'needs a min, a max or both'],
  [guardrail('{ bound: x, maximum: 1 }'), 'Did you mean "max"?'],
  [guardrail('{ bound: x, min: 2, max: 1 }'), 'inverted: min 2 is above max 1'],
  [guardrail('{ bound: x, min: 0, max: }'), 'g.max: It must be a number, but is empty'],
  [guardrail('{ bound: x, max: .nan }'), 'It must be a number'],
  [guardrail('{ bound: x, max: .inf }'), 'It must be a number'],
  [guardrail('{ bound: x, max: 1, penalty: -1 }'), '0 or more'],
  [
    guardrail('{ bound: x, max: 1, tolerance: 1 }'),
    'tolerance goes with no-higher or no-lower or unchanged, not with bound',
  ],
  [guardrail('{ always: done, penalty: 1 }'), 'penalty goes with bound'],
  [guardrail('{ always: done, updated: x }'), 'both always and updated'],
  [guardrail('{ always: x + 1 }'), 'always needs a condition'],
  [guardrail('{ always: true }'), 'an expression that reads the log'],
  [guardrail('{ updated: max(x) }'), 'cannot change'],
  [guardrail(`{ updated: '"x"' }`), 'is only text'],
  [guardrail('{ no-lower: x }'), 'such as min(x)'],
  [guardrail('{ bound: x, max: 1,5 }'), 'write decimals with a point'],
  [guardrail('{ bound: x, max:30 }'), 'Put a space after the colon'],
  [guardrail('{ always: !done }'), '7: YAML reads a bare ! as a tag. Put the whole value in single quotes'],
  [inScenario('guardrails:', '  g:', '    always: ! done'), '9: YAML reads a bare !'],
  [inScenario('guardrails:', '  g:', '    always: !done || x > 1'), '9: YAML reads a bare !'],
  [inScenario('guardrails:', '  g:', '    always: !(done && x > 1)'), '9: YAML reads a bare !'],
  [`${HEAD}watch: [src/**, *.gradle]`, '7: YAML reads a bare * as an alias'],
  [inScenario('harness:', '  - **/Sim.java'), '8: YAML reads a bare *'],
  [HEAD.replace('a.rlog', '"build\\sim\\a.rlog"'), '5: Between double quotes a backslash'],
  [HEAD.replace('    log', '\tlog'), '5: YAML cannot be indented with tabs'],
  [HEAD.replace('run: sim', 'run: echo a: b'), '4: This is not valid YAML'],
  [`${HEAD}---\nversion: 1`, '7: A second YAML document'],
  [HEAD.replace('version: 1', 'version:\u00a01'), '1: This line has a no-break space'],
  ['```yaml\n' + HEAD + '```', '1: This is the fence of a Markdown block'],
  [`${HEAD}<<<<<<< HEAD\n    frames: 1\n=======\n`, '7: This is the marker of a merge conflict'],
  [Buffer.from(HEAD, 'utf16le').toString(), 'Save it as UTF-8'],
])('case %# has one problem, with its line and its fix', (text, message) => {
  expect(problems(text)).toEqual([expect.stringContaining(message)]);
});

test('an expression that a comma cut in two gets the advice to quote it', () => {
  expect(problems(guardrail('{ bound: max(x, done), max: 1 }')).join()).toContain(
    'put an expression that has one in single quotes',
  );
});

test('all problems come at once, in the order of their lines', () => {
  const text = `${inScenario('guardrails: { g: { bound: y, min: 2, max: 1 } }', 'frame: 3', 'timeout: soon')}fact: {}`;
  expect(problems(text).map((problem) => parseInt(problem))).toEqual([7, 7, 8, 9, 10]);
  expect(() => valid(text)).toThrow(/^simgate.yml has 5 problems.\nsimgate.yml:7: /);
});

test('a volatile key may be bounded, but feeds no objective or penalty under exact', () => {
  const loop = 'max(key("RealOutputs/LoggedRobot/UserCodeMS"))';
  const refused = [expect.stringContaining('is volatile')];
  const soft = { guardrails: { loop: { bound: loop, max: 20, penalty: 1 } } };
  expect(problems(config({ guardrails: { loop: { bound: loop, max: 20 } } }))).toEqual([]);
  expect(problems(config(soft))).toEqual(refused);
  expect(problems(config({ objective: { minimize: loop } }))).toEqual(refused);
  expect(problems(config({ volatile: ['RealOutputs/Slide/**'] }))).toEqual(refused);
  expect(problems(config({ ...soft, objective: { minimize: loop }, reproduce: { runs: 3, within: 1 } }))).toEqual([]);
});

test('a config that is too large, too deep or that multiplies itself is refused', () => {
  expect(problems(HEAD.padEnd(2 ** 20))).toEqual([]);
  expect(problems(HEAD.padEnd(2 ** 20 + 1))).toEqual([expect.stringContaining('larger than 1 MiB')]);
  expect(problems(`a: ${'['.repeat(20_000)}`)).toHaveLength(1);
  const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`).join(', ')}]`);
  expect(problems(['a0: &a0 x', ...laughs].join('\n'))).toEqual([expect.stringContaining('alias')]);
  expect(problems('&a { version: 1, scenarios: *a }').length).toBeGreaterThan(0);
});

test('any edit of a config is valid or has problems on lines that exist', () => {
  const text = config({ reproduce: { runs: 2, within: 1 }, harness: ['a'] }, { facts: { a: { run: 'b' } } });
  const insert = fc.string({ unit: fc.constantFrom(...'\n :-{}[],"\'!*&#|>?1a', '<<: ', 'null'), maxLength: 3 });
  const property = fc.property(fc.nat(text.length), fc.nat(20), insert, (at, cut, inserted) => {
    const edited = text.slice(0, at) + inserted + text.slice(at + cut);
    const parsed = parseConfig(edited);
    const lines = edited.split('\n').length;
    return (
      parsed.kind === 'valid' ||
      (parsed.problems.length > 0 && parsed.problems.every(({ line }) => line >= 1 && line <= lines))
    );
  });
  const fuzz = Number(process.env.SIMGATE_FUZZ);
  fc.assert(property, fuzz ? { numRuns: fuzz } : { seed: 1, numRuns: 300 });
});

test('a file that cannot be loaded says why', () => {
  const dir = folder();
  const file = path.join(dir, 'simgate.yml');
  expect(() => loadConfig(file)).toThrow('Run simgate init');
  expect(() => loadConfig(dir)).toThrow('it is a folder');
  fs.writeFileSync(file, '#'.repeat(2 ** 21));
  expect(() => loadConfig(file)).toThrow('larger than 1 MiB');
  fs.writeFileSync(file, config());
  expect(loadConfig(file)).toEqual(configOf());
});

test('scenarios are picked by name', () => {
  const both = configOf({}, { scenarios: { slide: SLIDE, auto: SLIDE } });
  expect(pickScenarios(both, [])).toEqual(both.scenarios);
  expect(pickScenarios(both, ['auto', 'auto'])).toEqual([both.scenarios[1]]);
  expect(() => pickScenarios(both, ['auto', 'slid'])).toThrow('no scenario "slid". Did you mean "slide"?');
  expect(() => pickScenarios(both, ['teleoperated'])).toThrow('It has slide, auto.');
});

test('durations', () => {
  const read = ['90s', '10m', '1.5h', '1h 30m', ' 10 Min ', '250ms', '0s'].map(parseDuration);
  expect(read).toEqual([90, 600, 5400, 5400, 600, 0.25, 0]);
  for (const text of ['', '90', '-1s', '1m30', '1 fortnight', 's', '1s!']) expect(parseDuration(text)).toBeNull();
  const written = [0, 0.254, 1.25, 12.34, 59.99, 90, 600, 3725].map(formatDuration);
  expect(written).toEqual(['0s', '0.25s', '1.3s', '12.3s', '1m', '90s', '10m', '1h 2m 5s']);
});
