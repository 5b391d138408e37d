import { XmlElement, parseXml } from '@rgrove/parse-xml';
import { UserError, messageOf } from '../shared/errors.js';

export interface TestCase {
  name: string;
  outcome: 'passed' | 'failed' | 'skipped';
  message: string;
  /** Where it may stand in the source, likeliest first. A file is a whole path or only its end. */
  places: { file: string; line: number | null }[];
  /** The name to look for in that file where no line is known. */
  method: string;
}

const SUITES = ['testsuites', 'testsuite'];
const FAULTS = ['failure', 'error'];
const LONGEST_MESSAGE = 300;
/** A Java frame, with its package; or a path and a line, as pytest and Node print them. */
const FRAME =
  /^\s*at (?:\S+\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(\n]+\((\w+\.(?:java|kt)):(\d+)\)|^(?:\s*at (?:.*?\()?)?((?:\w:)?[^:\n()]+\.\w+):(\d+)/gm;
const MOST_TRACE_CHARACTERS = 20_000;
/** XML 1.0 forbids them, but reporters pass on what a test printed, such as colours. */
const CONTROL_CHARACTERS = /((?![\t\n\r])\p{Cc}|&#(27|x1b);)(\[[\d;]*m)?/giu;

/** The tests in one JUnit XML file. The parser is strict, so that a cut-off file is refused, and it expands no entity. */
export function testsIn(xml: string): TestCase[] {
  let root: XmlElement | null;
  try {
    ({ root } = parseXml(xml.replace(CONTROL_CHARACTERS, '')));
  } catch (error) {
    throw new UserError(`it is cut off, or is not XML (${messageOf(error).split('\n', 1)[0]})`);
  }
  if (!root || !SUITES.includes(root.name)) throw new UserError(`it holds <${root?.name}>, not JUnit's <testsuite>`);
  return testsInSuite(root);
}

function testsInSuite(suite: XmlElement): TestCase[] {
  const tests = [...childrenOf(suite, ['testcase']).map(testOf), ...childrenOf(suite, SUITES).flatMap(testsInSuite)];
  // A suite that fails as a whole, as in its set-up, may blame none of its tests.
  const counted = Number(suite.attributes.failures) > 0 || Number(suite.attributes.errors) > 0;
  const isUnexplained = counted && !tests.some(({ outcome }) => outcome === 'failed');
  const isBroken = isUnexplained || childrenOf(suite, FAULTS).length > 0;
  return isBroken ? [...tests, { ...testOf(suite), outcome: 'failed' }] : tests;
}

function testOf(test: XmlElement): TestCase {
  const { name = 'a test without a name', classname = '', file, line, status } = test.attributes;
  const [fault] = childrenOf(test, FAULTS);
  const [skip] = childrenOf(test, ['skipped']);
  const note = fault ?? skip;
  const trace = note?.text.slice(0, MOST_TRACE_CHARACTERS) ?? '';
  const message = note?.attributes.message || (trace.split(/^\s*at /m, 1)[0] ?? '');
  const isSkipped = skip !== undefined || /^(notrun|skipped|disabled)$/.test(status ?? '');
  return {
    // jest-junit gives a test's whole title as its class too.
    name: classname === '' || name.startsWith(classname) ? name : `${classname}.${name}`,
    outcome: fault ? 'failed' : isSkipped ? 'skipped' : 'passed',
    message: message.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE),
    places:
      fault || isSkipped
        ? placesOf(classname, trace, file === undefined ? [] : [{ file, line: Number(line) || null }])
        : [],
    method: /^\w+/.exec(name)?.[0] ?? '',
  };
}

/** The test's own line in the trace comes before those of the robot's code and of assertion helpers. */
function placesOf(classname: string, trace: string, given: TestCase['places']): TestCase['places'] {
  const frames = [...trace.matchAll(FRAME)].map(([, inPackage = '', source, sourceLine, file = '', line]) => ({
    file: source === undefined ? file.replaceAll('\\', '/') : inPackage.replaceAll('.', '/') + source,
    line: Number(sourceLine ?? line),
  }));
  const stem = classname.replace(/\$.*/, '').replaceAll('.', '/');
  const files = /^[\w/]+$/.test(stem) ? [`${stem}.java`, `${stem}.kt`, `${stem.replace(/\/Test\w*$/, '')}.py`] : [];
  const own = frames.filter(({ file }) => files.some((end) => `/${file}`.endsWith(`/${end}`)));
  return [...own, ...given, ...files.map((file) => ({ file, line: null })), ...frames];
}

function childrenOf({ children }: XmlElement, names: string[]): XmlElement[] {
  return children.filter((child): child is XmlElement => child instanceof XmlElement && names.includes(child.name));
}
