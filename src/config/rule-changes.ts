import { stringify } from 'yaml';
import type { Expression } from '../metric/types.js';
import { kindOf, penaltyBoundOf } from '../score/guardrails/kinds.js';
import { FACT_KINDS } from './schema.js';
import type { Config, FactRule, GuardrailRule, RuleChange, RuleComparison, Scenario } from './types.js';

/** How to write the expression of a rule. */
type Spelling = (expression: Expression) => string;
const asWritten: Spelling = ({ source }) => source.replace(/\s*\n\s*/g, ' ');
const byKeys: Spelling = ({ canonical }) => canonical;

/** A rule on both sides, as it would be written; null where a side does not have it. */
type Sides = (spelling: Spelling) => [old: unknown, now: unknown];
type Place = Pick<RuleChange, 'rule' | 'scenario' | 'line'>;
type Difference = Omit<RuleChange, 'file'> & { isAddition: boolean };

const TOP_RULES: Record<string, (config: Config) => unknown> = {
  setup: ({ setup }) => setup,
  watch: ({ watch }) => patternsOf(watch ?? []),
  carry: ({ carry }) => patternsOf(carry),
};

/** `timeout`, `unit` and `milestone` are free, and `signals` count through the expressions that use them. */
const SCENARIO_RULES: Record<string, (scenario: Scenario, spelling: Spelling) => unknown> = {
  run: ({ run }) => run,
  log: ({ log }) => log,
  frames: ({ frames }) => frames,
  harness: ({ harness }) => patternsOf(harness),
  objective: ({ objective }, spelling) =>
    objective && { [objective.direction]: spelling(objective.expression), tolerance: objective.tolerance || undefined },
  reproduce: ({ reproduce }) =>
    reproduce.kind === 'noisy' ? { runs: reproduce.runs, within: reproduce.within } : reproduce.kind,
  volatile: ({ volatile }) => patternsOf(volatile),
  'allow-non-finite': ({ allowNonFinite }) => patternsOf(allowNonFinite),
  'allow-truncated': ({ allowTruncated }) => allowTruncated,
};

/** Compares two configs by meaning. `head` is null if the change deletes the config, which is `file`. */
export function compareRules(base: Config, head: Config | null, file: string): RuleComparison {
  if (!head) {
    const old = oneLine({ scenarios: base.scenarios.map(({ name }) => name) });
    return { changes: [{ rule: file, scenario: null, old, new: null, file, line: 1 }], additions: [] };
  }
  const comparison: RuleComparison = { changes: [], additions: [] };
  for (const { isAddition, ...change } of compareConfigs(base, head)) {
    comparison[isAddition ? 'additions' : 'changes'].push({ ...change, file });
  }
  return comparison;
}

/**
 * The base's rules, with the guardrails that the change adds and the hard bounds that it tightens. The totals that are
 * compared come from the base's own rules, so nothing here adds a penalty. `base` itself if there is nothing to add.
 */
export function withAdditions(base: Scenario, head: Scenario): Scenario {
  const guardrails = pairsOf(base.guardrails, head.guardrails).map(({ old, now }): GuardrailRule => {
    if (!old) return penaltyBoundOf(now) ? ({ ...now, penalty: 0 } as GuardrailRule) : now;
    return now && !penaltyBoundOf(old) ? tightened(old, now) : old;
  });
  return guardrails.every((rule, index) => rule === base.guardrails[index]) ? base : { ...base, guardrails };
}

