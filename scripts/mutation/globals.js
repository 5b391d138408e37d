// What the in-process tests use of jest, on top of mocha.
import { expect } from 'expect';
import { bind } from 'jest-each';

export { expect };

const mostSeconds = Number(process.env.SIMGATE_MUTATE_SECONDS ?? Infinity);
let [count, failures] = [0, 0];
let start;

// Neighbouring faults are mostly noticed by the same tests, so those that failed last go first, and then the quickest.
globalThis.before?.(function () {
  this.test.parent.tests.sort((a, b) => (b.failedAt ?? 0) - (a.failedAt ?? 0) || (a.took ?? 0) - (b.took ?? 0));
  start = process.cpuUsage();
});
globalThis.afterEach?.(function () {
  this.currentTest.took ??= this.currentTest.duration;
  if (this.currentTest.isFailed()) this.currentTest.failedAt = ++failures;
});

const isOutOfTime = () =>
  globalThis.__stryker__?.activeMutant !== undefined && process.cpuUsage(start).user > mostSeconds * 1e6;

// Stryker picks tests by name, so no two may share one.
export const test = (name, body) =>
  globalThis.it(`${name.slice(0, 60)} #${++count}`, () => (isOutOfTime() ? undefined : body())).timeout(0);
test.each = bind(test, false);

export const describe = (_name, body) => body();
describe.each = bind(describe, false);

// The tests run once for each mutant, so their files must last as long as the process.
export const afterAll = (body) => process.once('exit', body);
