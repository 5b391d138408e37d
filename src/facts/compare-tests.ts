import { entryOf } from '../shared/maps.js';
import type { NamedTest, TestLists, TestReport } from './types.js';

type TestChanges = Pick<TestReport, 'newlyFailing' | 'newlySkipped' | 'deleted'>;

/** What the change does to the tests, one by one. `base` is null if the base's tests are not known. */
export function compareTests(base: TestLists | null, head: TestLists): TestChanges {
  if (!base) return { newlyFailing: null, newlySkipped: head.skipped === 0 ? [] : null, deleted: null };
  return {
    newlyFailing: base.failing.length < base.failed ? null : lacking(head.failing, base.failing),
    newlySkipped: base.skipping.length < base.skipped ? null : lacking(head.skipping, base.skipping),
    deleted: deleted(base, head),
  };
}

function deleted(base: TestLists, head: TestLists): NamedTest[] | null {
  const [before, after] = [testsOf(base), testsOf(head)];
  if (!base.passing || after.length < head.passed + head.failed + head.skipped) return null;
  const gone = lacking(before, after).filter(({ isSuite }) => !isSuite);
  // A test that takes a tuned constant as its parameter gets another name with each value.
  return lacking(gone, lacking(after, before), withoutParameters);
}

function testsOf({ passing = [], failing, skipping }: TestLists): NamedTest[] {
  return [...failing, ...passing, ...skipping];
}

/** Those of `tests` that `others` lacks. Names can repeat, so each of `others` stands for only one. */
function lacking(tests: NamedTest[], others: NamedTest[], keyOf = (name: string): string => name): NamedTest[] {
  const unused = new Map<string, NamedTest[]>();
  for (const other of others) entryOf(unused, keyOf(other.name), () => []).push(other);
  return tests.filter(({ name }) => !unused.get(keyOf(name))?.pop());
}

/** JUnit and pytest put them last, from a square bracket on: `lifts[0.42]`, `[1] 0.42`. */
function withoutParameters(name: string): string {
  return name.replace(/\[.*/s, '[');
}
