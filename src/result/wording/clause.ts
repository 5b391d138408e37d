// The one place that turns a finding into words: a table for each kind of clause, with an entry for each code.
import type { Code, Finding } from '../../gate/findings.js';
import type { Clause } from '../types.js';
import { adviceToCarry } from './carry.js';
import { FACTS } from './facts.js';
import { RULES } from './rules.js';
import { GUARDRAILS, REPRODUCTION } from './runs.js';
import { SCORE } from './score.js';
import type { Context, ScenarioContext, Wording, Words } from './types.js';

const TABLES = { rules: RULES, facts: FACTS, guardrails: GUARDRAILS, reproduction: REPRODUCTION, score: SCORE };
const WORDING: Wording = { ...RULES, ...FACTS, ...GUARDRAILS, ...REPRODUCTION, ...SCORE };

export function clauseOf(finding: Finding, context: Context): Clause {
  const { code, verdict, scenario = null } = finding;
  const written = context.config?.scenarios.find(({ name }) => name === scenario);
  const lineOf: ScenarioContext['lineOf'] = (key, guardrail) =>
    written
      ? (written.guardrails.find(({ name }) => name === guardrail)?.line ?? written.lines[key] ?? written.line)
      : null;
  const own = { ...context, name: scenario ?? '', unit: context.scenario?.objective?.unit ?? null, lineOf };
  const { brief, reason: cause, next = null, detail = null, file, line = null, reached = true } = wordsOf(finding, own);
  const reason = [cause, adviceToCarry(finding, context.ignoredFiles)].filter(Boolean).join(' ');
  const kind = (Object.keys(TABLES) as Clause['kind'][]).find((name) => code in TABLES[name])!;
  return { kind, code, scenario, verdict, reached, brief, reason, next, detail, line, ...(file && { file }) };
}

function wordsOf<C extends Code>(finding: Finding<C>, context: ScenarioContext): Words {
  return WORDING[finding.code](finding, context);
}
