import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder } from '../support/product.js';
import { Repo } from '../support/robot.js';

/** Like a JUnit test, it stops at the first case whose current is too high, once it has closed that case's log. */
const SIM = `import fs from 'node:fs';
const { amps, frames = 2 } = JSON.parse(fs.readFileSync('robot/amps.json', 'utf8'));
fs.mkdirSync('out', { recursive: true });
for (const row of fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split('\\n').slice(1)) {
  const [side, log] = row.split('\\t');
  fs.writeFileSync(log, ['time_s,amps', '0,1', '1,' + (amps[side] ?? 40)].slice(0, frames + 1).join('\\n') + '\\n');
  if (amps[side] > 60) throw new Error('expected at most 60 A');
}
`;
const auto = {
  run: 'node sim.mjs',
  log: 'out/{case}.csv',
  cases: { side: ['left', 'middle', 'right'] },
  frames: 2,
  signals: { amps: 'amps' },
  objective: { minimize: 'max(amps)' },
  guardrails: { breaker: { bound: 'amps', max: 100 } },
};
const robot = (amps, frames?) => ({ 'robot/amps.json': JSON.stringify({ amps, frames }) });
const failing = (amps, frames?) =>
  new Repo({
    'sim.mjs': SIM,
    'simgate.yml': JSON.stringify({ version: 1, scenarios: { auto } }),
    ...robot({}),
  }).propose(robot(amps, frames));

test("a failed assertion is reverted with its message, its log's guardrails and plots, and no score", async () => {
  const page = path.join(folder(), 'report.html');
  const result = await failing({ middle: 137.5 }).check('--html', page);
  const [{ head, shown, cases }] = result.scenarios;
  expect([result.verdict, head.metric, head.total, shown.case]).toEqual(['revert', null, null, 'middle']);
  expect(cases.map(({ head }) => head.metric)).toEqual([null, null, null]);
  expect(head.guardrails[0]).toMatchObject({ status: 'violated', worst: 137.5, case: 'middle' });
  expect(result.clauses[0]).toMatchObject({
    code: 'command-failed',
    reason: expect.stringContaining('of the case middle, breaker reached 137.5'),
    detail: expect.stringContaining('expected at most 60 A'),
  });
  expect(fs.readFileSync(page, 'utf8')).toContain('<svg');
});

test('where no guardrail is violated, the last log is shown, and it still reverts', async () => {
  const { verdict, scenarios } = await failing({ middle: 70 }).check();
  expect([verdict, scenarios[0].head.guardrails[0]]).toMatchObject(['revert', { status: 'holds', worst: 70 }]);
});

test('a log that is not whole is not shown', async () => {
  expect((await failing({ left: 137.5 }, 1).check()).scenarios[0].head.guardrails).toEqual([]);
});

test('run shows the message and the guardrails too', async () => {
  const { code, stdout } = await failing({ middle: 137.5 }).simgate(['run']);
  expect([code, stdout]).toEqual([3, expect.stringMatching(/expected at most 60 A[^]*reached 137\.5/)]);
});
