import type { Tolerance } from '../../config/tolerance.js';
import type { Expression } from '../../metric/types.js';
import { always } from './always.js';
import { bound, type Bound } from './bound.js';
import type { GuardrailKind } from './kind.js';
import { noWorse } from './no-worse.js';
import { updated } from './updated.js';

/** Every kind of guardrail, by the key that names it in simgate.yml. */
export const KINDS = { bound, always, updated, 'no-higher': noWorse('higher'), 'no-lower': noWorse('lower') };

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export type GuardrailRule = {
  name: string;
  line: number;
  /** Null: it must hold in every case. */ share: number | null;
} & {
  [Name in KindName]: { kind: Name } & NonNullable<ReturnType<(typeof KINDS)[Name]['read']>>;
}[KindName];

export function kindOf({ kind }: { kind: KindName }): GuardrailKind<GuardrailRule> {
  return KINDS[kind] as unknown as GuardrailKind<GuardrailRule>;
}

export function expressionsOf(rule: GuardrailRule): Expression[] {
  return kindOf(rule).expressions(rule);
}

/** The log keys that a rule reads. */
export function keysOf(rule: GuardrailRule): string[] {
  return [...new Set(expressionsOf(rule).flatMap(({ keys }) => keys))];
}

/** Such a rule holds where there is no base, and starts anew at a rebaseline. */
export function comparesWithBase(rule: GuardrailRule): boolean {
  return kindOf(rule).comparesWithBase ?? false;
}

/** The rule, if it is a soft bound: one that charges a penalty, and so is a term of the total. */
export function penaltyBoundOf(rule: GuardrailRule): Bound | null {
  return rule.kind === 'bound' && rule.penalty !== null ? rule : null;
}

/** With seeds such a rule gets the objective's test, on the `worst` of its results. */
export function pairedTestOf(rule: GuardrailRule): { direction: 'minimize' | 'maximize'; tolerance: Tolerance } | null {
  if (rule.kind !== 'no-higher' && rule.kind !== 'no-lower') return null;
  return { direction: rule.kind === 'no-higher' ? 'minimize' : 'maximize', tolerance: rule.tolerance };
}
