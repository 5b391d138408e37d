// The report of `simgate score` and `simgate run`, which have no base and no verdict.
import type { Scenario } from '../config/types.js';
import type { SideResult } from '../result/types.js';
import { formatAmount, formatNumber } from '../shared/numbers.js';
import { text, type Block, type Report, type Tone } from './blocks.js';
import { guardrailSection } from './guardrails.js';
import { breakdownOf, withoutScore } from './scores.js';

export function sideReportOf({ name, objective: rule }: Scenario, side: SideResult): Report {
  const { objective, total } = side;
  const lead: Block[] = [];
  if (rule) {
    const outcome = 'reason' in objective ? ` is ${objective.status}: ${objective.reason}` : '';
    const standIn = 'orElse' in objective && objective.orElse ? `; or-else stands in, since ${objective.orElse}` : '';
    lead.push(text(`${rule.direction} ${rule.expression.source}${outcome}${standIn}`, 'Objective'));
  }
  if (total !== null && Number.isFinite(total)) {
    lead.push(text(`${formatNumber(total)}${breakdownOf(side)}. Bigger is better.`, 'Total'));
  }
  const { words, tone } = standingOf(side, rule?.unit ?? null);
  return { title: `${name}: ${words}`, tone, lead, sections: [guardrailSection([{ name, base: null, head: side }])] };
}

function standingOf(side: SideResult, unit: string | null): { words: string; tone: Tone } {
  const { metric, total, guardrails } = side;
  const violated = guardrails.find(({ status }) => status === 'violated');
  if (violated) return { words: `${violated.name} ${violated.brief}`, tone: 'bad' };
  const score = metric === null ? withoutScore(side) : formatAmount(metric, unit);
  const unknown = guardrails.find(({ status }) => status === 'unknown');
  const words = unknown ? `${score}, and ${unknown.name} is unknown` : score;
  if (total === -Infinity) return { words, tone: 'bad' };
  if (total === null || unknown) return { words, tone: 'warning' };
  return { words: `${score}, and no guardrail is violated`, tone: 'good' };
}
