import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { gridPointsOf, withSeed } from '../../src/config/cases.js';
import { Checkout } from '../../src/replay/checkout.js';
import { freePaths } from '../../src/replay/files.js';
import { scenarioOf } from '../config/configs.js';
import { folder } from '../support/product.js';

/** Notes each start with its rows, and writes each row into its own log. */
const ALL_CASES = `echo "start $SIMGATE_RUN" >> starts; mkdir -p out
tail -n +2 "$SIMGATE_CASES" | while IFS= read -r row; do echo "$row" | cut -f 1,3- | tee -a starts > "$(echo "$row" | cut -f 2)"; done`;

function rulesOf(name, scenario) {
  const head = { setup: null, scenario: scenarioOf({ run: 'sh sim.sh', log: 'out/{case}.csv', ...scenario }) };
  return { name, head, base: null };
}

function runsOf(rules, seed?, repeat = 1) {
  const { scenario } = rules.head;
  return gridPointsOf(scenario).map((point) => ({
    rules,
    case: seed ? withSeed(point, seed, scenario.ranges) : point,
    repeat,
  }));
}

function checkoutWith(script, all = []) {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'sim.sh'), script);
  const commands = { progress() {}, replays: [], newFile: freePaths(folder), movesLogs: true };
  const scenarios = all.map(({ head }) => head.scenario);
  const checkout = new Checkout({ side: 'head', sha: '', open: async () => cwd, scenarios }, commands);
  return {
    starts: () => fs.readFileSync(path.join(cwd, 'starts'), 'utf8').trimEnd().split('\n'),
    replays: commands.replays,
    async run(runs) {
      const ended = [];
      await checkout.runBatch(runs, ({ rules }, finished) => {
        const what = finished.kind === 'log' ? fs.readFileSync(finished.log.file, 'utf8').trim() : finished;
        if (finished.kind === 'log') fs.rmSync(finished.log.file);
        return ended.push([rules.name, what]) > 0;
      });
      return ended;
    },
  };
}

test('scenarios with one command share a start, and a case that both want is run once', async () => {
  const [a, b] = [rulesOf('a', { cases: { auto: ['one', 'two'] } }), rulesOf('b', { cases: { auto: ['two', 'six'] } })];
  const checkout = checkoutWith(ALL_CASES);
  expect(await checkout.run([...runsOf(a), ...runsOf(b)])).toEqual([
    ['a', 'one\t\tone'],
    ['a', 'two\t\ttwo'],
    ['b', 'two\t\ttwo'],
    ['b', 'six\t\tsix'],
  ]);
  expect(checkout.starts()).toEqual(['start 1', 'one\t\tone', 'two\t\ttwo', 'six\t\tsix']);
  expect(checkout.replays).toMatchObject([{ names: ['a', 'b'], cases: 3, number: 1 }]);
});

test('each value stands under its own name, in whatever order a scenario lists the names', async () => {
  const [a, b] = [rulesOf('a', { cases: { x: [1], y: [2] } }), rulesOf('b', { cases: { y: [4], x: [3] } })];
  const logs = await checkoutWith(ALL_CASES).run([...runsOf(a), ...runsOf(b)]);
  expect(logs.map(([, row]) => row.split('\t').slice(2))).toEqual([
    ['1', '2'],
    ['3', '4'],
  ]);
});

test('two runs with one log path get a start each, and SIMGATE_RUN is the highest repeat of a start', async () => {
  const seeded = (from) => ({ seeds: 5, objective: undefined, guardrails: {}, cases: { v: { from, to: from + 1 } } });
  const [low, high] = [rulesOf('low', seeded(1)), rulesOf('high', seeded(7))];
  const checkout = checkoutWith(ALL_CASES);
  const logs = await checkout.run([...runsOf(low, 1), ...runsOf(high, 1), ...runsOf(low, 2, 2)]);
  expect(logs.map(([name, row]) => [name, Math.floor(row.split('\t')[2])])).toEqual([
    ['low', 1],
    ['low', 1],
    ['high', 7],
  ]);
  expect(checkout.starts().filter((line) => line.startsWith('start'))).toEqual(['start 2', 'start 1']);
});

test("a failed command's output is told once to each scenario", async () => {
  const [a, b] = [rulesOf('a', { cases: { auto: ['one', 'two'] } }), rulesOf('b', { cases: { auto: ['six'] } })];
  const ended = await checkoutWith('echo broken; exit 3').run([...runsOf(a), ...runsOf(b)]);
  expect(ended.map(([name, { kind, output }]) => [name, kind, output.trim()])).toEqual([
    ['a', 'failed', 'broken'],
    ['a', 'failed', ''],
    ['b', 'failed', 'broken'],
  ]);
});

test('a start writes the log of a scenario that asks later', async () => {
  const [a, b] = [rulesOf('a', { log: 'a.csv' }), rulesOf('b', { log: 'b.csv' })];
  const checkout = checkoutWith('echo start >> starts; echo A > a.csv; echo B > b.csv', [a, b]);
  expect([...(await checkout.run(runsOf(a))), ...(await checkout.run(runsOf(b)))]).toEqual([
    ['a', 'A'],
    ['b', 'B'],
  ]);
  expect(checkout.starts()).toEqual(['start']);
});

test('a run that timed out is tried again when its own scenario asks again', async () => {
  const [a, b] = ['a', 'b'].map((name) => rulesOf(name, { log: 'a.csv', timeout: '300ms' }));
  const checkout = checkoutWith('echo start >> starts; sleep 30');
  await checkout.run(runsOf(a));
  expect(await checkout.run(runsOf(b))).toMatchObject([['b', { timedOut: true }]]);
  expect(checkout.starts()).toHaveLength(1);
  await checkout.run(runsOf(a));
  expect(checkout.starts()).toHaveLength(2);
});

test('a recorded file with a tab in its name gets no row, and is named', async () => {
  const rules = rulesOf('a', { cases: { match: { files: 'm/*' } } });
  const points = gridPointsOf(rules.head.scenario, { match: ['m/a', 'm/b\tc'] });
  expect(await checkoutWith(ALL_CASES).run(points.map((point) => ({ rules, case: point, repeat: 1 })))).toEqual([
    ['a', { kind: 'no-log', reason: expect.stringContaining('"m/b\\tc" has a tab') }],
    ['a', 'a\t\tm/a'],
  ]);
});

test('a file that two patterns match reaches both scenarios, though logs of seeds are moved', async () => {
  const seeded = (log) => ({ run: 'sh sim.sh {seed}', log, seeds: 5, objective: undefined, guardrails: {} });
  const [a, b] = [rulesOf('a', seeded('{seed}.csv')), rulesOf('b', seeded('{seed}.c*'))];
  expect(await checkoutWith('echo logged > $1.csv').run([...runsOf(a, 7), ...runsOf(b, 7)])).toEqual([
    ['a', 'logged'],
    ['b', 'logged'],
  ]);
});
