import type { GuardrailRule, Scenario } from '../config/types.js';
import type { SideResult } from '../result/types.js';
import type { GuardrailResult, GuardrailStatus } from '../score/types.js';
import { difference, formatNumber, formatPair, withUnit } from '../shared/numbers.js';
import { listed } from '../shared/words.js';
import { table, text, type Block, type Cell, type Section, type Tone } from './blocks.js';

/** A guardrail as the config has it; null for a built-in one. */
export type WrittenRule = (scenario: string, guardrail: GuardrailResult) => string | null;

interface BothSides {
  name: string;
  base: SideResult | null;
  head: SideResult | null;
}

/** Both sides at one end of a bound, or at the one limit of another guardrail. */
interface LimitEnd {
  head: GuardrailResult;
  base: GuardrailResult | undefined;
  /** The share of the base's margin that a guardrail which holds has lost. */
  lost: number;
}

interface GuardrailRow {
  name: string;
  rule: string;
  head: GuardrailResult;
  ends: LimitEnd[];
  lost: number;
}

/** In the order of the table. */
const STATUSES: { status: GuardrailStatus; word: string; tone: Tone }[] = [
  { status: 'violated', word: 'violated', tone: 'bad' },
  { status: 'unknown', word: 'unknown', tone: 'warning' },
  { status: 'over-budget', word: 'over budget', tone: 'warning' },
  { status: 'holds', word: 'holds', tone: 'good' },
];

/** A margin that loses this share would be gone after one more such change, so the top of the report says so. */
const ALARMING_LOSS = 0.5;
const NOTABLE_LOSS = 0.01;

/** The rule behind a result; none for a built-in guardrail. */
export function ruleOf(rules: Scenario | undefined, { name, kind }: GuardrailResult): GuardrailRule | undefined {
  return rules?.guardrails.find((rule) => rule.name === name && rule.kind === kind);
}

/** For the top of a report: each guardrail that one more such change would break. */
export function marginBlocks(scenarios: BothSides[], isNamed: boolean): Block[] {
  const alarming = rowsOf(scenarios, isNamed).filter(({ lost }) => lost >= ALARMING_LOSS);
  const each = alarming.flatMap(({ name, ends }) =>
    ends.filter(({ lost }) => lost >= ALARMING_LOSS).map((end) => `${name} has ${marginAt(end, true)}`),
  );
  return each.length > 0 ? [text(`${listed(each)}.`, 'Less margin')] : [];
}

/** Every guardrail of the head: those that fail first, then those whose margin shrinks most. */
export function guardrailSection(scenarios: BothSides[], isNamed = false, writtenRule?: WrittenRule): Section {
  const all = rowsOf(scenarios, isNamed, writtenRule);
  const groups = STATUSES.map((entry) => ({
    ...entry,
    rows: all.filter(({ head }) => head.status === entry.status).sort((a, b) => b.lost - a.lost),
  })).filter(({ rows }) => rows.length > 0);
  const counts = groups.map(
    ({ word, rows }) => `${rows.length} ${word === 'holds' && rows.length > 1 ? 'hold' : word}`,
  );
  const shrinking = all.filter(({ lost }) => lost > 0).length;
  const cells = groups.flatMap(({ word, tone, rows }) =>
    rows.map((row): Cell[] => [row.name, { text: word, tone }, row.rule, measuredOf(row), marginOf(row)]),
  );
  return {
    title: `Guardrails: ${counts.join(', ')}${shrinking > 0 ? ` (${shrinking} with less margin)` : ''}`,
    folded: all.every(({ head, lost }) => head.status === 'holds' && lost < ALARMING_LOSS),
    blocks: table(['Guardrail', 'Status', 'Rule', 'Measured', 'Margin'], cells),
  };
}

/** `isNamed` puts the scenario's name before each guardrail's. */
function rowsOf(scenarios: BothSides[], isNamed: boolean, writtenRule?: WrittenRule): GuardrailRow[] {
  return scenarios.flatMap(({ name, base: baseSide, head: headSide }) =>
    (headSide?.guardrails ?? []).map((head): GuardrailRow => {
      const base = baseSide?.guardrails.find((other) => other.name === head.name && other.kind === head.kind);
      const ends = endsOf(base, head);
      const lost = Math.max(...ends.map((end) => end.lost));
      const rule = writtenRule?.(name, head) ?? '';
      return { name: isNamed ? `${name}: ${head.name}` : head.name, rule, head, ends, lost };
    }),
  );
}

/**
 * A broken end alone; else both, in the order of the reason. A slide that rests on its lower limit is always nearest
 * to that, which must not hide that it closes in on the upper one.
 */
function endsOf(base: GuardrailResult | undefined, head: GuardrailResult): LimitEnd[] {
  const ends = head.otherEnd && head.status === 'holds' ? [{ ...head, ...head.otherEnd }, head] : [head];
  return ends.map((end) => {
    const same = base && end.limit === base.otherEnd?.limit ? { ...base, ...base.otherEnd } : base;
    return { head: end, base: same, lost: lossOf(same, end) };
  });
}

function lossOf(base: GuardrailResult | undefined, head: GuardrailResult): number {
  const [before, after] = [base?.margin ?? null, head.margin];
  if (head.status !== 'holds' || before === null || after === null || !(before > 0)) return 0;
  const lost = difference(before, after) / before;
  return lost >= NOTABLE_LOSS ? lost : 0;
}

/** The status and the margin have columns of their own. */
function measuredOf({ head }: GuardrailRow): string {
  return head.reason.replace(/^is unknown: |, margin [^\s;,]+/g, '');
}

function marginOf({ ends, lost }: GuardrailRow): Cell {
  const words = ends.map((end) => marginAt(end, ends.length > 1)).join('; ');
  return lost >= ALARMING_LOSS ? { text: words, tone: 'warning' } : words;
}

function marginAt({ head, base }: LimitEnd, namesLimit: boolean): string {
  const [scale, unit] = head.share === undefined ? [1, null] : [100, '%'];
  const margins = formatPair(scale * (head.margin ?? NaN), scale * (base?.margin ?? NaN));
  const [after = '', before = ''] = margins.map((margin) => withUnit(margin, unit));
  const limit = namesLimit ? ` from ${formatNumber(head.limit ?? NaN, 12)}` : '';
  const own = Number.isFinite(head.margin) ? after + limit : '';
  if (!base) return own;
  const otherStatus = base.status === head.status ? '' : base.status;
  const onBase = Number.isFinite(base.margin) ? before : otherStatus;
  if (!own) return onBase && `base: ${onBase}`;
  return onBase ? `${own} (base: ${onBase})` : own;
}
