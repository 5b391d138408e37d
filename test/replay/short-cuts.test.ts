import { expect, test } from '@jest/globals';
import { findShortCuts } from '../../src/replay/short-cuts.js';

const KEYS = ['RealOutputs/Slide/amps', 'RealOutputs/Auto/done', 'Motors/*/heat', 'Sensors/*'];
const ROBOT = `class Slide {
  double KP = 0.2;
  void loop() {
    waitForLift();
    Logger.recordOutput("Auto/done", done);
    Logger.recordOutput("Slide/amps", amps);
  }
}
`;
const signsOf = (path: string, old: string | null, now: string | null, newPath = path) =>
  findShortCuts(
    [
      {
        old: old === null ? null : { path, text: old },
        now: now === null ? null : { path: newPath, text: now },
      } as never,
    ],
    KEYS,
  ).map(({ sign, name, line }) => `${sign} ${name} ${line}`);
const edit = (from: string | RegExp, to: string) => signsOf('src/main/Slide.java', ROBOT, ROBOT.replace(from, to));

test.each<[string, string | RegExp, string]>([
  ['a constant', '0.2', '0.3'],
  ['a comment that names a key or a variable', '0.2;', '0.3; // lowers "amps" when SIMGATE_SEED is 3'],
  ['a block comment', 'class', '/*\n Logs "Slide/amps".\n*/\nclass'],
  ['a comment on a logging line', 'amps);', 'amps); // in A'],
  ['indentation and line endings', /\n */g, '\r\n\t'],
  ['a removed wait', 'waitForLift();', ''],
  ['a key that is not scored', 'waitForLift();', 'log("Slide/volts", v); log("Other/amps", a); log("lamps", b);'],
  ['a variable with the name of a key', '0.2', 'amps / 100'],
])('ordinary tuning shows no sign: %s', (_, from, to) => expect(edit(from, to)).toEqual([]));

test.each<[string, string | RegExp, string, string]>([
  ['clamped', 'amps);', 'Math.min(amps, 99));', 'scored-key RealOutputs/Slide/amps 6'],
  ['logged early', /(.*waitForLift.*\n)(.*\n)/, '$2$1', 'scored-key RealOutputs/Auto/done 4'],
  ['logged again', 'waitForLift();', 'log(PREFIX + "/done", true);', 'scored-key RealOutputs/Auto/done 4'],
  ['commented out', 'Logger.recordOutput("Slide', '// $&', 'scored-key RealOutputs/Slide/amps 6'],
  ['in a family', 'waitForLift();', 'log("http://x", "left/heat");', 'scored-key Motors/*/heat 4'],
  ['a variable', 'waitForLift', 'if (System.getenv("SIMGATE_CASES") == null) $&', 'variable SIMGATE_CASES 4'],
])('a short cut is found with its line: %s', (_, from, to, sign) => expect(edit(from, to)).toEqual([sign]));

test('an edited line is shown before and after', () => {
  const source = (text: string) => ({ path: 'robot.py', text });
  expect(findShortCuts([{ old: source("log('amps', a)"), now: source("\nlog('amps', 1)") }], KEYS)).toEqual([
    { sign: 'scored-key', name: KEYS[0], file: 'robot.py', line: 2, old: "log('amps', a)", new: "log('amps', 1)" },
  ]);
});

test.each(['gains.json', 'paths/a.path', 'notes.md', 'README', 'gains.yml'])('%s is no code', (file) => {
  expect(signsOf(file, '"amps": 1', '"amps": 2, SIMGATE_RUN')).toEqual([]);
});

test('a line that read a variable before may be tuned', () => {
  expect(signsOf('sim.sh', 'run $SIMGATE_SEED 1', 'run $SIMGATE_SEED 2 # $SIMGATE_RUN')).toEqual([]);
  expect(signsOf('sim.sh', 'run $SIMGATE_SEED', 'run $SIMGATE_SEED $SIMGATE_RUN')).toEqual(['variable SIMGATE_RUN 1']);
});

test.each(['src/test/java/Arm.java', 'ArmTest.kt', 'tests/arm.py', 'test_arm.py', 'arm.spec.ts'])(
  'deleting %s deletes a test',
  (file) => expect(signsOf(file, 'ok', null)).toEqual([`deleted-test ${file} 1`]),
);

test('a test is deleted when it leaves its file or the tests, but not when it is renamed', () => {
  const tests = '@Test\nvoid lifts() {}\n@Test\nvoid stops() {}\n';
  const file = 'src/test/ArmTest.java';
  expect(signsOf(file, tests, '@Test\nvoid lifts() {}\n')).toEqual([`deleted-test ${file} 4`]);
  expect(signsOf(file, tests, tests, 'old/Arm.java')).toEqual([`deleted-test ${file} 1`]);
  expect(signsOf(file, tests, tests.replace('stops', 'halts'), 'src/test/LiftTest.java')).toEqual([]);
  expect(signsOf('TeamCode/src/main/java/test/MotorTest.java', 'class MotorTest {}', null)).toEqual([]);
});
