import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { gradleTasks } from '../../src/command/gradle.js';
import { readTestResults, runForTestResults } from '../../src/replay/test-results.js';
import { folder } from '../support/product.js';

const PASSED = '<testsuite><testcase name="rises" classname="org.team.ArmTest"/></testsuite>';
const FAILED = `<testsuite>
  <testcase name="stops" classname="org.team.ArmTest"><failure message="far">\tat org.team.ArmTest.stops(ArmTest.java:9)</failure></testcase>
  <testcase name="parks()" classname="org.team.ArmTest"><skipped/></testcase>
  <testcase name="turns" classname="org.team.Gone"><error/></testcase></testsuite>`;
const RESULT = 'arm/build/test-results/test/a.xml';

function project(files: Record<string, string>) {
  const cwd = folder();
  const write = (name: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const has = (name: string) => fs.existsSync(path.join(cwd, name));
  /** `command` gives what it printed. */
  const run = async (command: () => string | void) => {
    let starts = 0;
    const once = async () => (starts++, { outcome: { kind: 'passed' as const }, tasks: gradleTasks(command() ?? '') });
    return { ...(await runForTestResults(['**/*.xml'], cwd, once)).tests, starts };
  };
  return { cwd, write, has, run };
}

test('tests are counted over all files, and found in the source', () => {
  const file = 'src/test/java/org/team/ArmTest.java';
  const { cwd } = project({
    'a.xml': PASSED,
    'b.xml': FAILED,
    [file]: '\n@Disabled @Test\nvoid parks() {}',
    'x/ArmTest.java': '',
  });
  expect(readTestResults(['*.xml', 'a.xml'], cwd)).toMatchObject({
    passed: 1,
    failed: 2,
    failing: [{ message: 'far', file, line: 9 }, { file: null }],
    skipping: [{ name: 'org.team.ArmTest.parks()', file, line: 3 }],
  });
});

test('one unreadable file hides a pass, but not a failure', () => {
  const beside = (xml: string) => readTestResults(['*.xml'], project({ 'a.xml': xml, 'b.xml': '<testsuite>' }).cwd);
  expect(beside(PASSED)).toEqual({
    kind: 'unreadable',
    reason: expect.stringContaining('b.xml cannot be read: it is cut off'),
  });
  expect(beside(FAILED)).toMatchObject({ failed: 2 });
});

test('no file, and one past the limit, give no results', () => {
  const { cwd } = project({ 'big.xml': '' });
  fs.truncateSync(path.join(cwd, 'big.xml'), 65 * 2 ** 20);
  expect(readTestResults(['out/*.xml'], cwd)).toMatchObject({ reason: 'no file matches out/*.xml' });
  expect(readTestResults(['big.xml'], cwd)).toMatchObject({ reason: expect.stringContaining('over 64 MiB') });
});

test.each([
  ['out/a.xml', ''],
  [RESULT, '> Task :arm:test SKIPPED'],
  [RESULT, '> Task :arm:test NO-SOURCE'],
  [RESULT, '> Task :arm:compileJava UP-TO-DATE'],
  [RESULT, '> Task :other:test UP-TO-DATE'],
  [RESULT, ''],
])('an old %s does not stand in after %j, and is left as it was', async (file, output) => {
  const { run, has } = project({ [file]: PASSED });
  expect(await run(() => output)).toMatchObject({
    kind: 'unreadable',
    reason: expect.stringContaining('an earlier run'),
  });
  expect([has(file), has(`${file}.simgate-old`)]).toEqual([true, false]);
});

test('an old failure does not count beside new results', async () => {
  const { run, write } = project({ 'old.xml': FAILED });
  expect(await run(() => write('new.xml', PASSED))).toMatchObject({ passed: 1, failed: 0, starts: 1 });
});

test('the results of a task that is up to date count, at no further start', async () => {
  expect(await project({ [RESULT]: PASSED }).run(() => '> Task :arm:test UP-TO-DATE')).toMatchObject({
    passed: 1,
    starts: 1,
  });
});

test.each([
  [RESULT, ''],
  ['reports/a.xml', '> Task :test UP-TO-DATE'],
])('where %s cannot be told to be up to date by %j, the task is made to run', async (file, output) => {
  const { run, write, has } = project({ [file]: PASSED });
  expect(await run(() => (has(file) ? output : write(file, PASSED)))).toMatchObject({ passed: 1, starts: 2 });
  expect(has(`${file}.simgate-old`)).toBe(false);
});

test('results that PowerShell saved as UTF-16 are read', () => {
  const { cwd } = project({});
  fs.writeFileSync(path.join(cwd, 'a.xml'), `\uFEFF${PASSED}`, 'utf16le');
  fs.writeFileSync(path.join(cwd, 'b.xml'), Buffer.from(`\uFEFF${PASSED}`, 'utf16le').swap16());
  expect(readTestResults(['*.xml'], cwd)).toMatchObject({ passed: 2, failed: 0 });
});

test("a test that is named by its file's whole path has one name in every checkout", () => {
  const { cwd, write } = project({});
  write('a.xml', `<testsuites><testcase name="${path.join(cwd, 'arm.test.js')}"/></testsuites>`);
  expect(readTestResults(['a.xml'], cwd)).toMatchObject({ passing: [{ name: 'arm.test.js' }] });
});
