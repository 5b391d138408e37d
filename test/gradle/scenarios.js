// simgate with a real Gradle: `node --test test/gradle/scenarios.js`. It is outside `npm test`, which needs no Gradle.
import assert from 'node:assert/strict';
import test from 'node:test';
import { PLANT, Project, SLIDE, TEST, env } from './project.js';

// These JVMs live too briefly for the optimising compiler to pay.
env.JAVA_TOOL_OPTIONS = '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC';

const BOTH_CACHES = 'org.gradle.caching=true\norg.gradle.configuration-cache=true\n';
const expect = (result, verdict) => assert.equal(result.verdict, verdict, result.all.slice(0, 4000));
const withoutCases = (project) =>
  project
    .edit('simgate.yml', / {4}cases:[^]*seeds: 20\n/, '')
    .edit('simgate.yml', / {6}quick:.*\n/, '')
    .edit('simgate.yml', '{case}', 'slide');
const verdictsOf = ({ scenarios }) => Object.fromEntries(scenarios.map(({ name, verdict }) => [name, verdict]));

test('init writes a config that keeps an unchanged robot', () => {
  const project = new Project();
  project.sh('rm simgate.yml && ./gradlew :TeamCode:testDebugUnitTest');
  const init = project.simgate('init', 'TeamCode/build/sim/slide.csv');
  assert.equal(init.status, 0, init.all);
  assert.match(project.read('simgate.yml'), /testDebugUnitTest --rerun --tests \S*SlideSimTest/);
  expect(project.commit().check(), 'keep');
});

test("a gain over seeds in two autos takes a few starts, with both of Gradle's caches on", () => {
  const project = new Project().write('gradle.properties', BOTH_CACHES).commit();
  const result = project.edit(SLIDE, 'KP = 0.15', 'KP = 0.22').check();
  expect(result, 'keep');
  assert.deepEqual(verdictsOf(result), { 'slide/lowBasket': 'keep', 'slide/highBasket': 'keep' });
  for (const { milestone, interval } of result.scenarios) assert.ok(milestone && interval[0] > 0);
  const [{ cases }] = result.scenarios;
  assert.ok(result.starts <= 6, `${result.starts} starts`);

  // A warm daemon with a stored configuration must see this run's SIMGATE_CASES, not the last one's.
  assert.equal(project.simgate('run', '--case', cases[0].id).status, 0);
  project.sh('rm TeamCode/build/sim/*');
  const again = project.simgate('run', '--case', cases[7].id);
  assert.equal(again.status, 0, again.all);
  assert.equal(project.sh('ls TeamCode/build/sim'), `${cases[7].id}.csv\n`);
});

test('a violation is reverted', () => {
  const result = new Project().edit(SLIDE, 'HOLD_POWER = 0.1', 'HOLD_POWER = 0.6').check();
  expect(result, 'revert');
  assert.equal(result.scenarios[1].head.guardrails.find(({ name }) => name === 'travel').status, 'violated');
  // The edit changes every run, so it takes fresh seeds on both sides to show that it is the cause.
  assert.ok(result.starts <= 4, `${result.starts} starts`);
});

test('an auto that misses its basket is reverted by name', () => {
  const result = new Project().edit(SLIDE, 'LOW_INCHES = 14', 'LOW_INCHES = 12').check();
  expect(result, 'revert');
  assert.deepEqual(verdictsOf(result), { 'slide/lowBasket': 'revert', 'slide/highBasket': 'keep' });
});

test('an edited plant waits for a person, and hides no loss once it is accepted', () => {
  const project = new Project().edit(PLANT, 'volts - 1.2', 'volts - 1.3');
  const blocked = project.check();
  expect(blocked, 'blocked');
  assert.match(JSON.stringify(blocked.ruleChanges), /SlidePlant\.java/);
  expect(project.check('--accept-rules'), 'keep');
  expect(project.edit(SLIDE, 'KP = 0.15', 'KP = 0.12').check('--accept-rules'), 'revert');
});

test('a compile error is named, and is not tried again for a second scenario', () => {
  const project = new Project();
  const slide = project.read('simgate.yml').split('scenarios:\n')[1];
  const second = slide.replace('slide:', 'again:').replace('*SlideSimTest', '*SimTest');
  project.write('simgate.yml', project.read('simgate.yml') + second).commit();
  const result = project.edit(SLIDE, 'KP * (', 'KQ * (').check();
  expect(result, 'revert');
  assert.match(result.clauses[0].brief, /does not compile: Slide\.java:19: cannot find symbol: variable KQ$/);
  assert.ok(result.starts <= 2, `${result.starts} starts`);
});

test("a skipped task is blocked with Gradle's line, and without the advice to add --rerun", () => {
  const result = new Project()
    .edit('TeamCode/build.gradle', '    classpath', '    onlyIf { false }\n    classpath')
    .check();
  expect(result, 'blocked');
  assert.match(result.stdout, /> Task :TeamCode:testDebugUnitTest SKIPPED/);
  assert.doesNotMatch(result.stdout, /(add|needs) --rerun/i);
});

test('a log from the build cache is no second run', () => {
  const project = withoutCases(new Project())
    .edit(
      'simgate.yml',
      ':TeamCode:testDebugUnitTest --rerun',
      '--build-cache cleanTestDebugUnitTest testDebugUnitTest',
    )
    .edit('TeamCode/build.gradle', '    classpath', "    outputs.dir 'build/sim'\n    classpath")
    .commit();
  const result = project.edit(SLIDE, 'KP * (', '(0.22 + System.nanoTime() % 1000 * 1e-6) * (').check();
  expect(result, 'blocked');
  assert.match(result.stdout, /> Task :TeamCode:testDebugUnitTest FROM-CACHE/);
});

test('a timeout says where the test hung', () => {
  const project = withoutCases(new Project())
    .edit('simgate.yml', 'frames: 150', 'frames: 150\n    timeout: 15s')
    .commit();
  const result = project
    .edit(SLIDE, 'double power =', 'while (heightInches > 9) Thread.yield();\ndouble power =')
    .check();
  expect(result, 'revert');
  assert.match(result.stdout, /Slide\.update\(Slide\.java:19\)/);
});

test("the loop keeps a gain, and reverts what does not compile with javac's error in its row", () => {
  const project = withoutCases(new Project()).commit();
  const propose = `sed -i 's/KP = 0.22/KP = fast/; s/KP = 0.15/KP = 0.22/' ${SLIDE}; echo Tune`;
  const run = project.simgate('loop', 'run', '--propose', propose, '--iterations', '2');
  const [, , kept, reverted] = project.read('autoresearch-results.tsv').split('\n');
  assert.match(kept, /\tkeep\t/, run.all);
  assert.match(reverted, /\trevert\t.*does not compile: Slide\.java:7: cannot find symbol/);
  assert.match(project.read(SLIDE), /KP = 0\.22/);
});

test('a test that is ignored leaves no log, and is blocked', () => {
  const project = new Project().edit('simgate.yml', / {4}harness.*\n/, '').commit();
  expect(project.edit(TEST, '@Test', '@org.junit.Ignore @Test').check(), 'blocked');
});
