import { XmlElement, parseXml } from '@rgrove/parse-xml';
import { UserError, messageOf } from '../shared/errors.js';
import { placesOf, type SourcePlace } from './places.js';

export interface TestCase {
  name: string;
  outcome: 'passed' | 'failed' | 'skipped';
  message: string;
  /** Where it may stand in the source, likeliest first. */
  places: SourcePlace[];
  /** The name to look for in that file where no line is known. */
  method: string;
  /** It is no test, but the failure of a whole class or file. */
  isSuite: boolean;
}

const SUITES = ['testsuites', 'testsuite'];
const FAULTS = ['failure', 'error'];
/** The failed tries of a test that passed on retry. */
const RETRIED = ['flakyFailure', 'flakyError'];
/** What Gradle and Node list in the place of tests that they could not load. */
const LOAD_ERROR = /^(initializationError|executionError|classMethod)$|\.[cm]?[jt]s$/;
const LONGEST_NAME = 500;
const LONGEST_MESSAGE = 300;
const MOST_TRACE_CHARACTERS = 20_000;

/** The tests in one JUnit XML file. The parser is strict, so that a cut-off file is refused, and it expands no entity. */
export function testsIn(xml: string): TestCase[] {
  let root: XmlElement | null;
  try {
    ({ root } = parseXml(withoutForbiddenText(xml).trimStart()));
  } catch (error) {
    throw new UserError(`it is cut off, or is not XML (${messageOf(error).split('\n', 1)[0]})`);
  }
  if (!root || !SUITES.includes(root.name)) throw new UserError(`it holds <${root?.name}>, not JUnit's <testsuite>`);
  return readSuite(root).tests;
}

/** XML 1.0 forbids some text that reporters pass on as a test printed it, such as colours and raw bytes. */
function withoutForbiddenText(xml: string): string {
  const isAllowed = (code: number): boolean =>
    [0x9, 0xa, 0xd].includes(code) ||
    (code >= 0x20 && code <= 0xd7ff) ||
    (code >= 0xe000 && code <= 0xfffd) ||
    (code >= 0x10000 && code <= 0x10ffff);
  return xml
    .replace(/(\p{Cc}(?<![\t\n\r])|&#(27|x1b);)(\[[\d;]*m)?|[\uFFFE\uFFFF]/giu, '')
    .replace(/&#(\d+|x[\da-f]+);/gi, (reference, code: string) => (isAllowed(Number(`0${code}`)) ? reference : ''))
    .replace(/<!\[CDATA\[.*?(\]\]>|$)|\]\]>/gs, (part) => (part === ']]>' ? ']]&gt;' : part));
}

/** `forgiven` counts the failures that do not fail the run: those of a todo, and of tries before a pass. */
function readSuite(suite: XmlElement): { tests: TestCase[]; forgiven: number } {
  const elements = childrenOf(suite, ['testcase']);
  const own = withoutRetries(elements, suite).map(testOf);
  const inner = childrenOf(suite, SUITES).map(readSuite);
  const tests = [...own, ...inner.flatMap((it) => it.tests)];
  const faults = elements.flatMap((element) => childrenOf(element, [...FAULTS, ...RETRIED])).length;
  const forgiven = inner.reduce((sum, it) => sum + it.forgiven, faults);
  // A suite that fails as a whole, as in its set-up, may blame none of its tests.
  const counted = (Number(suite.attributes.failures) || 0) + (Number(suite.attributes.errors) || 0);
  const isUnexplained = counted > forgiven && !tests.some(({ outcome }) => outcome === 'failed');
  if (isUnexplained || childrenOf(suite, FAULTS).length > 0)
    tests.push({ ...testOf(suite), outcome: 'failed', isSuite: true });
  return { tests, forgiven };
}

/** Gradle's retry plugin lists each try of a Java test under its method's name. The last try counts. */
function withoutRetries(elements: XmlElement[], suite: XmlElement): XmlElement[] {
  const isMethod = ({ attributes: { name = '', classname = '' } }: XmlElement): boolean =>
    /^\w+\(\)$/.test(name) || (/^\w+$/.test(name) && classname.includes('.') && classname === suite.attributes.name);
  const lastTry = new Map(elements.map((element) => [nameOf(element), element]));
  const passedLater = (element: XmlElement): boolean =>
    outcomeOf(element) === 'failed' && outcomeOf(lastTry.get(nameOf(element)) ?? element) === 'passed';
  const retried = new Set(elements.filter((element) => isMethod(element) && passedLater(element)));
  const others = elements.filter((element) => !retried.has(element));
  // Without its brackets the name may also be that of several tests, such as the rows of a TestNG data provider.
  const doubtful = [...retried].find(({ attributes }) => !attributes.name?.endsWith('()'));
  if (!doubtful) return others;
  if (others.some((element) => outcomeOf(element) === 'failed')) return elements;
  throw new UserError(
    `it lists ${nameOf(doubtful)} as failed and then as passed. If that was a retry, ` +
      "set reports.junitXml.mergeReruns = true in Gradle's test task",
  );
}

function outcomeOf(test: XmlElement): TestCase['outcome'] {
  const [skip] = childrenOf(test, ['skipped']);
  const { status = '' } = test.attributes;
  // Node runs a todo, and lists its failure, but passes the run.
  if (skip?.attributes.type === 'todo') return 'skipped';
  if (childrenOf(test, FAULTS).length > 0 || /^(fail|failed|failure|error)$/i.test(status)) return 'failed';
  return skip || /^(notrun|skipped|disabled)$/i.test(status) ? 'skipped' : 'passed';
}

function nameOf({ attributes: { name = 'a test without a name', classname = '' } }: XmlElement): string {
  // jest-junit gives a test's whole title as its class too.
  if (classname === '' || name.startsWith(classname)) return name.slice(0, 2 * LONGEST_NAME);
  return `${classname.slice(0, LONGEST_NAME)}.${name.slice(0, LONGEST_NAME)}`;
}

function testOf(test: XmlElement): TestCase {
  const { name = '', classname = '', file, line } = test.attributes;
  const outcome = outcomeOf(test);
  const [note] = [...childrenOf(test, FAULTS), ...childrenOf(test, ['skipped'])];
  const trace = note?.text.slice(0, MOST_TRACE_CHARACTERS) ?? '';
  const message = note?.attributes.message || (trace.split(/^[ \t]*at /m, 1)[0] ?? '');
  const given = file === undefined ? [] : [{ file: file.replaceAll('\\', '/'), line: lineNumberOf(line) }];
  return {
    name: nameOf(test),
    outcome,
    message: message.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE),
    places: placesOf(classname.slice(0, LONGEST_NAME), trace, given),
    method: /^\w+/.exec(name)?.[0] ?? '',
    isSuite: outcome === 'failed' && (LOAD_ERROR.test(name) || message === 'collection failure'),
  };
}

function lineNumberOf(text = ''): number | null {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : null;
}

function childrenOf({ children }: XmlElement, names: string[]): XmlElement[] {
  return children.filter((child): child is XmlElement => child instanceof XmlElement && names.includes(child.name));
}
