import { stringify } from 'yaml';
import type { Expression } from '../metric/types.js';
import { kindOf, penaltyBoundOf } from '../guardrails/kinds.js';
import { formatNumber } from '../shared/numbers.js';
import { writtenFact } from './facts.js';
import { patternsOf } from '../yaml/section.js';
import { writtenTolerance } from '../shared/tolerance.js';
import type { CaseValue, Config, GuardrailRule, ObjectiveRule, RuleChange, RuleComparison, Scenario } from './types.js';

/** How to write the expression of a rule. */
type Spelling = (expression: Expression) => string;
const asWritten: Spelling = ({ source }) => source.replace(/\s*\n\s*/g, ' ');
const byKeys: Spelling = ({ canonical }) => canonical;

/** A rule on both sides, as it would be written; null where a side does not have it. */
type OldAndNew = (spelling: Spelling) => [old: unknown, now: unknown];
type Place = Pick<RuleChange, 'rule' | 'scenario' | 'line'>;
type Difference = Omit<RuleChange, 'file'> & { isAddition: boolean };

const TOP_RULES: Record<string, (config: Config) => unknown> = {
  setup: ({ setup }) => setup,
  watch: ({ watch }) => patternsOf(watch ?? []),
  carry: ({ carry }) => patternsOf(carry),
};

/** `timeout`, `jobs`, `budget`, `unit` and `milestone` are free, and `signals` and `zones` count through the expressions that use them. */
const SCENARIO_RULES: Record<string, (scenario: Scenario, spelling: Spelling) => unknown> = {
  run: ({ run }) => run,
  log: ({ log }) => log,
  clock: ({ clock }) => clock,
  cases: writtenCases,
  each: ({ each }) => each,
  seeds: ({ seeds, maxSeeds }) => seeds && { seeds, 'max-seeds': maxSeeds },
  frames: ({ frames }) => frames,
  harness: ({ harness }) => patternsOf(harness),
  objective: ({ objective }, spelling) => objective && writtenObjective(objective, spelling),
  reference: ({ reference }, spelling) =>
    reference && {
      log: reference.log,
      clock: reference.clock ?? undefined,
      align: reference.align ? spelling(reference.align) : undefined,
    },
  reproduce: ({ reproduce }) =>
    reproduce.kind === 'noisy' ? { runs: reproduce.runs, within: reproduce.within } : reproduce.kind,
  volatile: ({ volatile }) => patternsOf(volatile),
  'allow-non-finite': ({ allowNonFinite }) => patternsOf(allowNonFinite),
  'allow-truncated': ({ allowTruncated }) => allowTruncated,
};

/** Compares two configs by meaning. `head` is null if the change deletes the config, which is `file`. */
export function compareRules(base: Config, head: Config | null, file: string): RuleComparison {
  if (!head) {
    const old = oneLine({ scenarios: base.written.map(({ name }) => name) });
    return { changes: [{ rule: file, scenario: null, old, new: null, file, line: 1 }], additions: [] };
  }
  const comparison: RuleComparison = { changes: [], additions: [] };
  for (const { isAddition, ...change } of compareConfigs(base, head)) {
    comparison[isAddition ? 'additions' : 'changes'].push({ ...change, file });
  }
  return comparison;
}

/**
 * The base's rules, with the guardrails, values and seeds that the change adds and the hard limits that it tightens. The
 * totals that are compared come from the base's own rules, so nothing here adds a penalty. `base` itself if there is
 * nothing to add.
 */
export function withAdditions(base: Scenario, head: Scenario): Scenario {
  const guardrails = pairsOf(base.guardrails, head.guardrails).map(({ old, now }): GuardrailRule => {
    if (!old) return penaltyBoundOf(now) ? ({ ...now, penalty: 0 } as GuardrailRule) : now;
    return now && !penaltyBoundOf(old) ? tightened(old, now) : old;
  });
  const strict = { ...tightenedScenario(base, head), guardrails };
  const addsNothing = Object.values(SCENARIO_RULES).every((read) => isSame(read(base, byKeys), read(strict, byKeys)));
  return addsNothing && guardrails.every((rule, index) => rule === base.guardrails[index]) ? base : strict;
}

