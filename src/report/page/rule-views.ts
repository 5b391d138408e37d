// What the page shows of each kind of guardrail: the quantity that it judges, its limit, and where it was broken.
import type { GuardrailRule, Scenario } from '../../config/types.js';
import { againstSeconds } from '../../guardrails/kind.js';
import { expressionsOf } from '../../guardrails/kinds.js';
import { keyMatcher, volatileMatcher } from '../../log/keys.js';
import { forEachMember } from '../../metric/keys.js';
import { isComparison, isReducer, partsOf, spell } from '../../metric/tree.js';
import type { Tree } from '../../metric/types.js';
import type { GuardrailResult } from '../../score/types.js';
import { UserError } from '../../shared/errors.js';
import { exceeds, formatNumber } from '../../shared/numbers.js';
import { barsOf, extentOf, lengthsOf, quantityBehind, quantityOf, spansWhere, spansWhereTrue } from './quantities.js';
import type { Quantity, Span } from './quantities.js';
import { lineOfTree, type Source } from './sources.js';

/** A level on the axis of values, or a moment on that of time. */
export interface Limit {
  axis: 'value' | 'time';
  at: number;
  label: string;
}

interface RuleDrawing {
  /** The quantity that decides comes first. */
  plots: { quantity: Quantity; limits: Limit[] }[];
  broken: Span[];
}

/** One guardrail in one run; of a family, one member. */
export interface RuleView extends RuleDrawing {
  result: GuardrailResult;
  /** Whether the result's words and worst moment are about this member. */
  isWorst: boolean;
  trees: Tree[];
}

type Ends = Record<'min' | 'max', number | null>;

const MOST_COMPARISONS = 3;
/** Of the keys that an `unchanged` covers, so many are searched for other stretches than the worst. */
const MOST_KEYS_COMPARED = 200;

/** The keys of a log that must be read for a guardrail, besides those of its expressions. */
export function comparedKeysOf(
  rule: GuardrailRule,
  result: GuardrailResult,
  rules: Scenario,
  keys: string[],
): string[] {
  if (rule.kind !== 'unchanged') return [];
  const [matches, isVolatile] = [keyMatcher(rule.patterns), volatileMatcher(rules.volatile)];
  const others = result.status === 'violated' ? keys.filter((key) => matches(key) && !isVolatile(key)) : [];
  return [...new Set([...(result.keys ?? []), ...others])].slice(0, MOST_KEYS_COMPARED);
}

/** `source` is the log that `result` is of. Nothing counts as broken unless the result says that the guardrail is. */
export function ruleViewsOf(rule: GuardrailRule, result: GuardrailResult, rules: Scenario, source: Source): RuleView[] {
  const compared = comparedKeysOf(rule, result, rules, source.run.keys());
  const members =
    rule.kind === 'unchanged'
      ? compared.map((key) => ({ keys: [key], trees: [{ kind: 'key', key, signal: key } satisfies Tree] }))
      : membersOfRule(rule, source);
  return members.map(({ keys, trees }, index) => {
    const { plots, broken } = judgedBy(rule, result, trees, source);
    const isWorst = result.keys && keys.length > 0 ? keys[0] === result.keys[0] : index === 0;
    return { result, isWorst, trees, plots, broken: isBroken(result) ? broken : [] };
  });
}

export function isBroken({ status }: GuardrailResult): boolean {
  return status === 'violated' || status === 'over-budget';
}

function membersOfRule(rule: GuardrailRule, { run }: Source): { keys: string[]; trees: Tree[] }[] {
  const trees = expressionsOf(rule).map(({ tree }) => tree);
  try {
    return forEachMember(trees, run) ?? [{ keys: [], trees }];
  } catch (error) {
    // The guardrail's own reason says why its family cannot be read.
    if (error instanceof UserError) return [];
    throw error;
  }
}

