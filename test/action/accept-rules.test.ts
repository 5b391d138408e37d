// The label simgate:accept-rules, with one job and with a measuring job and a report.
import { expect, test } from '@jest/globals';
import { config, robot } from '../support/robot.js';
import { Team, ending, type WorkflowEvent } from '../support/runner.js';

const LABEL = 'simgate:accept-rules';
const LAXER = { 'simgate.yml': config({ guardrails: { travel: { bound: 'height', min: 0, max: 40 } } }) };
const labeled = (team: Team, { pull }: WorkflowEvent, login: string) => {
  team.repo.addLabel(pull, LABEL, login);
  return team.pullRequest(pull, 'pull_request', { action: 'labeled', label: { name: LABEL } });
};

test('it counts from someone with write access, for one commit, and on through the queue and the push', async () => {
  const team = await Team.start();
  const opened = team.propose({ ...LAXER, ...robot({ peak: 35 }) });
  const { pull } = opened;
  const step = (event: WorkflowEvent) => team.step(event, { services: true });
  expect((await step(opened)).outputs.verdict).not.toBe('keep');
  const refused = await step(labeled(team, opened, 'visitor'));
  expect([refused.code, refused.summary]).toEqual([1, expect.stringContaining('no write access')]);
  const accepted = await step(labeled(team, opened, 'mentor'));
  expect(accepted.result).toMatchObject({ verdict: 'keep', acceptRules: { by: 'mentor' }, rebaseline: null });

  team.robot.git('checkout', '-q', 'change');
  team.robot.commit({ 'notes.md': '' });
  const pushed = await team.step(team.pullRequest(pull));
  expect([pushed.code, pushed.summary]).toEqual([1, expect.stringContaining('covers one commit')]);
  team.repo.addLabel(pull, LABEL, 'mentor');
  expect(ending(await team.step(team.mergeGroup(pull)))).toEqual([0, 'success', 'keep']);
  expect(ending(await team.step(team.merge(pull)))).toEqual([0, 'success', 'keep']);
});

test.each([
  ['keep', 0.8],
  ['revert', 1.4],
])('a report gives %s by it for %s s, on evidence that was measured without it', async (verdict, seconds) => {
  const team = await Team.start();
  const opened = team.propose({ ...LAXER, ...robot({ peak: 35, seconds }) });
  await team.step(opened, { inputs: { mode: 'measure' }, services: true });
  team.repo.addLabel(opened.pull, LABEL, 'mentor');
  expect((await team.step(team.workflowRun(opened), { inputs: { mode: 'report' } })).outputs.verdict).toBe(verdict);
});
