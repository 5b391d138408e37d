// What the in-process tests use of jest, on top of mocha.
import { expect } from 'expect';
import { bind } from 'jest-each';

export { expect };

const mostSeconds = Number(process.env.SIMGATE_MUTATE_SECONDS ?? Infinity);
let [count, failures] = [0, 0];
let start;

// Neighbouring faults are mostly noticed by the same tests, so the quickest go first, and those that failed lately.
globalThis.before?.(function () {
  const costOf = ({ took = 0, failedAt = -Infinity }) => (took + 1) / (failedAt > failures - 20 ? 30 : 1);
  this.test.parent.tests.sort((a, b) => costOf(a) - costOf(b));
  start = process.cpuUsage();
});
globalThis.afterEach?.(function () {
  if (this.currentTest.isPassed()) this.currentTest.took = this.currentTest.duration;
  if (this.currentTest.isFailed()) this.currentTest.failedAt = ++failures;
});

const isOutOfTime = () =>
  globalThis.__stryker__?.activeMutant !== undefined && process.cpuUsage(start).user > mostSeconds * 1e6;

// Stryker picks tests by name, so no two may share one.
export const test = (name, body) =>
  globalThis
    .it(`${name.slice(0, 60)} #${++count}`, function () {
      return isOutOfTime() ? this.skip() : body();
    })
    .timeout(0);
test.each = bind(test, false);

export const describe = (_name, body) => body();
describe.each = bind(describe, false);

// The tests run once for each mutant, so their files must last as long as the process.
export const afterAll = (body) => process.once('exit', body);