function judgedBy(rule: GuardrailRule, result: GuardrailResult, trees: Tree[], source: Source): RuleDrawing {
  const [tree, second = tree] = trees;
  if (!tree || !second) return { plots: [], broken: [] };
  const { name } = rule;
  const limit = Number.isFinite(result.limit) ? result.limit : null;
  switch (rule.kind) {
    case 'bound':
      return bounded(name, tree, rule, source);
    case 'no-higher':
      return bounded(name, tree, { min: null, max: limit }, source);
    case 'no-lower':
      return bounded(name, tree, { min: limit, max: null }, source);
    case 'updated':
      return { plots: [{ quantity: quantityOf(tree), limits: [] }], broken: [] };
    case 'always':
      return { plots: conditionPlots(name, tree, source), broken: spansOfValue(tree, 0, source) };
    case 'never':
      return never(name, tree, rule.seconds, source);
    case 'when':
      return answered(name, tree, second, rule.within, source);
    case 'order':
      return { plots: [{ quantity: quantityOf(tree), limits: [] }], broken: outOfOrder(tree, rule.values, source) };
    case 'unchanged':
      return unchanged(rule, tree, source);
  }
}

function bounded(name: string, tree: Tree, ends: Ends, source: Source): RuleDrawing {
  const { quantity, reach } = quantityBehind(tree);
  // Where the line is not what is limited, as under final(x), the label says what is.
  const subject = reach === 'none' || reach === 'time' ? `${name}: ${spell(tree)}` : name;
  const plots = [{ quantity, limits: limitsOf(subject, ends, reach === 'time' ? 'time' : 'value') }];
  const line = quantity.lineIn(source);
  if (!line || reach === 'none' || reach === 'time') return { plots, broken: [] };
  const min = reach === 'both' || reach === 'min' ? (ends.min ?? -Infinity) : -Infinity;
  const max = reach === 'min' ? Infinity : (ends.max ?? Infinity);
  const outside = spansWhere(line, (value) => exceeds(value, max) || exceeds(min, value));
  return { plots, broken: reach === 'total' ? outside.filter(({ to }) => to === extentOf(line).to) : outside };
}

function limitsOf(subject: string, { min, max }: Ends, axis: Limit['axis'] = 'value', unit = ''): Limit[] {
  const limit = (at: number | null, sign: string): Limit[] =>
    at === null ? [] : [{ axis, at, label: `${subject} ${sign} ${formatNumber(at, 7)}${unit}` }];
  return [...limit(min, '≥'), ...limit(max, '≤')];
}

/** The numbers that a condition compares, each with its threshold; and the condition itself, unless that is all of it. */
function conditionPlots(name: string, condition: Tree, source: Source): RuleDrawing['plots'] {
  const comparisons = partsOf(condition, isReducer)
    .filter(isComparison)
    .filter(({ operator }) => operator !== '==' && operator !== '!=');
  const plots = comparisons.slice(0, MOST_COMPARISONS).map((comparison) => {
    const { left, right } = comparison;
    const [leftValue, rightValue] = [constantOf(left, source), constantOf(right, source)];
    let compared: Tree = { kind: 'infix', operator: '-', left, right };
    if (leftValue !== null) compared = right;
    if (rightValue !== null) compared = left;
    const { quantity, reach } = quantityBehind(compared);
    const label = `${name}: ${spell({ ...comparison, signal: undefined })}`;
    const limit: Limit = { axis: reach === 'time' ? 'time' : 'value', at: rightValue ?? leftValue ?? 0, label };
    return { quantity, limits: [limit] };
  });
  return comparisons[0] === condition
    ? plots
    : [{ quantity: quantityBehind(condition).quantity, limits: [] }, ...plots];
}

function constantOf(tree: Tree, source: Source): number | null {
  if (partsOf(tree).some(({ kind }) => kind === 'key' || kind === 'time')) return null;
  return lineOfTree(tree, source)?.values[0] ?? null;
}

/** A condition on the whole run, such as final(x) > 0, is broken at no one time. */
function spansOfValue(condition: Tree, wanted: 0 | 1, source: Source): Span[] {
  const { quantity, reach } = quantityBehind(condition);
  const line = reach === 'both' ? quantity.lineIn(source) : null;
  return line ? spansWhere(line, (value) => value === wanted) : [];
}

