import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { figuresOf, textOf, valuesOf } from '../report/pages.js';
import { Repo, SLIDE, config, logOf } from '../support/robot.js';

/** The slide goes to 26 in, plus its seed. */
const SIM = `import fs from 'node:fs';
${logOf.toString()}
fs.mkdirSync('out', { recursive: true });
fs.writeFileSync(process.argv[3], logOf({ peak: 26 + Number(process.argv[2]) }));
`;

function repoOf(log: string) {
  const objective = { ...SLIDE.objective, tolerance: 0.1 };
  return new Repo({
    'sim.mjs': SIM,
    'simgate.yml': config({ run: `node sim.mjs {seed} ${log}`, log, seeds: 6, objective }),
  });
}

const peaksIn = (page: string) =>
  figuresOf(page).flatMap((plot) => (plot.name === 'height' ? Math.max(...valuesOf(plot, 'head')) : []));

test('any case can be plotted, and all cases give the worst and a typical one', async () => {
  const repo = repoOf('out/{case}.csv');
  expect((await repo.simgate(['run', '--case', 'seed77', '--html', 'one.html'])).code).toBe(1);
  expect(textOf(repo.read('one.html'))).toMatch(/travel reached 103, limit 30[^]*In the case seed77/);
  expect(figuresOf(repo.read('one.html'))[0]).toMatchObject({
    limits: [{ at: 0 }, { at: 30 }],
    marks: [{ value: 103 }],
  });

  const all = await repo.simgate(['run', '--html', 'all.html', '--json']);
  expect(all.json().failures).toMatchObject([{ guardrail: 'travel', cases: ['seed6', 'seed5'], of: 6 }]);
  expect(textOf(repo.read('all.html'))).toMatch(/seed6 is the worst case of travel\s+seed2 is a typical case/);
  expect(peaksIn(repo.read('all.html'))).toEqual([32, 28]);
});

test("a log that a later case wrote over is not plotted as the earlier one's", async () => {
  const repo = repoOf('out/run.csv');
  await repo.simgate(['run', '--html', 'all.html']);
  expect(peaksIn(repo.read('all.html'))).toEqual([32]);
  expect(repo.read('all.html')).toContain('Later runs wrote over some logs');
});

test('a page may not take the place of another file, and a command that fails still gets one', async () => {
  const repo = repoOf('out/{case}.csv');
  expect(await repo.simgate(['run', '--html', 'sim.mjs'])).toMatchObject({ code: 2 });
  expect(fs.existsSync(path.join(repo.dir, 'out'))).toBe(false);
  repo.write({ 'sim.mjs': 'console.error("<b>Boom"); process.exit(1)' });
  expect((await repo.simgate(['run', '--html', 'page.html'])).code).toBe(3);
  expect(repo.read('page.html')).toContain('&lt;b&gt;Boom');
});
