import { parseDocument } from 'yaml';
import type { StoppedLoop } from '../loop/report.js';
import type { Result, Verdict } from '../result/types.js';
import { formatMove } from '../shared/numbers.js';
import type { Example } from './example.js';

interface DemoChange {
  /** Of its branch and its reports. */
  name: string;
  story: string;
  expected: Verdict;
  /** Commits the change on a new branch, and gives the flags that check it. */
  make: (example: Example, branch: string) => Promise<string[]>;
}

export const CHANGES: DemoChange[] = [
  { name: 'milestone', story: 'A better gain', expected: 'keep', make: withGain(0.08, 'run') },
  { name: 'revert', story: 'A gain that is faster, but overshoots', expected: 'revert', make: withGain(0.25, 'run') },
  {
    name: 'blocked',
    story: 'A better gain, with the tests skipped',
    expected: 'blocked',
    make: withGain(0.07, 'skip'),
  },
  { name: 'seeds', story: 'Another robot, a three-piece auto, grips in haste', expected: 'revert', make: hastyGrip },
];

function withGain(kP: number, tests: 'run' | 'skip'): DemoChange['make'] {
  return async (example, branch) => {
    await example.git('switch', '--create', branch, 'main');
    await example.tune('robot/gains.json', 'kP', kP);
    return ['--base', 'main', '--fact', `tests=${tests === 'run' ? await runTests(example) : 'skipped'}`];
  };
}

/** The auto has a branch of its own, which shares nothing with the slide's. */
async function hastyGrip(example: Example, branch: string): Promise<string[]> {
  await example.git('switch', '--orphan', 'auto');
  await example.copyIn('auto', 'Score three pieces');
  await example.git('switch', '--create', branch);
  await example.tune('robot/tuning.json', 'gripSeconds', 0.42);
  return ['--base', 'auto'];
}

/** `flags` go to `simgate check`. */
export async function tryChange(example: Example, change: DemoChange, flags: string[]): Promise<Result> {
  const result = await example.simgate<Result>(['check', ...(await change.make(example, change.name)), ...flags]);
  await example.git('switch', 'main');
  // The logs go when the demo ends.
  return { ...result, logFolder: undefined };
}

/** Runs the loop with the example's proposer, on a branch. */
export async function tryLoop(example: Example): Promise<StoppedLoop> {
  // Nobody is there to supply a fact about each candidate, so the loop runs the tests itself.
  const config = parseDocument(example.read('simgate.yml'));
  config.set('facts', { tests: { run: 'node robot/controller.test.mjs' } });
  example.write('simgate.yml', config.toString());
  await example.commit('Run the tests on every candidate');
  await example.git('switch', '--create', 'tuning');
  return example.simgate(['loop', 'run', '--propose', 'node propose.mjs']);
}

export function isAsExpected(change: DemoChange, { verdict, scenarios }: Result): boolean {
  return verdict === change.expected && (verdict !== 'keep' || scenarios.some(({ milestone }) => milestone));
}

/** What a single run could have said of a change with cases; null unless some case is a clean gain. */
export function misleadingRun({ scenarios: [auto] }: Result): string | null {
  const failing = new Set(auto?.failures.flatMap(({ cases }) => cases));
  const lucky = auto?.cases
    .map(({ id, base, head }) => ({ id, before: base?.metric ?? NaN, after: head?.metric ?? NaN }))
    .find(({ id, before, after }) => after < before && !failing.has(id));
  if (!lucky) return null;
  const move = formatMove(lucky.before, lucky.after, 's');
  return `One run could have kept this: ${lucky.id} went ${move}, with all three pieces. Other seeds drop one.`;
}

async function runTests(example: Example): Promise<string> {
  return (await example.node('robot/controller.test.mjs', [])).passed ? 'passed' : 'failed';
}
