// `npm run mutate`: does a test notice each small fault put into the code that decides a verdict?
// One file: `npm run mutate -- gate --mutate src/gate/scenario.ts`. The reports are in reports/mutation/.

// Each part runs alone with its own tests: the gate's tests remember measurements, which a mutant must not spoil. Other
// tests run the bundle in dist/, where no mutant reaches.
const PARTS = {
  gate: {
    mutate: ['src/gate/**/*.ts', 'src/facts/**/*.ts'],
    mochaOptions: {
      spec: ['test/gate/*.test.ts'],
      ignore: ['test/gate/loosening.test.ts', 'test/gate/one-gate.test.ts'],
    },
  },
  score: {
    mutate: ['src/score/**/*.ts', 'src/config/rule-changes.ts'],
    mochaOptions: { spec: ['test/score/*.test.ts', 'test/config/rule-changes.test.ts'] },
  },
};
const part = process.env.SIMGATE_MUTATE;

export default {
  ...PARTS[part],
  // jest loads every module anew for each mutant, which takes hours. mocha runs the same tests, and loads them once.
  testRunner: 'mocha',
  testRunnerNodeArgs: ['--import', './scripts/mutation/register.js'],
  coverageAnalysis: 'perTest',
  timeoutMS: 60_000,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  htmlReporter: { fileName: `reports/mutation/${part}.html` },
  jsonReporter: { fileName: `reports/mutation/${part}.json` },
  clearTextReporter: { reportTests: false, logTests: false, reportMutants: false },
  ignorePatterns: ['/build', '/dist', '/docs'],
  // swc compiles the tests. Stryker would load TypeScript, which it is fetched without, to rewrite this file.
  tsconfigFile: 'none',
  disableTypeChecks: false,
};
