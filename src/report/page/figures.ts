// The figures of one case: what its guardrails judge, its signals, and its paths on the field.
import type { Scenario } from '../../config/types.js';
import { keysOf } from '../../guardrails/kinds.js';
import type { Run } from '../../log/run.js';
import { membersOf } from '../../metric/keys.js';
import { parseExpression } from '../../metric/parse.js';
import type { CaseValues, Tree } from '../../metric/types.js';
import type { GuardrailResult } from '../../score/types.js';
import { ruleOf } from '../guardrails.js';
import { candidatePoses, fieldsOf, keysOfPose } from './fields.js';
import { thinned, type Figure } from './figure.js';
import { isAtFault, reads } from './marks.js';
import { plotOf } from './plots.js';
import { quantityOf, type Quantity } from './quantities.js';
import { comparedKeysOf, ruleViewsOf, type RuleView } from './rule-views.js';
import { keysInLogs, readSources, type CaseLogs, type PlottedRules, type Source } from './sources.js';

export interface DrawnCase {
  rules: PlottedRules;
  values: CaseValues;
  logs: CaseLogs;
  /** Of the change's run. */
  guardrails: GuardrailResult[];
  /** The keys in which the two sides differ most. */
  differing: string[];
}

const MOST_UNNAMED_KEYS = 6;
const MOST_MEMBERS = 8;

/** At most `most`, those of a broken guardrail first. `wanted` is how many there would be with all the room. */
export function figuresOf(drawn: DrawnCase, most: number): { figures: Figure[]; wanted: number } {
  const { rules, logs, guardrails } = drawn;
  const logged = keysInLogs(logs, rules);
  const poses = candidatePoses(logged, rules);
  const derived = derivedSignalsOf(rules);
  const keys = keysToPlot(drawn, logged);
  const compared = guardrails.flatMap((result) => {
    const rule = ruleOf(rules, result);
    return rule ? comparedKeysOf(rule, result, rules, logged) : [];
  });
  const needed = [...keys, ...compared, ...poses.flatMap(keysOfPose), ...derived.flatMap((signal) => signal.keys)];
  const sources = readSources(logs, needed, rules, drawn.values);
  const own = sources.findLast(({ role }) => role !== 'reference');
  if (!own) return { figures: [], wanted: 0 };

  const views = guardrails.flatMap((result) => (own.role === 'head' ? viewsOf(result, rules, own, keys) : []));
  const shownViews = views.filter((view) => view.isWorst || isAtFault(view));
  const signals = [
    ...keys.flatMap((key) => quantitiesOfKey(key, rules, own.run, shownViews)),
    ...derived.map(({ tree }) => quantityOf(tree)),
  ];
  const judged = (some: RuleView[]): Quantity[] => some.flatMap(({ plots }) => plots.map(({ quantity }) => quantity));
  // A signal that a guardrail judges keeps its own name, and is plotted even if there are too many to plot all.
  const byId = new Map([...signals, ...judged(shownViews)].reverse().map((quantity) => [quantity.id, quantity]));
  const ids = new Set([...judged(shownViews.filter(isAtFault)), ...signals, ...judged(shownViews)].map(({ id }) => id));
  const plots = [...ids].slice(0, most).flatMap((id) => {
    const quantity = byId.get(id);
    const plot = quantity && plotOf(quantity, views, sources);
    return plot ? thinned(plot) : [];
  });
  const fields = fieldsOf(poses, views, sources).map((field) => thinned(field));
  const figures = [...fields.slice(0, 1), ...plots, ...fields.slice(1)].sort((a, b) => a.rank - b.rank);
  return { figures: figures.slice(0, most), wanted: figures.length + Math.max(0, ids.size - most) };
}

/** The config's signals, the other keys that its rules read or find at fault, then the keys that differ most. */
function keysToPlot({ rules, guardrails, differing }: DrawnCase, logged: string[]): string[] {
  const known = new Set([
    ...rules.signals.map(({ key }) => key),
    ...(rules.objective?.expression.keys ?? []),
    ...rules.guardrails.flatMap(keysOf),
    ...guardrails.flatMap((result) => (result.status === 'holds' ? [] : keysNamedBy(result, logged))),
  ]);
  const isNew = (key: string): boolean => !known.has(key) && !rules.renamed.flat().includes(key);
  return [...known, ...differing.filter(isNew).slice(0, MOST_UNNAMED_KEYS)];
}

/** `finite` has no expression, but its reason names the key at fault. */
function keysNamedBy({ kind, reason, keys = [] }: GuardrailResult, candidates: string[]): string[] {
  return kind === 'finite' ? candidates.filter((key) => reason.includes(` ${key} `)) : keys;
}

/** Of a family, every member that holds and the first few that do not. */
function viewsOf(result: GuardrailResult, rules: Scenario, source: Source, keys: string[]): RuleView[] {
  const rule = ruleOf(rules, result);
  if (rule) {
    const views = ruleViewsOf(rule, result, rules, source).sort((a, b) => Number(b.isWorst) - Number(a.isWorst));
    return [...views.filter(isAtFault).slice(0, MOST_MEMBERS), ...views.filter((view) => !isAtFault(view))];
  }
  return (result.status === 'violated' ? keysNamedBy(result, keys) : []).map((key) => {
    const tree: Tree = { kind: 'key', key };
    return { result, isWorst: true, trees: [tree], plots: [{ quantity: quantityOf(tree), limits: [] }], broken: [] };
  });
}

/** A family as its first few members, and those that a shown guardrail is about. */
function quantitiesOfKey(key: string, { signals }: Scenario, run: Run, views: RuleView[]): Quantity[] {
  // The end of a key, such as Slide/power for RealOutputs/Slide/power.
  const name =
    signals.find((signal) => signal.key === key)?.name ?? (key.split('/').slice(1).slice(-2).join('/') || key);
  const members = membersOf(key, run);
  if (!members) return [quantityOf({ kind: 'key', key }, name)];
  return [...members]
    .map(([match, member]) => quantityOf({ kind: 'key', key: member }, `${name} ${match}`))
    .filter(({ id }, index) => index < MOST_MEMBERS || views.some((view) => reads(view, id)));
}

/** Those that have a value in each frame. */
function derivedSignalsOf(rules: Scenario): { tree: Tree; keys: string[] }[] {
  return rules.derived.flatMap(({ name, is }) => {
    const { shape, tree, keys } = parseExpression(is, rules.signals, rules);
    return shape === 'frames' ? { tree: { ...tree, signal: name }, keys } : [];
  });
}
