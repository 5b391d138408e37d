// How often the gate gives each verdict to a change whose true effect is known, by simulation. It prints a table.
// Usage: npm run bench:verdicts -- [--trials 2000] [--only PATTERN]
import { parseArgs } from 'node:util';
import { DROPPING, ROBOTS, randomFrom, ratesOf } from '../test/gate/trials.ts';

const { values: flags } = parseArgs({
  options: { trials: { type: 'string', default: '2000' }, only: { type: 'string', default: '' } },
});
const CHANGES = { 'no effect': 0, 'loses 1 %, the tolerance': 0.01, 'loses 2 %': 0.02, 'gains 2 %': -0.02 };
const percent = (share) => `${(100 * share).toFixed(1)} %`;

const rows = [
  ...Object.entries(ROBOTS).flatMap(([name, robot]) =>
    Object.entries(CHANGES).map(([change, loss]) => ({ name, change, robot, loss })),
  ),
  ...Object.entries(DROPPING).map(([name, robot]) => ({ name, change: 'the same time', robot, loss: 0 })),
];

console.log('| Robot | The change | Kept | With a milestone | Reverted | Blocked | Fresh seeds | Starts |');
console.log('| --- | --- | --: | --: | --: | --: | --: | --: |');
for (const { name, change, robot, loss } of rows) {
  if (!new RegExp(flags.only).test(`${name} ${change}`)) continue;
  const { keep, milestone, revert, blocked, seeds, starts } = ratesOf(
    robot,
    loss,
    Number(flags.trials),
    randomFrom([name, loss]),
  );
  const cells = [name, change, ...[keep, milestone, revert, blocked].map(percent), seeds.toFixed(0), starts.toFixed(1)];
  console.log(`| ${cells.join(' | ')} |`);
}
