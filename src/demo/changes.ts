import type { Result, Verdict } from '../result/types.js';
import type { Example } from './example.js';

export interface DemoChange {
  /** Of its branch and its reports. */
  name: string;
  story: string;
  kP: number;
  runsTests: boolean;
  expected: Verdict;
}

export const CHANGES: DemoChange[] = [
  { name: 'milestone', story: 'A better gain', kP: 0.08, runsTests: true, expected: 'keep' },
  { name: 'revert', story: 'A gain that is faster, but overshoots', kP: 0.25, runsTests: true, expected: 'revert' },
  { name: 'blocked', story: 'A better gain, with the tests skipped', kP: 0.07, runsTests: false, expected: 'blocked' },
];

const GAINS = 'robot/gains.json';

/** Commits the change on a branch of its own and checks it against main. `flags` go to `simgate check`. */
export async function tryChange(example: Example, change: DemoChange, flags: string[]): Promise<Result> {
  await example.git('switch', '--create', change.name, 'main');
  const gains = JSON.parse(example.read(GAINS)) as { kP: number };
  example.write(GAINS, `${JSON.stringify({ ...gains, kP: change.kP }, null, 2)}\n`);
  await example.commit(`Raise kP from ${gains.kP} to ${change.kP}`);

  const tests = change.runsTests ? await runTests(example) : 'skipped';
  const result = await example.simgate<Result>(['check', '--base', 'main', '--fact', `tests=${tests}`, ...flags]);
  await example.git('switch', 'main');
  return result;
}

export function isAsExpected(change: DemoChange, { verdict, scenarios }: Result): boolean {
  return verdict === change.expected && (verdict !== 'keep' || scenarios.some(({ milestone }) => milestone));
}

async function runTests(example: Example): Promise<string> {
  return (await example.node('robot/controller.test.mjs', [])).passed ? 'passed' : 'failed';
}
