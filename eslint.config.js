import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const PURE = ['log', 'metric', 'yaml', 'guardrails', 'score', 'facts', 'junit', 'config', 'gate', 'result', 'report'];
const IMPURE = ['replay', 'command', 'git', 'github', 'loop', 'init', 'demo', 'action', 'cli', 'app', 'library'];
const purity = 'This folder is pure: it knows nothing of git, GitHub, processes or the clock.';

export default tseslint.config(
  { ignores: ['dist', 'build', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['assets/*.js'], languageOptions: { globals: { ...globals.browser, uPlot: 'readonly' } } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  // Tests need no annotations, and often look into JSON that the product printed.
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: `(^|/)\\.\\./(${IMPURE.join('|')})/`, message: purity },
            { regex: '^(@actions/|@octokit/|octokit$|execa$)', message: purity },
            { regex: '^(node:)?(child_process|process|https?|net|timers|perf_hooks)(/|$)', message: purity },
          ],
        },
      ],
      'no-restricted-globals': [
        'error',
        ...['process', 'performance', 'fetch', 'setTimeout', 'setInterval'].map((name) => ({ name, message: purity })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'MemberExpression[object.name="Date"][property.name="now"]', message: purity },
        {
          selector: ':matches(NewExpression, CallExpression)[callee.name="Date"][arguments.length=0]',
          message: purity,
        },
      ],
    },
  },
);
