// `npm run mutate`: does a test notice each small fault put into the code that decides a verdict?
// One file: `npm run mutate -- gate --mutate src/gate/scenario.ts`. The reports are in reports/mutation/.

const tests = (folder, names) => names.split(' ').map((name) => `test/${folder}/${name}.test.ts`);

// Each part runs alone with its own tests: the gate's tests remember measurements, which a mutant must not spoil. Other
// tests run the bundle in dist/, where no mutant reaches.
const OVER_CASES = 'src/score/{over-cases,seed-counts,statistics}.ts';
const PARTS = {
  gate: {
    files: ['src/{gate,facts}/*.ts', OVER_CASES],
    spec: [
      ...tests('score', 'over-cases statistics'),
      ...tests('gate', 'evidence cached-runs case-state needs compare gate rules-in-force sides'),
      ...tests('facts', 'junit'),
      ...tests('gate', 'facts rules verdicts cases'),
    ],
  },
  score: {
    files: ['src/{score,guardrails}/*.ts', 'src/config/rule-changes.ts', `!${OVER_CASES}`, '!src/score/calibration.ts'],
    spec: [
      ...tests('score', 'trace stored config wording measure scorer time-rules absent other-runs unchanged'),
      ...tests('config', 'rule-changes'),
    ],
  },
};
const part = process.env.SIMGATE_MUTATE;
const { files, spec } = PARTS[part];

export default {
  mutate: files,
  mochaOptions: { spec },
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
