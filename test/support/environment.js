// jest's Node environment, made faster. jest puts a proxy behind every global, so each `Math.abs` in a hot loop is a
// call out of the sandbox. A constant of the same name is found first.
import vm from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const GLOBALS = `Array, BigInt, Boolean, Buffer, DataView, Error, Float64Array, JSON, Map, Math, Number, Object, Promise,
  Reflect, RegExp, Set, String, Symbol, Uint8Array`;

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // jest collects 100 frames for every error, and the tests of bad input make thousands.
    vm.runInContext(`const { ${GLOBALS} } = globalThis; Error.stackTraceLimit = 20;`, this.getVmContext());
  }
}
