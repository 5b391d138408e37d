import type { Fields } from '../yaml/section.js';
import type { Tolerance } from '../shared/tolerance.js';
import { calls } from '../metric/tree.js';
import type { Expression, ExpressionValue } from '../metric/types.js';
import { always } from './always.js';
import { bound, type Bound } from './bound.js';
import type { GuardrailKind } from './kind.js';
import { never } from './never.js';
import { noWorse } from './no-worse.js';
import { order } from './order.js';
import { unchanged } from './unchanged.js';
import { updated } from './updated.js';
import { when } from './when.js';

/** Every kind of guardrail, by the key that names it in simgate.yml. */
export const KINDS = {
  bound,
  always,
  updated,
  'no-higher': noWorse('higher'),
  'no-lower': noWorse('lower'),
  never,
  when,
  order,
  unchanged,
};

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export type GuardrailRule = {
  name: string;
  line: number;
  /** Null: it must hold in every case. */
  share: number | null;
} & {
  [Name in KindName]: { kind: Name } & NonNullable<ReturnType<(typeof KINDS)[Name]['read']>>;
}[KindName];

/** What a rule of any kind keeps of a log. */
export type GuardrailValue = ExpressionValue | Parameters<(typeof KINDS)[KindName]['check']>[1];

type AnyKind = GuardrailKind<GuardrailRule, Fields, GuardrailValue>;

export function kindOf({ kind }: { kind: KindName }): AnyKind {
  return KINDS[kind] as unknown as AnyKind;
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
  return kindOf(rule).comparesWith === 'base-readings' || readsBaseLog(rule);
}

/** Whether a run of the change must be measured with the base's log of the same case. */
export function readsBaseLog(rule: GuardrailRule): boolean {
  return kindOf(rule).comparesWith === 'base-log' || expressionsOf(rule).some(({ tree }) => calls(tree, 'base'));
}

/** The name of a rule's reading in a Measurement. */
export function readingIdOf(rule: GuardrailRule, volatile: string[]): string {
  return kindOf(rule).measures?.id(rule, volatile) ?? expressionsOf(rule)[0]!.canonical;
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
