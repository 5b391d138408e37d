import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, simgate } from '../support/product.js';
import { Repo } from '../support/robot.js';

const logOf = (doneAt: number) => `timestamp,sim_time,done\n7,0,false\n8,${doneAt},true\n9,900,true\n`;
const clock = { column: 'sim_time', unit: 'ms' };
const scenario = {
  run: 'mkdir -p out && cp robot.txt out/run.csv',
  log: 'out/run.csv',
  signals: { done: 'done' },
  objective: { minimize: 'time_when(done)' },
};
const configOf = (keys: object) => JSON.stringify({ version: 1, scenarios: { auto: { ...scenario, ...keys } } });

test('each command that reads a log takes its clock from the flags, or else from the config', async () => {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'a.csv'), logOf(500));
  const flags = ['--clock-column', 'sim_time', '--clock-unit', 'ms'];
  const refused = await simgate(['inspect', 'a.csv'], { cwd });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('--clock-column NAME')]);
  expect((await simgate(['inspect', 'a.csv', '--json', ...flags], { cwd })).json().end).toBe(0.9);

  fs.writeFileSync(path.join(cwd, 'simgate.yml'), configOf({ clock }));
  expect((await simgate(['score', 'a.csv', '--json'], { cwd })).json().metric).toBe(0.5);
  expect((await simgate(['diff', 'a.csv', 'a.csv'], { cwd })).code).toBe(0);
  const byFlag = await simgate(['eval', 'a.csv', 'time_when(done)', '--clock-column', 'timestamp'], { cwd });
  expect(byFlag.stdout).toBe('8\n');
});

test("a check reads both sides by the config's clock, and another clock is a rule change", async () => {
  const repo = new Repo({ 'simgate.yml': configOf({ clock }), 'robot.txt': logOf(500) });
  const check = async () => (await simgate(['check', '--base', 'main', '--json'], { cwd: repo.dir })).json();
  repo.propose({ 'robot.txt': logOf(250) });
  expect((await check()).scenarios[0]).toMatchObject({ verdict: 'keep', improvement: 0.25 });

  fs.writeFileSync(path.join(repo.dir, 'simgate.yml'), configOf({ clock: { ...clock, unit: 'us' } }));
  expect(await check()).toMatchObject({
    verdict: 'blocked',
    ruleChanges: [{ rule: 'scenarios.auto.clock' }],
    scenarios: [{ improvement: 0.25 }],
  });
});
