import { execFileSync } from 'node:child_process';
import { expect } from '@jest/globals';
import type { Result } from '../../src/result/types.js';
import { localCommand } from '../../src/report/local-command.js';
import { ROBOT_FILES, Repo, SLIDE, config, robot, type Files } from '../support/robot.js';
import { testWith } from '../support/tools.js';
import { HOSTILE, judged } from './results.js';

const test = testWith('sh');
const resultOf = (repo: Repo, ...args: string[]): Promise<Result> => repo.check(...args);

const inFolder = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`my bot/${name}`, text]));

/** Has a real shell split the command. */
function wordsOf(command: string) {
  const script = `simgate() { printf '%s\\0' "$@"; }\n${command}`;
  return execFileSync('sh', [], { input: script, encoding: 'utf8' }).split('\0').slice(0, -1);
}

/** Runs the command from another branch. */
async function rerun(repo: Repo, result: Result): Promise<Result> {
  const args = wordsOf(localCommand(result));
  if (!result.dirty) repo.git('checkout', '-q', 'main');
  return (await repo.simgate([...args, '--json'])).json();
}

const outcome = ({ verdict, facts, scenarios, baseSha, headSha }: Result) => ({
  verdict,
  commits: [baseSha, headSha],
  facts: facts.map(({ name, status }) => [name, status]).sort(),
  scenarios: scenarios.map(({ name, improvement }) => [name, improvement]),
});

test('any name, a config in a subfolder and a choice of scenarios give the same verdict', async () => {
  const facts = { review: { approvals: 1 }, lint: { run: 'node -v' } };
  const rules = config({}, { facts, scenarios: { [HOSTILE]: SLIDE, other: SLIDE } });
  const repo = new Repo(inFolder({ ...ROBOT_FILES, 'simgate.yml': rules })).propose(inFolder(robot({ seconds: 0.5 })));
  const supplied = [HOSTILE, 'review', '-x=y', "Ada's tests"].flatMap((name) => ['--fact', `${name}=true`]);
  const result = await resultOf(repo, '--config', 'my bot/simgate.yml', '--scenario', HOSTILE, ...supplied);
  expect(result.verdict).toBe('keep');
  expect(outcome(await rerun(repo, result))).toEqual(outcome(result));
  expect(localCommand(result)).toContain('--config "my bot/simgate.yml"');
});

test.each([
  ['keep', robot({ seconds: 1.5 }), ['--rebaseline']],
  ['revert', { 'a.txt': '' }, ['--require-improvement']],
  ['revert', { 'a.txt': '' }, ['--fact', 'tests=failure']],
  ['blocked', { 'a.txt': '' }, ['--fact', 'tests=cancelled']],
])('%s is repeated (%#)', async (verdict, change, args) => {
  const repo = new Repo().propose(change);
  const result = await resultOf(repo, ...args);
  expect([result.verdict, (await rerun(repo, result)).verdict]).toEqual([verdict, verdict]);
});

test('uncommitted changes are judged in the working tree again', async () => {
  const repo = new Repo().write(robot({ peak: 31 }));
  expect((await rerun(repo, await resultOf(repo))).verdict).toBe('revert');
});

test('a test merge is fetched first, and a check that fails on the base too still only blocks', () => {
  const facts: Result['facts'] = [{ name: 'build', status: 'failed', source: 'check', reason: '' }];
  const result: Result = { ...judged(), testedSha: 'abc123', verdict: 'blocked', facts };
  expect(localCommand(result)).toBe(
    `git fetch origin abc123\nsimgate check --base ${result.baseSha} --head abc123 --fact build=skipped`,
  );
});

test('the command of a failing case replays it, wherever the config is', async () => {
  const rules = config({}, { scenarios: { "Ada's slide": { ...SLIDE, cases: { side: ['red'] } } } });
  const files = { ...ROBOT_FILES, 'fast.yml': rules.replace('node sim.mjs', 'node sim.mjs {case}') };
  const repo = new Repo(inFolder(files)).propose(inFolder(robot({ peak: 31 })));
  const { stdout } = await repo.simgate(['check', '--base', 'main', '--config', 'my bot/fast.yml']);
  expect(stdout).toContain("To see it, run from the repository's root:");
  const commands = stdout.match(/simgate run .*/g)!;
  expect(commands).toHaveLength(1);
  const replay = await repo.simgate(wordsOf(commands[0]));
  expect([replay.code, replay.stdout]).toEqual([1, expect.stringContaining('travel reached 31')]);
});
