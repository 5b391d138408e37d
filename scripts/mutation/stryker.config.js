// `npm run mutate`: does a test notice each small fault put into the code that decides a verdict?
// One file: `npm run mutate -- gate --mutate src/gate/scenario.ts`. The reports are in reports/mutation/.

// Each part runs alone with its own tests: the gate's tests remember measurements, which a mutant must not spoil. Other
// tests run the bundle in dist/, where no mutant reaches.
const OVER_CASES = '{over-cases,seed-counts,statistics}';
const PARTS = {
  gate: {
    files: ['src/{gate,facts}/**/*.ts', `src/score/${OVER_CASES}.ts`],
    spec: ['test/{gate,facts}/*.test.ts', `test/score/${OVER_CASES}.test.ts`],
  },
  score: {
    files: [
      'src/{score,guardrails}/*.ts',
      'src/config/rule-changes.ts',
      `!src/score/${OVER_CASES}.ts`,
      '!src/score/calibration.ts',
    ],
    spec: ['test/score/*.test.ts', 'test/config/rule-changes.test.ts'],
  },
};
const SLOW_TESTS = ['test/*/{*-properties,*-oracle,one-gate,loosening,sequences,promise}.test.ts'];
const part = process.env.SIMGATE_MUTATE;
const { files, spec } = PARTS[part];

export default {
  mutate: files,
  mochaOptions: { spec, ignore: SLOW_TESTS },
  // jest loads every module anew for each mutant, which takes hours. mocha runs the same tests, and loads them once.
  testRunner: 'mocha',
  testRunnerNodeArgs: ['--import', 'tsx', '--import', './scripts/mutation/register.js'],
  coverageAnalysis: 'perTest',
  timeoutMS: 20_000,
  reporters: ['clear-text', 'progress', 'html', 'json'],
  htmlReporter: { fileName: `reports/mutation/${part}.html` },
  jsonReporter: { fileName: `reports/mutation/${part}.json` },
  clearTextReporter: { reportTests: false, logTests: false, reportMutants: false },
  ignorePatterns: ['/build', '/dist', '/docs'],
  disableTypeChecks: false,
};
