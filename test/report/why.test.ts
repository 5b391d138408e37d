import { expect, test } from '@jest/globals';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { whyInSentences } from '../../src/report/why.js';
import { inBrowser, open, saved, textOf } from './pages.js';
import { replayed } from './results.js';
import { seeded } from './seeded.js';

/** It drives for 1 s, lifts, and is done. A weak battery leaves it lifting, and the lift overshoots on red. */
function logOf(liftFrames: number, peak = 24) {
  const rows = Array.from({ length: 40 }, (_, frame) => {
    const state = frame < 10 ? 'DRIVE' : frame < 10 + liftFrames ? 'LIFT' : 'DONE';
    return [frame / 10, frame === 12 ? peak : 20, state].join(',');
  });
  return `time_s,height,state\n${rows.join('\n')}\n`;
}

const rules = seeded({
  cases: { alliance: ['red', 'blue'], volts: { from: 11.5, to: 13 } },
  'max-seeds': 30,
  frames: 40,
  signals: { height: 'height', state: 'state' },
  objective: { minimize: 'time_when(state == "DONE")', unit: 's', tolerance: 0.5, 'or-else': 4 },
  guardrails: { travel: { bound: 'height', max: 30, share: '40%' } },
});

const { result, page } = replayed({
  rules,
  base: ({ seed }: any) => logOf(5 + (seed % 2)),
  head: ({ volts, alliance, seed }: any) => logOf(volts < 11.9 ? 99 : 5 + (seed % 2), alliance === 'red' ? 31 : 24),
});
const [scenario] = result.scenarios as [any];
const weak = scenario.cases.filter(({ values }: any) => values.volts < 11.9).length;
const all = scenario.cases.length;

test('the Result has each failure with its cause and its state, and the time in each state', () => {
  expect(scenario.failures).toMatchObject([
    {
      guardrail: 'travel',
      of: all,
      causes: [{ name: 'alliance', value: 'red', inside: { failing: all / 2 }, outside: { failing: 0 } }],
      states: [{ signal: 'state', atEnd: false, counts: [{ state: 'LIFT', cases: all / 2 }] }],
    },
    {
      guardrail: null,
      causes: [{ name: 'volts', from: null, to: 11.9, inside: { failing: weak, cases: weak } }],
      states: [{ signal: 'state', atEnd: true, counts: [{ state: 'LIFT', cases: weak }] }],
    },
  ]);
  const [drive, lift] = scenario.timeInStates[0].states;
  expect(drive).toMatchObject({ state: 'DRIVE', base: 1, head: 1 });
  expect(lift.base).toBeCloseTo(scenario.base.mean - 1, 5);
  expect(lift.head).toBeGreaterThan(lift.base + 0.2);
});

test('the check, the terminal, the page and the sentences for an agent all say why', () => {
  const sentences = whyInSentences(scenario, 'simgate.yml', (id) => `logs/${id}.csv`).join('\n');
  const reports = [
    renderMarkdown(result, { target: 'check' }).split('<details>')[0],
    renderTerminal(result, { color: false, width: 200 }).replaceAll('\n  ', ' '),
    textOf(page()),
    sentences,
  ];
  for (const report of reports) {
    expect(report).toContain(`in ${weak} of ${weak} cases with volts below 11.9, and in 0 of ${all - weak} others.`);
    expect(report).toContain('When travel broke, state was always LIFT.');
  }
  const [worst] = scenario.failures[0].cases;
  expect(sentences).toContain(`--case ${worst} (its log is logs/${worst}.csv)`);
  expect(sentences).toMatch(/DRIVE 1 s, LIFT 0\.5\d* s -> /);
});

test('a failure that ends as the passing runs do is given no state', () => {
  const guardrails = { high: { bound: 'final(height)', min: 22, share: '10%' } };
  const head = ({ seed }: any) => ({ peak: 24, frames: 25, seconds: 1, ...(seed % 2 === 0 && { peak: 21 }) });
  const [{ failures }] = replayed({ rules: seeded({ frames: 25, guardrails }), base: head, head }).result.scenarios as [
    any,
  ];
  expect(failures).toMatchObject([{ guardrail: 'high', causes: [], states: [] }]);
});

inBrowser('the page offers a case of each failure and a typical one, and says what each is', async () => {
  const { page: tab, troubles } = await open(saved(page()));
  const labels = await tab.locator('.cases label').allTextContents();
  for (const role of ['is the worst case of travel', 'does not reach the objective', 'is a typical case']) {
    expect(labels.join()).toContain(role);
  }
  await tab.locator('.cases label', { hasText: 'typical' }).click();
  const group = tab.locator('.group:visible');
  expect(await group.locator('.origin').textContent()).toContain(scenario.alsoShown.at(-1).case);
  expect(await group.locator('canvas').count()).toBe(await group.locator('figure').count());
  expect(await group.locator('p.bad').count()).toBe(0);
  expect(troubles).toEqual([]);
});
