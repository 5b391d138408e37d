// Every figure that a report gives is the Result's, over Results that the real gate makes of generated robots.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { titleOf } from '../../src/report/title.js';
import { SLIDE, config } from '../support/robot.js';
import { figuresOf, textOf, valuesOf } from './pages.js';
import { replayed } from './results.js';

const robots = fc.record({
  tenths: fc.integer({ min: 8, max: 12 }),
  /** On every so many seeds it goes too high, or never gets there. */
  overshoots: fc.constantFrom(0, 0, 2, 3, 7),
  stalls: fc.constantFrom(0, 0, 0, 3, 5),
  onlyRed: fc.boolean(),
});

const situations = fc.record({
  base: robots,
  head: fc.option(robots, { freq: 6 }),
  seeds: fc.constantFrom(undefined, 6, 12),
  share: fc.constantFrom(undefined, '50%', '90%'),
  orElse: fc.constantFrom(undefined, 3),
  over: fc.constantFrom('mean', 'worst'),
  each: fc.constantFrom(undefined, undefined, 'alliance'),
});

function behaviourOf({ tenths, overshoots, stalls, onlyRed }: any) {
  return ({ alliance, start, seed = start }: any) => {
    const strikes = (every: number) => every > 0 && seed % every === 0 && (!onlyRed || alliance === 'red');
    return {
      seconds: strikes(stalls) ? null : (tenths + (seed % 4 > 1 ? 1 : 0)) / 10,
      peak: strikes(overshoots) ? 31 + (seed % 5) : 25 + (seed % 2),
    };
  };
}

function replay({ base, head, seeds, share, orElse, over, each }: any) {
  const rules = config({
    run: 'sim {case}',
    log: 'out/{case}.csv',
    cases: { alliance: ['red', 'blue'], ...(seeds ? {} : { start: [1, 2, 3, 6] }) },
    ...{ seeds, each, 'max-seeds': seeds && 2 * seeds },
    objective: { ...SLIDE.objective, tolerance: 0.3, over, 'or-else': orElse },
    guardrails: { travel: { bound: 'height', min: 0, max: 30, share }, low: { always: 'height < 33.5' } },
  });
  return replayed({ rules, base: behaviourOf(base), head: behaviourOf(head ?? base) });
}

/** The rows of each table that has this column, as cells by column. */
function rowsWith(html: string, column: string) {
  const rows = [...html.matchAll(/<tr>(<td.*?)<\/tr>/g)].map(([, row]) =>
    Object.fromEntries(
      [...row!.matchAll(/<td data-column="(.*?)">(.*?)<\/td>/g)].map(([, name, cell]) => [name, textOf(cell!)]),
    ),
  );
  return rows.filter((row) => column in row);
}

const nearly = (value: number) => expect.closeTo(value, 2);
const countsIn = (words: string) => /(\d+) of (\d+)/.exec(words)?.slice(1).map(Number) ?? [0, undefined];

function expectScores(html: string, { scenarios }: any) {
  const rows = rowsWith(html, 'Scenario');
  expect(rows.map((row) => row.Scenario).sort()).toEqual(scenarios.map(({ name }: any) => name).sort());
  for (const { name, base, head } of scenarios) {
    const row = rows.find((it) => it.Scenario === name)!;
    const expected = [base, head].map((side) => (typeof side?.metric === 'number' ? nearly(side.metric) : NaN));
    expect([row.Base, row.Head].map((cell) => parseFloat(cell!))).toEqual(expected);
  }
}

function expectRates(html: string, { scenarios }: any) {
  const entries = scenarios.flatMap(({ reliability }: any) => reliability);
  const rows = rowsWith(html, 'Rate');
  expect(rows).toHaveLength(entries.length);
  entries.forEach(({ guardrail, base, head }: any, index: number) => {
    for (const [cell, count] of [
      [rows[index]!.Base, base],
      [rows[index]!.Head, head],
    ].filter(([, it]) => it)) {
      const { failed, cases, interval } = count;
      expect(countsIn(cell)).toEqual([guardrail === null ? failed : cases - failed, cases]);
      const ends = /\((\S+) to (\S+) %\)/
        .exec(cell)
        ?.slice(1)
        .map((end) => (guardrail === null ? +end : 100 - +end) / 100);
      expect(ends?.sort()).toEqual(interval?.map((end: number) => expect.closeTo(end, 1.9)));
    }
  });
}