function compareConfigs(base: Config, head: Config): Difference[] {
  const top = Object.entries(TOP_RULES).flatMap(([rule, read]) =>
    compare({ rule, scenario: null, line: head.lines[rule] ?? 1 }, false, () => [read(base), read(head)]),
  );
  const facts = pairsOf(base.facts, head.facts).flatMap(({ name, old, now }) => {
    const place = { rule: `facts.${name}`, scenario: null, line: now?.line ?? head.lines.facts ?? 1 };
    return compare(place, !old, () => [old && writtenFact(old), now && writtenFact(now)]);
  });
  const scenarios = pairsOf(base.written, head.written).flatMap(({ name, old, now }) => {
    if (old && now) return compareScenarios(old, now);
    const place = { rule: `scenarios.${name}`, scenario: name, line: now?.line ?? head.lines.scenarios ?? 1 };
    return compare(place, !old, () => [old && { run: old.run, log: old.log }, now && { run: now.run, log: now.log }]);
  });
  return [...top, ...facts, ...scenarios];
}

function compareScenarios(base: Scenario, head: Scenario): Difference[] {
  const at = (key: string, line = head.line): Place => ({
    rule: `scenarios.${head.name}.${key}`,
    scenario: head.name,
    line,
  });
  const strict = tightenedScenario(base, head);
  const settings = Object.entries(SCENARIO_RULES).flatMap(([key, read]) => {
    const isAddition = isSame(read(strict, byKeys), read(head, byKeys));
    return compare(at(key, head.lines[key]), isAddition, (spelling) => [read(base, spelling), read(head, spelling)]);
  });
  const guardrails = pairsOf(base.guardrails, head.guardrails).flatMap(({ name, old, now }) => {
    const isAddition = !old || (now !== null && isKeptBy(old, now));
    return compare(at(`guardrails.${name}`, now?.line ?? head.lines.guardrails), isAddition, (spelling) => [
      old && writtenGuardrail(old, spelling),
      now && writtenGuardrail(now, spelling),
    ]);
  });
  return [...settings, ...guardrails];
}

/** Nothing if both sides mean the same. Where they read alike and differ, a signal or a zone changed: that is shown. */
function compare(place: Place, isAddition: boolean, sides: OldAndNew): Difference[] {
  if (isSame(...sides(byKeys))) return [];
  const shown = sides(isSame(...sides(asWritten)) ? byKeys : asWritten);
  const [old = null, now = null] = shown.map((side) => (side === null ? null : oneLine(side)));
  return [{ ...place, old, new: now, isAddition }];
}

type Pair<Rule> = { name: string } & ({ old: Rule; now: Rule | null } | { old: null; now: Rule });

/** The rules of both sides by name: the base's in their order, then those that only the change has. */
function pairsOf<Rule extends { name: string }>(base: Rule[], head: Rule[]): Pair<Rule>[] {
  const pairs = new Map<string, Pair<Rule>>(base.map((old) => [old.name, { name: old.name, old, now: null }]));
  for (const now of head) pairs.set(now.name, { name: now.name, old: null, ...pairs.get(now.name), now });
  return [...pairs.values()];
}

/** The base's scenario with the seeds, values and `each` that the change adds, and a tighter `limit`. */
function tightenedScenario(base: Scenario, head: Scenario): Scenario {
  const more = (key: 'seeds' | 'maxSeeds'): number | null => base[key] && Math.max(base[key], head[key] ?? 0);
  const grid = base.grid.map((axis) => {
    const other = head.grid.find(({ name }) => name === axis.name);
    if (!other || 'files' in axis || 'files' in other) return axis;
    const known = new Set(axis.values.map(String));
    return { ...axis, values: [...axis.values, ...other.values.filter((value) => !known.has(String(value)))] };
  });
  const [old, now] = [base.objective, head.objective];
  const limit = old?.direction === 'minimize' ? 'lower' : 'higher';
  // The rest of the objective is the base's, whatever the change makes of it.
  const isAlike =
    old && now && old.direction === now.direction && old.expression.canonical === now.expression.canonical;
  const objective = isAlike && isTighter(old.limit, now.limit, limit) ? { ...old, limit: now.limit } : old;
  return {
    ...base,
    grid,
    each: base.each ?? head.each,
    seeds: more('seeds'),
    maxSeeds: more('maxSeeds'),
    objective,
    reference: base.reference ?? head.reference,
  };
}

