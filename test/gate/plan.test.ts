// Which cases a plan stands for, and how it gets its seeds.
import { describe, expect, test } from '@jest/globals';
import { freshSeedsOf } from '../../src/gate/seeds/fresh-seeds.js';
import { addPoints, emptyPlan, plannedCases } from '../../src/gate/plan.js';
import { autoConfig, checkAuto, noisy, rulesOf } from './auto.js';

function idsOf(rules: any, seeds = {}, shard?: any, scenario = rules.strict) {
  const plan = { ...emptyPlan(), ...seeds };
  addPoints(plan, rules);
  const { head, base } = plannedCases(plan, rules, scenario, shard);
  return { head: head.map(({ id }) => id), base: base.map(({ id }) => id) };
}

describe('the cases', () => {
  test('are every point with every seed, the known ones first', () => {
    const rules = rulesOf(autoConfig({ seeds: 5, cases: { at: ['a', 'b'] } }));
    const all = ['a-seed1', 'b-seed1', 'a-seed70000', 'b-seed70000'];
    expect(idsOf(rules, { knownSeeds: 1, freshSeeds: [70_000] })).toEqual({ head: all, base: all });
  });

  test('are those of the files that its own pattern matches on each side', () => {
    const caseFiles = [
      { pattern: 'other/*', base: ['x'], head: ['x'] },
      { pattern: 'm/*', base: ['a', 'gone'], head: ['a', 'b'] },
    ];
    const config = autoConfig({ cases: { match: { files: 'm/*' } } });
    expect(idsOf(rulesOf(config, config, { caseFiles }))).toEqual({ head: ['a', 'b'], base: ['a'] });
    expect(idsOf(rulesOf(null, config, { caseFiles })).base).toEqual([]);
  });

  test('keep their ids under the rules of the base, when an added value would take the same', () => {
    const rules = rulesOf(autoConfig({ cases: { at: ['a b'] } }), autoConfig({ cases: { at: ['a b', 'a-b'] } }));
    const { head, base } = idsOf(rules);
    expect([new Set(head).size, base]).toEqual([2, [head[0]]]);
    expect(idsOf(rules, {}, undefined, rules.head.scenario)).toEqual({ head: base, base });
  });

  test('are dealt out so that each shard has every grid point', () => {
    const rules = rulesOf(autoConfig({ seeds: 5, cases: { at: ['a', 'b'] } }));
    const shards = [1, 2].map((index) => idsOf(rules, { knownSeeds: 2 }, { index, count: 2 }).head);
    expect(shards).toEqual([
      ['a-seed1', 'b-seed2'],
      ['b-seed1', 'a-seed2'],
    ]);
  });

  test('are no more than max-seeds allows, whatever a plan claims', () => {
    expect(idsOf(rulesOf(autoConfig({ seeds: 5, 'max-seeds': 8 })), { knownSeeds: 1e9 }).head).toHaveLength(8);
  });
});

test('fresh seeds are all different, above every known one, and fit an int', () => {
  const seeds = freshSeedsOf('a', 10_000);
  expect([new Set(seeds).size, Math.min(...seeds) > 10_000, Math.max(...seeds) < 2 ** 31]).toEqual([
    10_000,
    true,
    true,
  ]);
  expect(freshSeedsOf('a', 5)).toEqual(seeds.slice(0, 5));
  expect(freshSeedsOf('b', 5).filter((seed) => seeds.includes(seed))).toEqual([]);
});

describe('seeds end', () => {
  const close = { seeds: 30, objective: { tolerance: 0.0001 } };
  const luck = { base: noisy(12, 0), head: noisy(12, 1) };
  const clauseOf = ({ result }) => result.clauses[0];

  test('at max-seeds, with a tolerance that would do', () => {
    const checked = checkAuto({ rules: { ...close, 'max-seeds': 90 }, ...luck });
    expect(checked).toMatchObject({ verdict: 'blocked', seeds: 90, sampling: { end: 'max-seeds' } });
    const [, tolerance] = /widen the tolerance to ([\d.]+) s, which is a rule change/.exec(clauseOf(checked).next)!;
    const rules = { seeds: 30, 'max-seeds': 90, objective: { tolerance: Number(tolerance) } };
    expect(checkAuto({ rules, ...luck }).verdict).toBe('keep');
  });

  test('with the advice to raise max-seeds only if some max-seeds would do', () => {
    const rules = { seeds: 5, 'max-seeds': 5, objective: { tolerance: 0.05 } };
    const nextWith = (more) =>
      clauseOf(checkAuto({ rules: { ...rules, ...more }, ...luck, head: noisy(12.05, 1) })).next;
    expect(nextWith({})).toMatch(/^First merge a change that only raises max-seeds, or /);
    expect(nextWith({ cases: { start: [...Array(200).keys()] } })).toMatch(
      /^No max-seeds or budget allows more than 50 seeds here, so /,
    );
  });

  test('within the budget, with the seeds and minutes that would decide', () => {
    const checked = checkAuto({ rules: { ...close, budget: '5m' }, ...luck, seconds: [5, 1] });
    expect(checked).toMatchObject({ verdict: 'blocked', sampling: { end: 'budget' } });
    // The known seeds and the first fresh ones are not charged to it.
    const further = checked.time - 4 * 35;
    expect(further > 200 && further <= 315).toBe(true);
    expect(clauseOf(checked).reason).toMatch(
      /It would take (about \d+ seeds \(.+\)|more than \d+ seeds) to decide, and the budget of 5m ran out/,
    );
  });

  test('after a line of progress for each batch', () => {
    const { progress } = checkAuto({ rules: { ...close, 'max-seeds': 400 }, ...luck, seconds: [1, 0.1] });
    expect(progress).toEqual([
      expect.stringMatching(
        /^auto: 30 known seeds done\. Adding \d+ fresh seeds, about .*; .* of the budget is left\.$/,
      ),
      ...progress
        .slice(1)
        .map(() => expect.stringMatching(/^auto: \d+ fresh seeds done, between a loss of .* so far\. Adding/)),
    ]);
    expect(progress.length).toBeGreaterThan(1);
  });

  test('early for a short auto with a far or-else', () => {
    const rules = { seeds: 30, 'max-seeds': 1000, objective: { 'or-else': 30, tolerance: 0.01 } };
    const checked = checkAuto({ rules, base: noisy(2, 0, undefined, 0.01), head: noisy(2, 1, undefined, 0.01) });
    expect(checked).toMatchObject({ verdict: 'blocked', sampling: { end: 'out-of-reach' } });
    expect([checked.seeds! <= 240, clauseOf(checked).next]).toEqual([
      true,
      expect.stringContaining('widen the tolerance to 0.3'),
    ]);
  });

  test('with a keep, if every run has tied by then', () => {
    const rules = { seeds: 30, budget: '1s', objective: { 'or-else': 15 } };
    expect(checkAuto({ rules, seconds: [5, 1] })).toMatchObject({
      verdict: 'keep',
      seeds: 30,
      sampling: { isTied: true, end: 'budget' },
    });
  });

  test('where the base has them end, whatever the change allows', () => {
    const situation = {
      base: noisy(12, 0),
      head: noisy(12, 1),
      rules: { seeds: 10, 'max-seeds': 10, objective: { tolerance: 0.08 } },
    };
    expect(checkAuto({ ...situation, edited: { 'max-seeds': 500 } }).verdict).toBe('blocked');
    expect(checkAuto({ ...situation, rules: { ...situation.rules, 'max-seeds': 500 } }).verdict).toBe('keep');
  });
});
