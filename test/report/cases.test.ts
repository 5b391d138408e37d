import { expect, test } from '@jest/globals';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { isUnchanged, titleOf } from '../../src/report/title.js';
import type { Result } from '../../src/result/types.js';
import { SLIDE, config } from '../support/robot.js';
import { judged } from './results.js';
import { faster, overshooting, seeded, usual, withShare } from './seeded.js';

const render = (result: Result) => renderMarkdown(result, { target: 'check' }).replaceAll('\u00A0', ' ');
const inSight = (markdown: string) => markdown.replace(/<details>[^]*?<\/details>/g, '');
const commandsIn = (text: string) => text.match(/^ *simgate run --scenario slide --case \S+$/gm) ?? [];

test('a gain over seeds gives its interval, the grid, and what the seeds cannot show', () => {
  const result = judged({ rules: seeded(), base: usual, head: faster });
  expect(titleOf(result)).toMatch(
    /^Milestone: slide 1\.1\d s -> 0\.8\d+ s \(gain 0\.2\d? to 0\.[34]\d? s, 30 seeds\)$/,
  );
  expect(inSight(render(result))).toContain(
    'Known and fresh together, 60 seeds can hide a fault that strikes 1 run in 21',
  );
  expect(render(result)).toMatchSnapshot();
});

test('a move whose interval holds 0 is called neither better nor worse', () => {
  const head = (values: any) => ({ seconds: usual(values).seconds + [0.2, -0.1, -0.1][values.seed % 3]! });
  const markdown = render(
    judged({ rules: seeded({ objective: { ...SLIDE.objective, tolerance: 0.2 } }), base: usual, head }),
  );
  expect(markdown).toMatch(/\| slide \| .* s, within the noise \|/);
  expect(markdown).toMatch(/between a loss of 0\.\d+ s and a gain of 0\.\d+ s/);
  expect(markdown).not.toMatch(/(better|worse) \|/);
});

test('a failure comes with the commands of its worst cases, that of the plots first, and names the others', () => {
  const result = judged({ rules: withShare('95%'), base: usual, head: overshooting(2) });
  const [{ head, shown }] = result.scenarios as [any];
  const section = render(result).split('Failing cases</summary>')[1]!.split('</details>')[0]!;
  expect(section.match(/red-seed\d+/g)!.sort()).toEqual(head.guardrails[0].failing.toSorted());
  expect(commandsIn(section)[0]).toContain(shown.case);
  expect(renderTerminal(result, { color: false, width: 100 })).toMatchSnapshot();
});

test('ten thousand failing cases give a short check', () => {
  const result = judged({ rules: seeded({ seeds: undefined }), head: [{ peak: 31 }] });
  const scenario = result.scenarios[0]!;
  const [ran] = scenario.cases;
  scenario.axes = ['match'];
  scenario.cases = Array.from({ length: 10_000 }, (_, match) => ({ ...ran!, id: `q${match}`, values: { match } }));
  Object.assign(scenario.failures[0]!, { cases: scenario.cases.map(({ id }) => id), of: 10_000 });
  result.replays = scenario.cases.map(() => result.replays[0]!);
  const markdown = render(result);
  expect(Buffer.byteLength(markdown)).toBeLessThan(10_000);
  expect(inSight(markdown).trim().split(/\n+/).length).toBeLessThanOrEqual(20);
  expect(markdown).toContain('fails in 10000 of 10000 cases');
  expect(markdown).toContain('q102 and 9897 more');
  expect(markdown).toContain('The worst 20 of 10000 grid points');
  expect(markdown).toContain('| slide run 1 (10000 cases) | head |');
});

test('the grid shows no score that did not reproduce', () => {
  let runs = 0;
  const rules = seeded({ seeds: undefined });
  const markdown = render(judged({ rules, head: () => ({ seconds: runs++ < 2 ? 0.5 : 0.6 }) }));
  expect(markdown).toMatch(/\| red \| .* \| no score \|/);
});

test('an unchanged robot keeps its three lines, which name the cases that a share lets fail', () => {
  const result = judged({ rules: withShare('90%'), base: overshooting(29), head: overshooting(29) });
  const [title, line, , ...rest] = render(result).trim().split(/\n+/);
  expect([title, rest]).toEqual(['### ✅ Keep: every case scores as before', []]);
  expect(line).toMatch(
    /holds 98 % on both sides.*fails in \d+ of \d+ cases .*--case red-seed29.*alliance red.*seeds can hide/,
  );
});

test('a gain in one case that a loss in another hides is no unchanged robot', () => {
  const head = ({ alliance }: any) => ({ seconds: { a: 1, red: 0.9, blue: 1.1 }[alliance as 'a'] });
  const result = judged({ rules: seeded({ seeds: undefined, cases: { alliance: ['a', 'red', 'blue'] } }), head });
  result.scenarios[0]!.behaviour = { divergence: null, keys: [], keyCount: 0 };
  expect([result.verdict, isUnchanged(result)]).toEqual(['keep', false]);
});

test('a rule that checks nothing is a warning, in a long report and in a short one', () => {
  const rules = config({ guardrails: { typo: { never: 'state == "FALING"' } } });
  for (const head of [[{}], [{ seconds: 0.5 }]]) expect(render(judged({ rules, head }))).toMatch(/Warning:.*FALING/);
});

test('a bound with two ends gives the nearest that any case came to each', () => {
  const head = ({ alliance }: any) => (alliance === 'red' ? { peak: 0 } : { peak: 29 });
  const markdown = render(judged({ rules: seeded({ seeds: undefined }), head }));
  expect(markdown).toContain('reached 29, limit 30, in another run; fell to 0, lower limit 0, in the case red');
});

test('a score of the worst grid point says so, also when nothing changed', () => {
  const rules = seeded({ seeds: undefined, objective: { ...SLIDE.objective, over: 'worst' } });
  for (const head of [[{}], [{ seconds: 0.5 }]])
    expect(inSight(render(judged({ rules, head })))).toContain('over: worst');
});

const stalling = (every: number) => (values: any) => (values.seed % every === 0 ? { seconds: null } : usual(values));

test('both sides have their rates, with intervals, and a rise that is shown is in the title', () => {
  const objective = { ...SLIDE.objective, tolerance: 0.05, 'or-else': 3 };
  const rules = seeded({ objective, guardrails: { ends: { bound: 'final(height)', min: 20, share: '80%' } } });
  const result = judged({ rules, base: stalling(20), head: stalling(2) });
  const [{ reliability }] = result.scenarios as [any];
  expect(reliability.map(({ shown }: any) => shown)).toEqual(['worse', 'worse']);
  expect(titleOf(result)).toMatch(/^Revert: .*unfinished [\d.]+ % -> \d+ %/);
  const rate = '[\\d.]+ % \\([\\d.]+ to [\\d.]+ %\\)';
  expect(inSight(render(result))).toMatch(new RegExp(`unfinished ${rate} -> ${rate}; ends holds ${rate} -> ${rate}`));
  expect(render(result)).toMatch(/ends fails in \d+ of \d+ cases\. The objective is not reached in the same cases/);
});

test("a share that fell has the base's in the title", () => {
  const head = (values: any) => ({ ...usual(values), peak: values.seed % 4 > 0 ? 31 : 24 });
  const title = titleOf(judged({ rules: withShare('95%'), base: usual, head }));
  expect(title).toMatch(/^Revert: travel holds in .*, and must in 95 %; on the base 100 %$/);
});
