// The samples have the shapes that Gradle 9, pytest 7 and jest-junit write.
import { expect, test } from '@jest/globals';
import { testsIn } from '../../src/junit/xml.js';

const suite = (body: string, attributes = '') =>
  `<?xml version="1.0"?>\n<testsuite name="S" ${attributes}>${body}</testsuite>`;
const brief = (xml: string) =>
  testsIn(xml).map(({ name, outcome, message, places }) => [name, outcome, message, places[0]]);

test('Gradle', () => {
  const xml = suite(`<properties/>
    <testcase name="rises()" classname="org.team.ArmTest"/>
    <testcase name="holds still" classname="org.team.ArmTest$Wrist"><failure message="expected: &lt;1&gt;">Error
\tat app//org.junit.Assert.fail(Assert.java:89)
\tat org.team.Arm.move(Arm.java:30)
\tat app//org.team.ArmTest$Wrist.holds(ArmTest.java:5)</failure></testcase>
    <testcase name="parks()" classname="org.team.ArmTest"><skipped/></testcase>
    <system-out><![CDATA[<testcase name="printed"/>]]></system-out>`);
  expect(brief(xml)).toEqual([
    ['org.team.ArmTest.rises()', 'passed', '', { file: 'org/team/ArmTest.java', line: null }],
    ['org.team.ArmTest$Wrist.holds still', 'failed', 'expected: <1>', { file: 'org/team/ArmTest.java', line: 5 }],
    ['org.team.ArmTest.parks()', 'skipped', '', { file: 'org/team/ArmTest.java', line: null }],
  ]);
});

test('pytest', () => {
  const xml = `<testsuites>${suite(`<testcase classname="tests.test_arm.TestArm" name="test_a"><error message="no&#10;hub">E   OSError

tests\\test_arm.py:8: OSError</error></testcase>
    <testcase classname="test_b" name="test_b"><skipped message="later">/robot/test_b.py:5: later</skipped></testcase>`).slice(
    21,
  )}</testsuites>`;
  expect(brief(xml)).toEqual([
    ['tests.test_arm.TestArm.test_a', 'failed', 'no hub', { file: 'tests/test_arm.py', line: 8 }],
    ['test_b', 'skipped', 'later', { file: '/robot/test_b.py', line: 5 }],
  ]);
});

test('jest-junit', () => {
  const xml = suite(`<testcase classname="slide stops" name="slide stops"><failure>Error: too far

Received: 31
    at Object.toBe (C:\\robot\\slide.test.js:3:36)</failure></testcase>`);
  expect(brief(xml)).toEqual([
    ['slide stops', 'failed', 'Error: too far Received: 31', { file: 'C:/robot/slide.test.js', line: 3 }],
  ]);
});

test.each([
  ['counts an error', suite('<testcase name="a"/>', 'errors="1"')],
  ['holds one', suite('<testcase name="a"/><error message="no set-up"/>')],
])('a suite that %s has failed, though no test did', (_how, xml) => {
  expect(testsIn(xml).map(({ name, outcome }) => `${name} ${outcome}`)).toEqual(['a passed', 'S failed']);
});

test('a byte order mark and CRLF make no difference', () => {
  expect(testsIn(`\uFEFF${suite('\r\n<testcase name="a"/>\r\n')}`)).toHaveLength(1);
});

test('a file that is cut anywhere is refused', () => {
  const whole = suite('<testcase name="a"/><testcase name="b"><failure/></testcase>');
  for (let length = 0; length < whole.length; length++)
    expect(() => testsIn(whole.slice(0, length))).toThrow(/cut off/);
});

test.each([
  ['<!DOCTYPE a [<!ENTITY x "y">]><testsuite><testcase name="&x;"/></testsuite>', /not XML/],
  ['<coverage/>', /holds <coverage>/],
  ['<testsuite>'.repeat(100_000), /not XML/],
])('file %# is refused', (xml, message) => expect(() => testsIn(xml)).toThrow(message));

test('a byte order mark, and colours in what a test printed, do not make a file unreadable', () => {
  const body = `<testcase name="a"><failure message="&#27;[31mfar&#x1B;[0m"/></testcase>
    <testcase name="b"><system-out><![CDATA[\u001b[32mok\u001b[0m\u0008]]></system-out></testcase>`;
  expect(testsIn(`\ufeff${suite(body)}`)).toMatchObject([{ outcome: 'failed', message: 'far' }, { outcome: 'passed' }]);
});

const outcomes = (xml: string) => testsIn(xml).map(({ outcome }) => outcome);
const tries = (name: string, ...bodies: string[]) =>
  `<testsuite name="org.ArmTest" failures="1">${bodies.map((body) => `<testcase name="${name}" classname="org.ArmTest">${body}</testcase>`).join('')}</testsuite>`;

test.each([
  ['passed on retry', tries('a', '<flakyFailure/>'), ['passed']],
  ['passed after an error', `<testsuites errors="1">${tries('a', '<flakyError/>')}</testsuites>`, ['passed']],
  ['failed each retry', tries('a', '<failure/><rerunFailure/>'), ['failed']],
  ['is listed for each try', tries('a()', '<failure/>', '<failure/>', ''), ['passed']],
  ['passed and then failed', tries('a()', '', '<failure/>'), ['passed', 'failed']],
  ['shares its title with one that passed', tries('[1] 5', '<failure/>', ''), ['failed', 'passed']],
  ['is a todo that fails', tries('a', '<skipped type="todo"/><failure/>'), ['skipped']],
  ['failed after it asked to be skipped', tries('a', '<skipped type="skipped"/><failure/>'), ['failed']],
  ['has only a status', suite('<testcase name="a" status="fail"/>'), ['failed']],
  ['is flaky in a broken suite', suite('<testcase><flakyError/></testcase>', 'errors="2"'), ['passed', 'failed']],
])('a test that %s', (_what, xml, expected) => expect(outcomes(xml)).toEqual(expected));

test('a name that may be a retry or two tests is refused, with the fix', () => {
  expect(() => testsIn(tries('a', '<failure/>', ''))).toThrow(
    /org.ArmTest.a as failed and then as passed.*mergeReruns/,
  );
});

test.each(['\uFFFE', '\uFFFF', '\0', '&#0;', '&#x8;', '&#xFFFE;', '&#55357;&#56832;', '&#9999999;', 'a[b[0]]>1'])(
  'a test that printed %j still passed',
  (text) => {
    const printed = `<system-out>${text}</system-out><system-err><![CDATA[${text.replace(']]>', '')}]]></system-err>`;
    expect(outcomes(`\n${suite(`<testcase name="a">${printed}</testcase>`)}`)).toEqual(['passed']);
  },
);

test('a failure of thousands of empty lines keeps its message and its place', () => {
  const xml = tries('a', `<failure>far${'\n'.repeat(19_000)}\tat org.ArmTest.a(ArmTest.java:5)</failure>`);
  expect(brief(xml)).toEqual([['org.ArmTest.a', 'failed', 'far', { file: 'org/ArmTest.java', line: 5 }]]);
});