/** Whether `now` is the same rule as `old`, or a tighter one. */
export function isKeptBy(old: GuardrailRule, now: GuardrailRule): boolean {
  return isSameRule(tightened(old, now), now);
}

/** The tighter of each limit, if the rules differ in nothing but their limits. `old` itself if `now` tightens none. */
function tightened(old: GuardrailRule, now: GuardrailRule): GuardrailRule {
  if (old.kind !== now.kind) return old;
  const limits = Object.entries(kindOf(old).tightens ?? {}).map(([name, tightens]) => {
    const [before, after] = [old, now].map((rule): unknown => Reflect.get(rule, name));
    return { name, before, isTighter: (tightens as (old: unknown, now: unknown) => boolean)(before, after) };
  });
  // Without a share a rule must hold in every case, which is the tightest of all.
  limits.push({ name: 'share', before: old.share, isTighter: (now.share ?? Infinity) > (old.share ?? Infinity) });
  const withOld = (some: typeof limits): GuardrailRule => ({
    ...now,
    ...Object.fromEntries(some.map(({ name, before }) => [name, before])),
  });
  if (!limits.some((limit) => limit.isTighter) || !isSameRule(old, withOld(limits))) return old;
  return withOld(limits.filter((limit) => !limit.isTighter));
}

/** Null is no limit. */
function isTighter(before: number | null, after: number | null, way: 'higher' | 'lower'): boolean {
  return after !== null && (before === null || (way === 'higher' ? after > before : after < before));
}

function isSameRule(a: GuardrailRule, b: GuardrailRule): boolean {
  return isSame(writtenGuardrail(a, byKeys), writtenGuardrail(b, byKeys));
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** A guardrail on one line, as it would be written in the file. */
export function spellGuardrail(rule: GuardrailRule): string {
  return oneLine(writtenGuardrail(rule, asWritten));
}

function writtenGuardrail(rule: GuardrailRule, spelling: Spelling): unknown {
  const share = rule.share && `${formatNumber(rule.share * 100, 12)}%`;
  return withoutNulls({ ...kindOf(rule).written(rule, spelling), share });
}

function writtenObjective(rule: ObjectiveRule, spelling: Spelling): unknown {
  const { direction, expression, tolerance, over, orElse, limit } = rule;
  const options = {
    tolerance: writtenTolerance(tolerance),
    over: over === 'mean' ? null : over,
    'or-else': orElse,
    limit,
  };
  return withoutNulls({ [direction]: spelling(expression), ...options });
}

/** The order of names and of values means nothing. */
function writtenCases({ grid, ranges }: Scenario): unknown {
  const byText = (a: CaseValue, b: CaseValue): number => (String(a) < String(b) ? -1 : 1);
  const all = [...grid, ...ranges].sort((a, b) => byText(a.name, b.name));
  const entries = all.map((it) => {
    if ('values' in it) return [it.name, it.values.toSorted(byText)];
    return [it.name, 'files' in it ? { files: it.files } : { from: it.from, to: it.to }];
  });
  return all.length === 0 ? null : Object.fromEntries(entries);
}

function withoutNulls(written: Record<string, unknown>): unknown {
  return Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
}

/** A value on one line, as it would be written in the file. */
function oneLine(value: unknown): string {
  const style = { collectionStyle: 'flow', lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false } as const;
  const text = stringify(value, style).trim();
  return text.includes('\n') ? JSON.stringify(value) : text;
}
