import { expect, test } from '@jest/globals';
import { keyMatcher, suggestKeys, volatileMatcher } from '../../src/log/keys.js';

test.each([
  ['Drive/pose', '/Drive/pose/translation/x', true],
  ['/Drive/', 'Drive/pose', true],
  ['Drive/pose', 'Drive/pose2', false],
  ['Drive/pose/translation/x', 'Drive/pose', false],
  ['Sensors/distance*', 'Sensors/distanceLeft/0', true],
  ['*/loopMs', 'a/b/loopMs', false],
  ['**/loopMs', 'a/.b/loopMs', true],
  ['{left,right}/ms', 'right/ms', true],
  ['times (us)/*Loop', 'times (us)/mainLoop', true],
  ['motor[0]*', 'motor[0] amps', true],
  ['NT:/a//$b', 'NT:/a//$b', true],
  ['!a', 'b', false],
  ['a.b', 'axb', false],
  ['', 'a', false],
])('the pattern %j against %j is %s', (pattern, key, expected) => {
  expect(keyMatcher([pattern])(key)).toBe(expected);
});

test.each([
  '/RealOutputs/Console',
  'ReplayOutputs/Logger/QueuedCycles',
  'RealOutputs/Logger/ConduitPeriodicMS',
  'RealOutputs/Logger/AutoLogOutputMS',
  'RealOutputs/Logger/TunableInputsMS',
  'NT:/Telemetry/Epilogue/Stats/Last Run',
  'RealOutputs/LoggedRobot/GCCounts',
  'RealOutputs/PsiKit/logTimes (us)/motor',
  'NT:/AdvantageKit/RealOutputs/LoggedRobot/UserCodeMS',
  'Timestamp',
  'SystemStats/CANBus/Utilization',
  'RadioStatus/Status',
  'RealMetadata/GitSHA',
  'systemTime',
  'messages',
  'NT:/Epilogue/Stats/Last Run',
  '/Robot/DogLog/QueuedLogs',
])('%s is known to be volatile', (key) => expect(volatileMatcher([])(key)).toBe(true));

test.each(['RealOutputs/Vision/Timestamp', 'RealOutputs/Logger/height', 'RealMetadata/OpMode', 'messagesSent'])(
  '%s is volatile only if it is named',
  (key) => expect([volatileMatcher([])(key), volatileMatcher([key])(key)]).toEqual([false, true]),
);

test.each([
  ['Slide/height', 'RealOutputs/Slide/height'],
  ['RealOutputs/Slide/hieght', 'RealOutputs/Slide/height'],
  ['slide/power', 'RealOutputs/Slide/power'],
  ['RealOutputs/pose', 'RealOutputs/pose/x'],
  ['nothing like it', undefined],
])('for %s the first suggestion is %s', (key, expected) => {
  const keys = ['Slide/heights', 'RealOutputs/Slide/height', 'RealOutputs/Slide/power', 'RealOutputs/pose/x'];
  expect(suggestKeys(key, keys)[0]).toBe(expected);
});
