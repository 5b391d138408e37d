import { expect, test } from '@jest/globals';
import { Repo, config } from '../support/robot.js';

const tests = (...cases: string[]) => ({
  'tests.xml': `<testsuite>${cases.map((it) => `<testcase name=${it}</testcase>`).join('')}</testsuite>`,
});
const [LIFTS, STOPS, STOPS_FAILS] = ['"lifts">', '"stops">', '"stops"><failure/>'];

function repoOf(files: object) {
  const facts = { tests: { run: 'cp tests.xml results.xml', junit: 'results.xml' } };
  return new Repo({ 'simgate.yml': config({}, { watch: ['robot'], facts }), ...files });
}

async function check(repo: Repo) {
  const { verdict, replays, facts } = await repo.check();
  const started = replays.filter(({ cached }) => !cached).map(({ side }) => side);
  return [verdict, started, facts[0].tests?.deleted?.map(({ name }) => name)];
}

test("the base's tests run once, and again only before the change is blamed for a failure", async () => {
  const repo = repoOf(tests(LIFTS, STOPS));
  expect(await check(repo.propose({ 'README.md': 'Words' }))).toEqual(['keep', ['head', 'base'], []]);
  expect(await check(repo.write(tests(LIFTS)))).toEqual(['keep', ['head'], ['stops']]);
  expect(await check(repo.write(tests(LIFTS, STOPS_FAILS)))).toEqual(['revert', ['head', 'base'], undefined]);
  expect(await check(repo.write(tests('"other">')))).toEqual(['keep', ['head', 'base'], ['lifts', 'stops']]);
});

test('the results of a base that fails a test are not cached', async () => {
  const repo = repoOf(tests(LIFTS, STOPS_FAILS)).propose(tests(LIFTS));
  await repo.check();
  expect(await check(repo)).toEqual(['keep', ['head', 'base'], ['stops']]);
});