function expectCounts(html: string, [scenario]: any[]) {
  const run = scenario.cases.filter(({ head }: any) => head !== null);
  for (const { guardrail, cases, of } of scenario.failures) {
    expect(of).toBe(run.length);
    const judged = scenario.head.guardrails.find(({ name }: any) => name === guardrail);
    if (judged) expect([cases[0], cases.toSorted()]).toEqual([judged.case, judged.failing.toSorted()]);
    const subject = guardrail === null ? 'The objective is not reached' : `${guardrail} fails`;
    expect(textOf(html)).toMatch(new RegExp(`${subject} in (${cases.length} of ${of} case|the same case)`));
  }
  const failing = new Set(scenario.failures.flatMap(({ cases }: any) => cases));
  for (const row of scenario.seeds ? rowsWith(html, 'alliance') : []) {
    const own = run.filter(({ values }: any) => values.alliance === row.alliance);
    const failed = own.filter(({ id }: any) => failing.has(id)).length;
    expect(countsIn(row.Failing ?? '')).toEqual([failed, failed > 0 ? own.length : undefined]);
  }
}

function expectOneCase(html: string, result: any) {
  const [{ shown }] = result.scenarios;
  const [{ code, brief, reason, next }] = result.clauses;
  if (code !== 'guardrail-violated') return;
  const named = [
    /\(([\w-]+)(?: and \d+ more)?\)/.exec(brief),
    /limit 30, in the case ([\w-]+)/.exec(reason),
    /--case (\S+)/.exec(next),
  ];
  expect(new Set(named.flatMap((match) => match?.[1] ?? []))).toEqual(new Set([shown.case]));
  expect(/In the case ([\w-]+)(?:,| ·)/.exec(html)![1]).toBe(shown.case);
}

function expectPlots(html: string, [scenario]: any[]) {
  const runs = [scenario.shown, ...scenario.alsoShown];
  const groups = html.split('<section class="group"').slice(1);
  expect(groups).toHaveLength(runs.length);
  for (const { cases } of scenario.failures) expect(runs.map((run) => run.case)).toContain(cases[0]);
  runs.forEach(({ case: id, guardrails: [travel] }, index) => {
    expect(groups[index]).toContain(`In the case ${id}`);
    const height = figuresOf(groups[index]!).find(({ name }) => name === 'height');
    const top = [travel, travel.otherEnd].find(({ limit }) => limit === 30);
    expect(Math.max(...valuesOf(height, 'head'))).toBeCloseTo(top.worst, 4);
    const marked = travel.status === 'violated' ? { time: top.time, value: top.worst } : undefined;
    expect(height.marks[0] && { time: height.marks[0].time, value: height.marks[0].value }).toEqual(marked);
  });
}

test('the page, the check and the terminal agree with the Result', () => {
  const titles = new Set<string>();
  const property = fc.property(situations, (situation) => {
    const { result, page } = replay(situation);
    const html = page();
    expect(textOf(/<h1>.*<\/h1>/.exec(html)![0])).toBe(titleOf(result));
    titles.add(titleOf(result).split(':')[0]!);
    expectScores(html, result);
    expectRates(html, result);
    if (result.scenarios.length === 1) {
      expectCounts(html, result.scenarios);
      expectOneCase(html, result);
      expectPlots(html, result.scenarios);
      const terminal = renderTerminal(result, { color: false, width: 80 }).split('\n');
      expect(terminal.length).toBeLessThanOrEqual(20);
    }
    const markdown = renderMarkdown(result, { target: 'check' });
    for (const report of [textOf(html.replace(/<(script|style)[^]*?<\/\1>/g, '')), markdown]) {
      expect(report).not.toMatch(/gain (of |is )?-|loss (of )?-|\d NaN|NaN [s%]|undefined s|Infinity/);
      expect(report.split('can hide').length).toBeLessThanOrEqual(2);
    }
  });
  fc.assert(property, { seed: 25, numRuns: 40, endOnFailure: true });
  expect([...titles].sort()).toEqual(['Blocked', 'Keep', 'Milestone', 'Revert']);
});
