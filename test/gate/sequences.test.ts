// Whatever came before a check, and however its cases are dealt out, it comes to the verdict of one cold check.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cacheableRuns } from '../../src/gate/cached-runs.js';
import { verdictOf } from '../../src/gate/findings.js';
import { mergeShards } from '../../src/gate/shards.js';
import { THREE, autoConfig, checkAuto, judgeAuto, noisy, replay, rulesOf, type Robot, type Run } from './auto.js';

const runsOf = (usual: number) => Number(process.env.SIMGATE_PROPERTY_RUNS ?? usual);
const ALLIANCES = { alliance: ['red', 'blue'] };
const PLACES: Record<string, (values: any) => boolean> = {
  everywhere: () => true,
  blue: ({ alliance = 'blue' }) => alliance === 'blue',
  once: ({ alliance = 'red', seed = 2 }) => alliance === 'red' && seed === 2,
};

/** Something that goes wrong in some of the cases, or more often nothing. */
const trouble = (...runs: Run[]) =>
  fc.option(fc.record({ run: fc.constantFrom(...runs), place: fc.constantFrom(...Object.keys(PLACES)) }), { freq: 2 });
const troubleIn = (it, values): Run => (it && PLACES[it.place](values) ? it.run : {});

const code = (...flaws: Run[]) =>
  fc.record({ time: fc.constantFrom(12, 12, 11, 13), stream: fc.constantFrom(0, 0, 1), flaw: trouble(...flaws) });
const robotOf = ({ time, stream, flaw }): Robot => noisy(time, stream, (values) => troubleIn(flaw, values));

const rules = fc.record({
  cases: fc.constantFrom(undefined, ALLIANCES, ALLIANCES),
  seeds: fc.constantFrom(undefined, 5),
  objective: fc.record({ 'or-else': fc.constantFrom(undefined, 15), limit: fc.constantFrom(undefined, 12.5) }),
  guardrails: fc.record({
    three: fc.constantFrom<object>(THREE, { ...THREE, share: 0.9 }),
    peak: fc.constant({ 'no-higher': 'final(key("peak"))', tolerance: 1 }),
  }),
});

test('after any checks, edits, outages and moves of the toolchain, the cache changes no verdict or milestone', () => {
  const step = fc.record({
    // Without an edit the change runs as its base does.
    edit: fc.option(code({ scored: 2 }, { peak: 30 }, { time: null }), { freq: 4 }),
    outage: trouble({ frames: 2 }, { time: null }, { scored: null }, { fails: 'crash' }, { fails: 'no-log' }),
    toolchain: fc.constantFrom(1, 1, 1.13, 0.87),
    isMerged: fc.boolean(),
    oneByOne: fc.boolean(),
  });
  const seen = new Set();
  const property = fc.property(rules, fc.array(step, { minLength: 3, maxLength: 5 }), (written, steps) => {
    const inForce = rulesOf(autoConfig({ ...written, 'max-seeds': written.seeds && 10 }));
    let base = { code: { time: 12, stream: 0, flaw: null } as any, cache: new Map<string, Run>() };
    for (const { edit, outage, toolchain, isMerged, oneByOne } of steps) {
      const head = { code: edit ?? base.code, cache: new Map<string, Run>() };
      const [onBase, onHead] = [base, head].map((commit): Robot => (values, repeat) => {
        const run = robotOf(commit.code)(values, repeat);
        return { ...run, time: run.time && run.time * toolchain, ...troubleIn(outage, values) };
      });
      const replays = { base: onBase, head: onHead, oneByOne };
      const [cold, warm] = [
        replay(inForce, replays),
        replay(inForce, { ...replays, cached: (_, __, id) => base.cache.get(id) }),
      ];
      const [without, withCache] = [cold, warm].map(({ decision: { findings, milestone } }) => {
        const verdict = verdictOf(findings);
        return { verdict, milestone: verdict === 'keep' ? milestone?.kind : undefined };
      });
      // A plain violation is the change's own, even while an outage keeps the base from showing that it has none.
      const isOwn = withCache.verdict === 'revert' && without.verdict === 'blocked' && head.code.flaw && outage;
      if (!isOwn) expect(withCache).toEqual(without);
      if (warm.starts.length < cold.starts.length) seen.add(withCache.verdict);

      for (const [side, commit] of [
        ['base', base],
        ['head', head],
      ] as const) {
        const kept = cacheableRuns(inForce, warm.recorded.runSetOf(inForce), side);
        if (kept) commit.cache = new Map(kept.map(([{ id }, run]) => [id, warm.recorded.logOf(run)!]));
      }
      if (isMerged) base = head;
    }
  });
  fc.assert(property, { seed: 12, numRuns: runsOf(12), endOnFailure: true });
  expect(seen).toEqual(new Set(['keep', 'revert', 'blocked']));
});

test('shards come to the verdict of one job, or say that it takes more seeds', () => {
  const flawed = code(
    { scored: 2 },
    { peak: 30 },
    { frames: 2 },
    { time: null },
    { fails: 'crash' },
    { fails: 'no-log' },
  );
  const edits = fc.constantFrom(
    () => ({}),
    ({ seeds }) => ({ seeds: seeds && 7 }),
    ({ cases }) => ({ cases: cases && { alliance: ['red', 'blue', 'green'] } }),
  );
  const property = fc.property(
    rules,
    edits,
    flawed,
    flawed,
    fc.integer({ min: 2, max: 3 }),
    (written, edit, base, head, count) => {
      const situation = {
        rules: written,
        edited: edit(written),
        base: robotOf(base),
        head: robotOf(head),
        oneByOne: true,
      };
      const [first, ...others] = Array.from(
        { length: count },
        (_, at) => checkAuto({ ...situation, shard: { index: at + 1, count } }).evidence,
      );
      const merged = judgeAuto(mergeShards(first, ...others));
      expect(merged.codes).not.toContain('runs-missing');
      if (merged.verdict === 'keep') expect(checkAuto(situation).verdict).toBe('keep');
    },
  );
  fc.assert(property, { seed: 13, numRuns: runsOf(8), endOnFailure: true });
});
