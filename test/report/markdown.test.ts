import { expect, test } from '@jest/globals';
import type { Result } from '../../src/result/types.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { renderMarkdown, renderProblem, type MarkdownOptions } from '../../src/report/markdown.js';
import { isUnchanged, titleOf } from '../../src/report/title.js';
import { COMMIT, REBASELINE } from '../gate/check.js';
import { SLIDE, config } from '../support/robot.js';
import { testWith } from '../support/tools.js';
import { cmark, tagsOf, textOf } from './cmark.js';
import { HOSTILE, judged, supplied } from './results.js';

const render = (result: Result, options: Partial<MarkdownOptions> = {}) =>
  renderMarkdown(result, { target: 'check', ...options }).replaceAll('\u00A0', ' ');

function expectInOrder(text: string, parts: string[]) {
  for (const part of parts) expect(text).toContain(part);
  expect(parts.toSorted((a, b) => text.indexOf(a) - text.indexOf(b))).toEqual(parts);
}

const milestone = judged({ head: [{ seconds: 0.7, peak: 28 }], evidence: supplied('tests', 'passed') });
const revert = judged({ head: [{ seconds: 0.7, peak: 30.55 }] });

test('a milestone says what got better, then why', () => {
  expect(titleOf(milestone)).toBe('Milestone: slide 1 s -> 0.7 s');
  const markdown = render(milestone, { links: [{ label: 'Plots', url: 'https://example.invalid/a (1)' }] });
  expect(markdown).toMatchSnapshot();
  expect(markdown).toContain('[Plots](https://example.invalid/a%20%281%29)');
  expect(markdown).not.toMatch(/\d\.\d{9}|```mermaid/);
});

test('a revert gives the worst value, its time and the command, and is annotated at its guardrail', () => {
  expect(titleOf(revert)).toBe('Revert: travel reached 30.55, limit 30');
  expect(render(revert)).toMatchSnapshot();
  const line = config().split('\n').indexOf('      travel:') + 1;
  expect(annotationsOf(revert)).toMatchObject([
    { path: 'simgate.yml', line, level: 'failure', title: titleOf(revert) },
  ]);
});

test('a merged regression names its commit', () => {
  const markdown = render(revert, { merged: true, enforce: false });
  expectInOrder(markdown, [
    `${revert.headSha.slice(0, 7)} "Raise the gain"`,
    'default branch',
    'git revert',
    'Report only',
  ]);
});

test('after putting uncommitted work aside, the reader is told to check again', () => {
  const markdown = render(judged({ head: [{ peak: 31 }], evidence: { dirty: true } }));
  expectInOrder(markdown, ['"Raise the gain", and uncommitted work', 'then check again', 'git stash --include']);
});

test('nobody is told to add the label once it is refused, or the change is merged', () => {
  const worse = judged({ head: [{ seconds: 1.2 }] });
  const said = (result: Result, merged: boolean) =>
    [render(result, { merged }), ...annotationsOf(result, merged).map(({ message }) => message)].join('\n');
  expect(said(worse, false)).toContain('add the label');
  expect(said(worse, true)).not.toContain('label');
  expect(render(worse, { merged: true })).toMatch(/Next:.*undo it\. If it is intended, leave it/);

  const reason = 'The label was added by bob, who has no write access.';
  const rebaseline = { kind: 'refused', reason } as const;
  expect(said({ ...worse, rebaseline }, false)).not.toContain('add the label');
  for (const result of [worse, revert]) expect(render({ ...result, rebaseline }).split(reason)).toHaveLength(2);
});

test('guardrails that hold fold away, until one loses half of its margin', () => {
  // The slide starts nearer to its lower limit than it comes to the upper one in the first of these.
  const [little, much] = [judged({ head: [{ peak: 25 }] }), judged({ head: [{ peak: 29 }] })];
  expect(render(little)).toContain('<summary>Guardrails: 3 hold (1 with less margin)</summary>');
  expect(render(little)).not.toContain('Less margin');
  expectInOrder(render(much), [
    '**Less margin:** travel has 1 from 30 (base: 6).',
    '<summary>Guardrails: 3 hold (1 with less margin)',
    '| ⚠️ 2.4 from 0 (base: 2.4); 1 from 30 (base: 6) |',
  ]);
});

test('an unchanged robot gets three lines', () => {
  const result = judged();
  expect(isUnchanged(result)).toBe(true);
  expect(render(result, { record: [{ scenario: 'slide', metric: 0.9, commit: 'abcdef012345' }] }).split(/\n+/)).toEqual(
    [
      '### ✅ Keep: the robot behaves exactly as before',
      'Still slide 1 s (best on record 0.9 s). 3 guardrails hold. Nothing to fix.',
      expect.stringMatching(/^Base \w{7}, head \w{7} · 2 replays in/),
      '',
    ],
  );
  expect([milestone, revert].map(isUnchanged)).toEqual([false, false]);
});

test.each([
  [0.9, '0.9 s at abcdef0. This change beats it by 0.2 s.'],
  [0.7000000000000001, '0.7 s at abcdef0. This change matches it.'],
  [0.69999, '0.69999 s at abcdef0. This change is 0.00001 s behind.'],
])('the standing against a record of %d', (metric, words) => {
  expect(render(milestone, { record: [{ scenario: 'slide', metric, commit: 'abcdef012345' }] })).toContain(words);
});

test('two scores that differ never look equal', () => {
  const result = structuredClone(milestone);
  Object.assign(result.scenarios[0]!, { improvement: 1e-6 }).head!.metric = 0.999999;
  expect(render(result)).toContain('| 1 s | 0.999999 s | -0.000001 s, better |');
});

test('a rule change stands old beside new, and a rebaseline says who accepted what', () => {
  const loosened = config({ guardrails: { travel: { bound: 'height', min: 0, max: 40 } } });
  const situation = { headConfig: loosened, head: [{ seconds: 1.2 }] };
  const refused = judged(situation);
  expect(render(refused)).toMatch(/\| scenarios\.slide\.guardrails\.travel\S* \| .*30.* \| .*40.* \|\n[^]*<details>/);
  expect(annotationsOf(refused).map(({ title }) => title)).toContainEqual(
    expect.stringMatching(/^Rule change: .*travel/),
  );

  const accepted = judged({ ...situation, options: REBASELINE });
  expect(render(accepted)).toMatch(
    /mentor accepted \w{7} as the new baseline, with 1 rule change and a worse score in slide/,
  );
  expect(annotationsOf(accepted).map(({ level }) => level)).toEqual(['notice']);
});

test('noisy runs show their spread, and a score that did not reproduce is not shown', () => {
  const rules = config({ reproduce: { runs: 3, within: 0.25 } });
  const spread = judged({ rules, head: [{ seconds: 0.5 }, { seconds: 0.7 }, { seconds: 0.6 }] });
  expect(render(spread)).toContain("0.2 s over the head's 3 runs (0.5 to 0.7); 0.25 s is allowed");
  expect(render(spread)).toContain('reproduce: sampled');
  const drifting = judged({ head: [{ seconds: 0.5 }, { seconds: 0.7 }] });
  expectInOrder(render(drifting), ['### ⚠️ Blocked:', 'reproduce: { runs:', '| slide | 1 s | did not reproduce |']);
});

test('bisecting names the first bad commit', () => {
  const bad = { sha: 'a'.repeat(40), subject: 'Push harder', merge: false };
  const culprit = { commits: [bad], tried: 2, skipped: 0, note: null };
  const change = { commits: [bad, COMMIT], commitCount: 2 };
  const markdown = render(judged({ head: [{ peak: 31 }], change, evidence: { culprit } }));
  expectInOrder(markdown, ['first bad commit is aaaaaaa "Push harder"', 'revert --no-edit aaaaaaaaaaaa\n']);
});

test("the summary's charts are ones that Mermaid reads, with the spike in them", async () => {
  const { default: mermaid } = await import('mermaid');
  const scaled = [1, 1e-12, 1e30, 0].map((scale) => {
    const result = structuredClone(revert);
    for (const trace of Object.values(result.scenarios[0]!.traces).flat()) {
      Object.assign(trace, { name: HOSTILE, values: trace.values.map((value) => value * scale) });
    }
    return /```mermaid\n([^`]+)```/.exec(render(result, { target: 'summary' }))![1]!;
  });
  for (const chart of scaled) await expect(mermaid.parse(chart)).resolves.toMatchObject({ diagramType: 'xychart' });
  expect(scaled[0]).toMatch(/line \[.*, 30\.55, .*\]\n {2}line \[30, 30,/);
});

test('a signal with a gap gets a sparkline that shows it, and no chart that would cross it', () => {
  const markdown = render(judged({ head: [{ peak: NaN }] }), { target: 'summary' });
  expect(markdown).toMatch(/head [▁-█]+ [▁-█]+ 2\.4 to 24/);
  expect(markdown).not.toContain('mermaid');
});

testWith('cmark-gfm')("users' text changes no structure and notifies nobody", () => {
  const reportFor = (name: string, crash?: string) => {
    const scenario = {
      ...SLIDE,
      objective: { ...SLIDE.objective, unit: name },
      guardrails: { [name]: SLIDE.guardrails.travel },
    };
    const result = judged({
      rules: config({}, { scenarios: { [name]: scenario, other: SLIDE } }),
      head: [{ peak: 31, holding: name.replaceAll('"', ''), crash }],
      change: { commits: [{ ...COMMIT, subject: name }] },
      evidence: supplied(name, 'failed'),
    });
    return cmark(render(result, { target: 'summary', merged: true }));
  };
  const structure = (html: string) => html.match(/<[^\s>]+/g);
  const [plain, hostile] = [reportFor('plain'), reportFor(HOSTILE)];
  expect(structure(hostile)).toEqual(structure(plain));
  expect(textOf(hostile)).toContain(`"${HOSTILE}"`);
  expect(hostile.replace(/<pre>[^]*?<\/pre>/g, '')).not.toMatch(/@octocat|#12/);

  const crashed = reportFor('plain', `\`\`\`\n</details>\n# ${HOSTILE}`);
  expect(tagsOf(crashed)).not.toEqual(expect.arrayContaining([expect.stringMatching(/^(script|h1)$/)]));
  expect(textOf(crashed)).toContain(`\`\`\`\n</details>\n# ${HOSTILE}`);
});

test.each([
  ['check', 65_535],
  ['comment', 65_535],
  ['summary', 1024 * 1024],
] as const)('a huge %s drops detail, never the verdict', (target, limit) => {
  const result = structuredClone(revert);
  const long = '語<&|'.repeat(target === 'summary' ? 500 : 100);
  const [scenario, clause] = [result.scenarios[0]!, result.clauses[0]!];
  const many = <T>(count: number, make: (name: string) => T) => Array.from({ length: count }, (_, n) => make(n + long));
  scenario.head!.guardrails.unshift(...many(40, (name) => ({ ...scenario.head!.guardrails[1]!, name })));
  result.scenarios.push(...many(20, (name) => ({ ...scenario, name })));
  result.clauses.push(...many(100, (name) => ({ ...clause, reason: name, next: name, detail: name })));
  result.facts = many(100, (name) => ({ name, status: 'holds', source: 'supplied', reason: name }));
  result.ruleChanges = many(100, (rule) => ({
    rule,
    scenario: null,
    old: long,
    new: long,
    file: 'simgate.yml',
    line: 1,
  }));

  const markdown = renderMarkdown(result, { target });
  expect(Buffer.byteLength(markdown)).toBeLessThan(limit - 500);
  expectInOrder(markdown, [
    'Revert: slide: travel reached 30.55, limit 30',
    '**Next:**',
    'git revert',
    'What did not fit',
  ]);
  expect(markdown).toContain('| slide: travel | ❌');
  expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length);
  for (const { title, message } of annotationsOf(result)) {
    expect(title.length).toBeLessThanOrEqual(255);
    expect(Buffer.byteLength(message)).toBeLessThanOrEqual(64_000);
  }
});

test('a problem of any size gives a blocked report that fits', () => {
  const { title, markdown } = renderProblem(`git is not installed.\n${'`語'.repeat(100_000)}`);
  expect(title).toBe('Blocked: git is not installed.');
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_535);
});
