import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import {
  compileErrorIn,
  gradleTasks,
  whyNotExecuted,
  withoutBuildCache,
  withoutGeneralAdvice,
} from '../../src/command/gradle.js';
import { runForLogs } from '../../src/replay/fresh-log.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { titleOf } from '../../src/report/title.js';
import { folder } from '../support/product.js';
import { Repo, SLIDE, config, robot } from '../support/robot.js';

const COMPILED = [
  ':TeamCode:compileTestJava FROM-CACHE',
  ':TeamCode:javaPreCompileDebugUnitTest FROM-CACHE',
  ':TeamCode:preDebugUnitTestBuild UP-TO-DATE',
  ':TeamCode:testClasses UP-TO-DATE',
];
const why = (command: string, lines: string[], fresh = true) =>
  whyNotExecuted(
    command,
    gradleTasks([...COMPILED, ...lines].map((line) => `> Task ${line}\n`).join('')),
    'TeamCode/build/auto.rlog',
    fresh,
  );

test.each([
  ['./gradlew test', [':TeamCode:test']],
  ['./gradlew test', [':lib:test FROM-CACHE', ':TeamCode:test']],
  ['./gradlew test simTest --rerun', [':test FROM-CACHE', ':simTest']],
  ['./gradlew build && java -jar sim.jar', [':test UP-TO-DATE', ':build UP-TO-DATE']],
  ['./gradlew installDist && build/sim', [':installDist UP-TO-DATE']],
  ['sh sim.sh', [':test NO-SOURCE']],
  ['sh sim.sh', [':test UP-TO-DATE', ':build UP-TO-DATE']],
  ['./gradlew classes && java -cp build/classes/java/main Sim', [':classes UP-TO-DATE']],
  ['./gradlew copyLibs distZip && java Sim', [':copyLibs UP-TO-DATE', ':distZip UP-TO-DATE']],
])('%s executed, given %j', (command, lines) => expect(why(command, lines)).toBeNull());

test.each([
  ['./gradlew test', [':lib:test', ':TeamCode:testDebugUnitTest FROM-CACHE', ':TeamCode:test UP-TO-DATE'], 1],
  ['./gradlew build', [':test FROM-CACHE'], 0],
  ['./gradlew test simTest', [':test', ':simTest FROM-CACHE'], 1],
  ['./gradlew test copyLog', [':test UP-TO-DATE', ':copyLog'], 0],
  ['./gradlew auto', [':auto FROM-CACHE'], 0],
  ['./gradlew test && cp build/a.rlog out', [':test UP-TO-DATE'], 0],
  ['sh sim.sh', [':test', ':test FROM-CACHE'], 1],
])('%s did not execute, given %j', (command, lines, shown) => {
  expect(why(command, lines)).toMatch(new RegExp(`"> Task ${lines[shown]}".*Add --rerun`));
});

test.each(['SKIPPED', 'NO-SOURCE', 'UP-TO-DATE', 'FROM-CACHE'])(
  '%s in spite of --rerun does not advise it',
  (outcome) => {
    const reason = why('./gradlew test other --rerun', [`:test ${outcome}`], false);
    expect(reason).toContain(`> Task :test ${outcome}`);
    expect(reason).not.toContain('--rerun');
  },
);

test('a build cache that would not show is switched off, or refused', () => {
  expect(withoutBuildCache('./gradlew -q test', '-Xmx1g')).toEqual({
    GRADLE_OPTS: '-Xmx1g -Dorg.gradle.caching=false',
  });
  expect(withoutBuildCache('./gradlew -q test --rerun')).toEqual({});
  expect(whyNotExecuted('./gradlew -q --build-cache test', [], 'a.csv', true)).toContain('Add --rerun');
});

test('a restored log is no log, however much is printed after it', async () => {
  const cwd = folder();
  const source = `console.log('> Task :test FROM-CACHE\\r\\n' + 'more\\n'.repeat(9999)); require('fs').writeFileSync('a.csv', '')`;
  fs.writeFileSync(path.join(cwd, 'it.cjs'), source);
  const { logs } = await runForLogs('node it.cjs', { cwd, timeoutSeconds: 60 }, [{ pattern: 'a.csv' }]);
  expect(logs).toEqual([{ kind: 'no-log', reason: expect.stringContaining(':test FROM-CACHE') }]);
});

const at = (name: string) => path.resolve('/my robot', name);

test.each([
  [
    `${at('A.java')}:3: warning: old\n${at('src/A.java')}:9: error: cannot find symbol\n  x(KQ);\n    ^\n  symbol:   variable KQ\nB.java:1: error: no`,
    { file: 'src/A.java', line: 9, message: 'cannot find symbol: variable KQ' },
  ],
  ["A.java:2: error: ';' expected", { file: 'A.java', line: 2, message: "';' expected" }],
  ['e: file:///my%20robot/A.kt:4:7 Unresolved reference', { file: 'A.kt', line: 4, message: 'Unresolved reference' }],
  ['java.lang.AssertionError at A.java:12', null],
])('the first compile error in %j', (output, expected) => expect(compileErrorIn(output, at('.'))).toEqual(expected));

test('a change that does not compile says so at its line, and starts nothing more', async () => {
  const error = "Slide.java:7: error: ';' expected";
  const again = { ...SLIDE, run: 'node sim.mjs again' };
  const facts = { lint: { run: 'node sim.mjs lint' }, tests: { run: 'node sim.mjs test', junit: '*.xml' } };
  const rules = config({}, { scenarios: { slide: SLIDE, again }, facts });
  const repo = new Repo({ 'simgate.yml': rules }).propose(robot({ crash: error }));
  const result = await repo.check();
  expect(titleOf(result)).toBe("Revert: slide: the change does not compile: Slide.java:7: ';' expected");
  expect(result.clauses.filter(({ verdict }) => verdict !== 'keep').map(({ code }) => code)).toEqual([
    'command-failed',
    'not-replayed',
  ]);
  expect(annotationsOf(result)).toMatchObject([{ path: 'Slide.java', line: 7 }]);
  expect(repo.takeRuns()).toHaveLength(2);
});

test("Gradle's general tips are left out of a failure, and its cause is not", () => {
  const cause = "* What went wrong:\nExecution failed for task ':test'.\n> The robot crashed\n\n";
  const tips =
    '* Try:\n> Run with --stacktrace option to get the stack trace.\n> Get more help at https://help.gradle.org.\n\n';
  expect(withoutGeneralAdvice(`${cause}${tips}BUILD FAILED in 2s`)).toBe(`${cause}BUILD FAILED in 2s`);
});