function compareConfigs(base: Config, head: Config): Difference[] {
  const top = Object.entries(TOP_RULES).flatMap(([rule, read]) =>
    compare({ rule, scenario: null, line: head.lines[rule] ?? 1 }, false, () => [read(base), read(head)]),
  );
  const facts = pairsOf(base.facts, head.facts).flatMap(({ name, old, now }) => {
    const place = { rule: `facts.${name}`, scenario: null, line: now?.line ?? head.lines.facts ?? 1 };
    return compare(place, !old, () => [old && writtenFact(old), now && writtenFact(now)]);
  });
  const scenarios = pairsOf(base.scenarios, head.scenarios).flatMap(({ name, old, now }) => {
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
  const settings = Object.entries(SCENARIO_RULES).flatMap(([key, read]) =>
    compare(at(key, head.lines[key]), false, (spelling) => [read(base, spelling), read(head, spelling)]),
  );
  const guardrails = pairsOf(base.guardrails, head.guardrails).flatMap(({ name, old, now }) => {
    const isAddition = !old || (now !== null && isSameRule(tightened(old, now), now));
    return compare(at(`guardrails.${name}`, now?.line ?? head.lines.guardrails), isAddition, (spelling) => [
      old && writtenGuardrail(old, spelling),
      now && writtenGuardrail(now, spelling),
    ]);
  });
  return [...settings, ...guardrails];
}

/** Nothing if both sides mean the same. Where they read alike and differ, a signal was repointed: the keys are shown. */
function compare(place: Place, isAddition: boolean, sides: Sides): Difference[] {
  const same = ([old, now]: [unknown, unknown]): boolean => JSON.stringify(old) === JSON.stringify(now);
  if (same(sides(byKeys))) return [];
  const shown = sides(same(sides(asWritten)) ? byKeys : asWritten);
  const [old = null, now = null] = shown.map((side) => (side === null ? null : oneLine(side)));
  return [{ ...place, old, new: now, isAddition }];
}

/** The order of patterns means nothing, unless one of them excludes. */
function patternsOf(patterns: string[]): string[] | null {
  if (patterns.length === 0) return null;
  return patterns.some((pattern) => pattern.startsWith('!')) ? patterns : [...new Set(patterns)].sort();
}

type Pair<Rule> = { name: string } & ({ old: Rule; now: Rule | null } | { old: null; now: Rule });

/** The rules of both sides by name: the base's in their order, then those that only the change has. */
function pairsOf<Rule extends { name: string }>(base: Rule[], head: Rule[]): Pair<Rule>[] {
  const pairs = new Map<string, Pair<Rule>>(base.map((old) => [old.name, { name: old.name, old, now: null }]));
  for (const now of head) pairs.set(now.name, { name: now.name, old: null, ...pairs.get(now.name), now });
  return [...pairs.values()];
}

/** The tighter of each limit, if the rules differ in nothing but their limits. `old` itself if `now` tightens none. */
function tightened(old: GuardrailRule, now: GuardrailRule): GuardrailRule {
  if (old.kind !== now.kind) return old;
  const limits = Object.entries(kindOf(old).tighter ?? {}).map(([name, way]) => {
    const [before = null, after = null] = [old, now].map((rule) => Reflect.get(rule, name) as number | null);
    const isTighter = after !== null && (before === null || (way === 'higher' ? after > before : after < before));
    return { name, before, isTighter };
  });
  const withOld = (some: typeof limits): GuardrailRule => ({
    ...now,
    ...Object.fromEntries(some.map(({ name, before }) => [name, before])),
  });
  if (!limits.some(({ isTighter }) => isTighter) || !isSameRule(old, withOld(limits))) return old;
  return withOld(limits.filter(({ isTighter }) => !isTighter));
}

function isSameRule(a: GuardrailRule, b: GuardrailRule): boolean {
  return JSON.stringify(writtenGuardrail(a, byKeys)) === JSON.stringify(writtenGuardrail(b, byKeys));
}

function writtenGuardrail(rule: GuardrailRule, spelling: Spelling): unknown {
  return Object.fromEntries(Object.entries(kindOf(rule).written(rule, spelling)).filter(([, value]) => value !== null));
}

function writtenFact(fact: FactRule): unknown {
  return fact.kind === 'supplied'
    ? fact.kind
    : { [fact.kind]: Reflect.get(fact, FACT_KINDS[fact.kind].property) as unknown };
}

/** A value on one line, as it would be written in the file. */
function oneLine(value: unknown): string {
  const style = { collectionStyle: 'flow', lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false } as const;
  const text = stringify(value, style).trim();
  return text.includes('\n') ? JSON.stringify(value) : text;
}
