// Evidence of as many cases as a scenario may have. Its runs are copies of a small measurement's, to save the time.
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { AppProcess, until, uploadEvidence } from '../support/app.js';
import { dist } from '../support/product.js';
import { SIM, SLIDE, config, robot } from '../support/robot.js';
import { Team, ending } from '../support/runner.js';

const CASES = 10_000;
const SEEDED = config({
  run: 'node sim.mjs {seed}',
  seeds: 5,
  'max-seeds': CASES,
  objective: { ...SLIDE.objective, tolerance: 0.05 },
  guardrails: Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`rule ${n}`, { bound: `height + ${n}`, max: 40 }])),
});

test('10,000 cases pass through the report and the App', async () => {
  const sim = SIM.replace('...run,', '...run, peak: 24 + (process.argv[2] % 97) / 100,');
  const team = await Team.start({ 'simgate.yml': SEEDED, 'sim.mjs': sim });
  const event = team.propose(robot({ seconds: 0.6 }));
  await team.step(event, { inputs: { mode: 'measure' }, services: true });
  const [small] = team.repo.artifacts.splice(0).filter(({ name }: any) => name.includes('evidence'));
  const evidence = JSON.parse(`${Buffer.from(unzipSync(team.repo.artifactBytes(small))['evidence.json']!)}`);
  const [{ plan, cases }] = evidence.scenarios[0].runSets;
  const fresh = cases.filter(({ id }: any) => plan.freshSeeds.some((seed: number) => id === `seed${seed}`));
  for (let seed = 2 * CASES; plan.freshSeeds.length < CASES; seed++) {
    plan.freshSeeds.push(seed);
    cases.push({ ...fresh[seed % fresh.length], id: `seed${seed}` });
  }
  uploadEvidence(team.repo, event.run, evidence);

  const report = await team.step(team.workflowRun(event), { inputs: { mode: 'report' } });
  expect([...ending(report), report.result.scenarios[0].seeds]).toEqual([0, 'success', 'keep', CASES]);
  const app = await AppProcess.start(team.github, dist);
  try {
    const concluded = () => team.repo.checkRuns.find((run: any) => run.app.id === team.github.app.id && run.conclusion);
    const { conclusion, output } = await until('the App has judged', concluded, 120);
    expect([conclusion, output.title]).toEqual(['success', report.check.output.title]);
  } finally {
    await app.stop();
  }
}, 300_000);
