// What the in-process tests use of jest, on top of mocha.
import { expect } from 'expect';
import { bind } from 'jest-each';

export { expect };

let count = 0;

// Stryker picks tests by name, so no two may share one.
export const test = (name, body) => globalThis.it(`${name.slice(0, 60)} #${++count}`, () => body()).timeout(0);
test.each = bind(test, false);

export const describe = (name, body) => globalThis.describe(name, body);
describe.each = bind(describe, false);

// The tests run once for each mutant, so their files must last as long as the process.
export const afterAll = (body) => process.once('exit', body);
