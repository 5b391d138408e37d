import { expect, test } from '@jest/globals';
import { portable, whyNotPortable } from '../../src/init/portable.js';

test.each([
  ['.\\gradlew test', './gradlew test'],
  ['gradlew.bat test && gradlew check', './gradlew test && ./gradlew check'],
  ['./sim.sh --fast', 'bash ./sim.sh --fast'],
  ['bash sim.sh', 'bash sim.sh'],
  ['py sim\\run.py --out="out\\{case}.csv"', 'python sim/run.py --out="out/{case}.csv"'],
  ['printf "a\\n" > x', 'printf "a\\n" > x'],
])('%s is written %s, which serves both systems', (typed, written) => {
  expect([portable(typed), whyNotPortable(written)]).toEqual([written, null]);
});

test.each([
  ['./sim.ps1', /only on Windows/],
  ['node sim.js %SEED%', /%SEED% is cmd.exe's/],
  ['node C:\\robot\\sim.js', /a place on this computer/],
  ['python3 sim.py', /Write python/],
])('%s gets a message', (command, message) => expect(whyNotPortable(portable(command))).toMatch(message));
