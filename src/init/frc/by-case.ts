// Each auto ends somewhere else, so a guardrail for all of them has a line for each.
import { MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH } from '../../metric/parse.js';
import { guardrailOf, minus, type JobCheck } from '../job-checks.js';
import type { ProposedGuardrail } from '../limits.js';
import { ALLIANCES } from './trial.js';

export interface CaseChecks {
  auto: string;
  alliance: string;
  checks: JobCheck[];
}

/** A check, and the cases that it is for. */
interface CheckLine {
  conditions: string[];
  check: JobCheck;
}

/** Half of what an expression may be, so that a team can add lines. */
const MOST_CHARACTERS = MAX_EXPRESSION_LENGTH / 2;
const MOST_LINES = MAX_EXPRESSION_DEPTH / 2;

export function guardrailsByCase(cases: CaseChecks[]): ProposedGuardrail[] {
  const names = new Set(cases.flatMap(({ checks }) => checks.map(({ name }) => name)));
  return [...names].flatMap((name) => {
    const lines = linesOf(name, cases);
    const [first] = lines;
    if (first?.conditions.length === 0) return guardrailOf(first.check);
    if (first && isSameDistance(lines, cases))
      return guardrailOf({ ...first.check, max: Math.max(...lines.map(({ check }) => check.max ?? 0)) });
    // Only limits of one kind can share a guardrail.
    const kinds = [...new Set(lines.map(({ check }) => kindOf(check)))];
    return kinds
      .flatMap((kind) => inParts(lines.filter(({ check }) => kindOf(check) === kind)))
      .map((part, index) => tableOf(index === 0 ? name : `${name}-part${index + 1}`, part));
  });
}

/** Whether every case has this distance, which then needs no lines. */
function isSameDistance(lines: CheckLine[], cases: CaseChecks[]): boolean {
  const check = lines[0]?.check;
  if (!check?.isDistance) return false;
  return cases.every(({ checks }) => checks.some(({ expression }) => expression === check.expression));
}

/** An auto that does the same on both alliances has one line. */
function linesOf(name: string, cases: CaseChecks[]): CheckLine[] {
  return [...new Set(cases.map(({ auto }) => auto))].flatMap((auto) => {
    const isAuto = auto === '' ? [] : [`case("auto") == ${JSON.stringify(auto)}`];
    const found = cases
      .filter((each) => each.auto === auto)
      .flatMap(({ alliance, checks }) =>
        checks.filter((check) => check.name === name).map((check) => ({ alliance, check })),
      );
    const isAlike = new Set(found.map(({ check }) => JSON.stringify(guardrailOf(check).rule))).size === 1;
    if (isAlike && found.length === ALLIANCES.length)
      return found.slice(0, 1).map(({ check }) => ({ conditions: isAuto, check }));
    return found.map(({ alliance, check }) => ({
      conditions: [...isAuto, `case("alliance") == "${alliance}"`],
      check,
    }));
  });
}

function kindOf({ min, max }: JobCheck): 'at-most' | 'at-least' | 'between' {
  if (min === undefined) return 'at-most';
  return max === undefined ? 'at-least' : 'between';
}

function inParts(lines: CheckLine[]): CheckLine[][] {
  const parts: CheckLine[][] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    const fits = last && last.length < MOST_LINES && [...last, line].map(textOf).join().length <= MOST_CHARACTERS;
    if (fits) last.push(line);
    else parts.push([line]);
  }
  return parts;
}

/** Each line gives how far its case is off, so 0 holds. So does an auto without a line. */
function tableOf(name: string, lines: CheckLine[]): ProposedGuardrail {
  const bound = [...lines.map(textOf), `0${')'.repeat(lines.length)}`].join('\n');
  const margin = Math.max(...lines.map(({ check }) => aimOf(check).margin));
  const isAtLeast = lines.every(({ check }) => kindOf(check) === 'at-least');
  if (isAtLeast) return { name, rule: { bound, min: 0 }, why: 'at least as in the log' };
  const why = lines.find(({ check }) => check.isDistance)?.check.why ?? 'how far it is from the log';
  return { name, rule: { bound, max: margin }, why };
}

function textOf({ conditions, check }: CheckLine): string {
  const off = minus(check.expression, aimOf(check).aim);
  return `if(${conditions.join(' && ')}, ${kindOf(check) === 'between' ? `abs(${off})` : off},`;
}

/** The value that a check wants, and how far from it the run may be. */
function aimOf({ min, max, isDistance }: JobCheck): { aim: number; margin: number } {
  if (isDistance) return { aim: 0, margin: max ?? 0 };
  if (min === undefined || max === undefined) return { aim: min ?? max ?? 0, margin: 0 };
  const tidy = (value: number): number => Number(value.toPrecision(12));
  return { aim: tidy((min + max) / 2), margin: tidy((max - min) / 2) };
}
