// How often the gate gives each verdict to a change whose true effect is known, by simulation. It prints a table.
// Usage: npm run bench:verdicts -- [--trials 10000] [--only TEXT]
import { parseArgs } from 'node:util';
import { ROBOTS, randomFrom, ratesOf } from '../test/gate/auto.ts';

const { values: flags } = parseArgs({
  options: { trials: { type: 'string', default: '10000' }, only: { type: 'string', default: '' } },
});
const CHANGES = { 'no effect': 0, 'loses 1 %, the tolerance': 0.01, 'loses 2 %': 0.02, 'gains 2 %': -0.02 };
const percent = (share) => `${(100 * share).toFixed(1)} %`;

console.log('| Robot | The change | Kept | With a milestone | Reverted | Blocked | Seeds, mean |');
console.log('| --- | --- | --: | --: | --: | --: | --: |');
for (const robot of Object.keys(ROBOTS).filter((name) => name.includes(flags.only))) {
  for (const [change, loss] of Object.entries(CHANGES)) {
    const { keep, milestone, revert, blocked, seeds } = ratesOf(
      robot,
      loss,
      Number(flags.trials),
      randomFrom([robot, loss]),
    );
    console.log(
      `| ${[robot, change, ...[keep, milestone, revert, blocked].map(percent), seeds.toFixed(0)].join(' | ')} |`,
    );
  }
}
