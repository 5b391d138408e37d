// What the guardrails add to a figure: their limits, and where they were broken.
import type { GuardrailRule, Scenario } from '../config/types.js';
import { familyPattern } from '../log/keys.js';
import { partsOf, spell, type Tree } from '../metric/tree.js';
import { expressionsOf, keysOf } from '../guardrails/kinds.js';
import type { GuardrailResult } from '../score/types.js';
import type { Tone } from './blocks.js';
import type { Figure } from './figures.js';

export interface Overlay {
  bounds: { y: number; label: string }[];
  /** A stretch of time in which a guardrail was broken, or one moment, and its worst moment. */
  faults: { from: number; to: number; time: number; tone: Tone }[];
  notes: Figure['notes'];
}

/** The expressions whose bounds also bound the signal `x` at every moment: by min, by max, or by max on both sides. */
const FORMS: Record<string, ('min' | 'max' | '-max')[]> = {
  x: ['min', 'max'],
  'min(x)': ['min'],
  'max(x)': ['max'],
  'abs(x)': ['max', '-max'],
  'max(abs(x))': ['max', '-max'],
};

const MOST_GUARDRAILS = 8;

export const THINNED = { text: 'Thinned, keeping extremes, gaps and violations.', tone: null };

/** For a figure that draws these keys, or the derived signal that has this canonical text. */
export function overlayOf(keys: string[], rules: Scenario | null, results: GuardrailResult[]): Overlay {
  const overlay: Overlay = { bounds: [], faults: [], notes: [] };
  const judged = results
    .map((result) => ({ result, rule: ruleOf(rules, result) }))
    .filter(({ result, rule }) => keys.some((key) => isAbout(key, result, rule) || isInFamily(key, rule)))
    .sort((a, b) => Number(a.result.status === 'holds') - Number(b.result.status === 'holds'));
  for (const { result, rule } of judged.slice(0, MOST_GUARDRAILS)) {
    const { name, status, reason, window } = result;
    if (rule) overlay.bounds.push(...boundsOf(rule, keys));
    if (status === 'holds' || !keys.some((key) => isAbout(key, result, rule))) continue;
    const tone = status === 'violated' ? 'bad' : 'warning';
    overlay.notes.push({ text: `${name} ${reason}`, tone });
    const time = result.time ?? window?.to;
    if (time !== undefined) overlay.faults.push({ from: time, to: time, ...window, time, tone });
  }
  return overlay;
}

export function ruleOf(rules: Scenario | null, { name, kind }: GuardrailResult): GuardrailRule | undefined {
  return rules?.guardrails.find((rule) => rule.name === name && rule.kind === kind);
}

/** The times whose samples a thinned figure must keep. */
export function momentsOf({ faults }: Overlay): number[] {
  return [...new Set(faults.flatMap(({ from, to, time }) => [from, to, time]))];
}

/** To a millionth, which is the finest step of a log's clock. */
export function rounded(value: number): number {
  return Number(value.toFixed(6));
}

function isAbout(key: string, result: GuardrailResult, rule: GuardrailRule | undefined): boolean {
  // A built-in guardrail has no expression, but `finite` names the key at fault.
  if (!rule) return result.status === 'violated' && result.reason.includes(` ${key} `);
  const derived = expressionsOf(rule).flatMap(({ tree }) => partsOf(tree).filter(({ signal }) => signal));
  return [...keysOf(rule), ...(result.keys ?? []), ...derived.map((part) => spell(part, 'keys'))].includes(key);
}

function isInFamily(key: string, rule: GuardrailRule | undefined): boolean {
  return rule !== undefined && keysOf(rule).some((family) => familyPattern(family)?.test(key));
}

function boundsOf(rule: GuardrailRule, keys: string[]): Overlay['bounds'] {
  if (rule.kind !== 'bound') return [];
  const formOf = (tree: Tree): string => {
    if (tree.kind === 'key' || keys.includes(spell(tree, 'keys'))) return 'x';
    return tree.kind === 'call' ? `${tree.name}(${tree.args.map(formOf).join()})` : '';
  };
  const ends = FORMS[formOf(rule.expression.tree)] ?? [];
  const limits = { min: rule.min, max: rule.max, '-max': rule.max ? -rule.max : null };
  return ends.flatMap((end) => {
    const y = limits[end];
    return y === null ? [] : { y, label: `${rule.name} ${end === 'max' ? '≤' : '≥'} ${y}` };
  });
}