function never(name: string, condition: Tree, seconds: number | null, source: Source): RuleDrawing {
  const [plots, spans] = [conditionPlots(name, condition, source), spansOfValue(condition, 1, source)];
  if (seconds === null) return { plots, broken: spans };
  const lengths = {
    quantity: lengthsOf(condition),
    limits: limitsOf(name, { min: null, max: seconds }, 'value', ' s'),
  };
  return { plots: [lengths, ...plots], broken: spans.filter((span) => marginOf(span, seconds) < 0) };
}

function marginOf({ from, to }: Span, seconds: number): number {
  return againstSeconds(to - from, seconds).margin;
}

function answered(name: string, trigger: Tree, response: Tree, within: number, source: Source): RuleDrawing {
  const quantity: Quantity = {
    id: `waits from ${spell(trigger, 'keys')} to ${spell(response, 'keys')}`,
    name: `from ${spell(trigger)} to ${spell(response)}`,
    detail: 'the seconds that each request waits',
    lineIn(own) {
      const requests = lineOfTree(trigger, own);
      return requests && barsOf(waitsOf(trigger, response, own), requests);
    },
  };
  // A log that reaches the deadline has shown that it was missed.
  const late = waitsOf(trigger, response, source).filter((wait) =>
    wait.isAnswered ? marginOf(wait, within) < 0 : marginOf(wait, within) <= 0,
  );
  const limits = limitsOf(name, { min: null, max: within }, 'value', ' s');
  return {
    plots: [{ quantity, limits }, ...conditionPlots(name, response, source)],
    broken: late.map(({ from, to }) => ({ from, to })),
  };
}

/** From each request to its answer, or to the end of the log. */
function waitsOf(trigger: Tree, response: Tree, source: Source): (Span & { isAnswered: boolean })[] {
  const [requests, responses] = [lineOfTree(trigger, source), lineOfTree(response, source)];
  if (!requests || !responses) return [];
  const answers = spansWhereTrue(responses);
  let next = 0;
  return spansWhereTrue(requests).map(({ from }) => {
    const isOver = (answer?: Span): boolean => answer !== undefined && answer.to <= from && answer.from < from;
    while (isOver(answers[next])) next++;
    const answer = answers[next];
    return { from, to: answer ? Math.max(from, answer.from) : extentOf(requests).to, isAnswered: answer !== undefined };
  });
}

/** From each listed value to a next one that may not follow it. */
function outOfOrder(tree: Tree, order: string[], source: Source): Span[] {
  const line = lineOfTree(tree, source);
  if (!line) return [];
  const codes = order.map((value) => line.labels?.indexOf(value) ?? Number(value));
  const spans: Span[] = [];
  let current: { code: number; from: number } | undefined;
  for (let i = 0; i < line.times.length; i++) {
    const [code, time, before] = [line.values[i]!, line.times[i]!, current];
    if (!codes.includes(code) || code === before?.code) continue;
    const mayFollow = codes.some((own, index) => own === code && codes.at(index - 1) === before?.code);
    if (before && !mayFollow) spans.push({ from: before.from, to: time });
    current = { code, from: time };
  }
  return spans;
}

function unchanged({ name, tolerance }: GuardrailRule & { kind: 'unchanged' }, key: Tree, source: Source): RuleDrawing {
  const call = (called: string, argument: Tree): Tree => ({ kind: 'call', name: called, args: [argument] });
  const base = call('base', key);
  if (lineOfTree(key, source)?.labels) {
    const broken = spansOfValue({ kind: 'infix', operator: '!=', left: key, right: base }, 1, source);
    return { plots: [{ quantity: quantityOf(key), limits: [] }], broken };
  }
  const gap = call('abs', { kind: 'infix', operator: '-', left: key, right: base });
  const hundredfold: Tree = { kind: 'infix', operator: '*', left: { kind: 'literal', value: 100 }, right: gap };
  const percent: Tree = { kind: 'infix', operator: '/', left: hundredfold, right: call('abs', base) };
  return bounded(name, tolerance.percent ? percent : gap, { min: null, max: tolerance.amount }, source);
}
