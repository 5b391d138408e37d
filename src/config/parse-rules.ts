import { refuseUnlistedValues } from '../metric/case-values.js';
import { parseExpression } from '../metric/parse.js';
import { calls } from '../metric/tree.js';
import type { Expression } from '../metric/types.js';
import { oneNumber, type ExpressionCheck } from '../guardrails/kind.js';
import { KINDS, KIND_NAMES, expressionsOf, kindOf, pairedTestOf, penaltyBoundOf } from '../guardrails/kinds.js';
import { UserError } from '../shared/errors.js';
import type { Entry } from '../yaml/document.js';
import { ANY_GUARDRAIL, GUARDRAIL, OBJECTIVE, kindsWith, sectionOf } from './schema.js';
import { problemAt, valueOf, wrongValue } from '../yaml/section.js';
import { MISSING_TOLERANCE, toleranceOf } from '../shared/tolerance.js';
import type { ConfigProblem, GuardrailRule, ObjectiveRule, Scenario } from './types.js';

export type CaseNames = Pick<Scenario, 'grid' | 'ranges' | 'seeds'>;
export type ScenarioNames = Pick<Scenario, 'signals' | 'derived' | 'zones' | 'reference'> & CaseNames;

/** What a scenario's objective and guardrails are read against. */
interface RuleContext extends ScenarioNames, Pick<Scenario, 'reproduce'> {
  isVolatile: (key: string) => boolean;
  problems: ConfigProblem[];
}

export function readObjective(entry: Entry, context: RuleContext): ObjectiveRule | null {
  const section = sectionOf(entry, OBJECTIVE, 'a mapping such as { minimize: time_when(done) }', context.problems);
  const { reproduce } = context;
  const options = {
    unit: section.get('unit')?.trim() || null,
    tolerance: lacksTolerance(section, context)
      ? MISSING_TOLERANCE
      : toleranceOf(section.get('tolerance') ?? (reproduce.kind === 'noisy' ? reproduce.within : 0)),
    milestone: section.get('milestone') ?? null,
    over: section.get('over') ?? 'mean',
    orElse: section.get('or-else') ?? null,
    limit: section.get('limit') ?? null,
  };
  const direction = section.oneOf(['minimize', 'maximize']);
  const expression = direction && readExpression(section.entry(direction), context, oneNumber);
  if (!direction || !expression) return null;
  refuseBase(section.entry(direction)!, expression, 'the objective', context);
  refuseVolatile(section.entry(direction)!, expression, 'the objective', context);
  return { direction, expression, ...options };
}

export function readGuardrail(entry: Entry, context: RuleContext): GuardrailRule | null {
  const section = sectionOf(entry, GUARDRAIL, 'a mapping such as { bound: height, max: 30 }', context.problems);
  const kind = section.oneOf(KIND_NAMES);
  if (!kind) return null;
  for (const key of Object.keys(section.lines)) {
    if (Object.hasOwn(KINDS, key) || kindsWith(key).includes(kind)) continue;
    section.refuse(key, `${key} goes with ${kindsWith(key).join(' or ')}, not with ${kind}.`);
  }
  for (const [keys, message] of KINDS[kind].needs ?? []) section.need(keys, message);
  const own = kindOf({ kind }).read(section, (key, misfit) => readExpression(section.entry(key), context, misfit));
  const share = readShare(section.entry('share'), context.problems);
  if (!own) return null;
  const rule = { ...own, name: entry.name, line: entry.line, kind, share } as GuardrailRule;
  const soft = penaltyBoundOf(rule);
  if (soft?.penalty) refuseVolatile(entry, soft.expression, 'a penalty', context);
  const isPaired = pairedTestOf(rule) !== null;
  if (soft || isPaired) refuseBase(entry, expressionsOf(rule)[0]!, soft ? 'a penalty' : kind, context);
  if (share !== null && (soft || isPaired)) {
    const why = soft ? 'a penalty, which is charged in every case' : `${kind}, which compares the cases in pairs`;
    section.refuse('share', `share does not go with ${why}. Remove one of them.`);
  }
  return isPaired && lacksTolerance(section, context)
    ? ({ ...rule, tolerance: MISSING_TOLERANCE } as GuardrailRule)
    : rule;
}

/** What stops a check, but not `run` or `calibrate`. */
export function missingTolerances({
  writtenName: name,
  objective,
  guardrails,
  lines,
  line,
}: Scenario): ConfigProblem[] {
  const rules = [
    { key: 'objective', line: lines.objective ?? line, tolerance: objective?.tolerance },
    ...guardrails.map((rule) => ({
      key: `guardrails.${rule.name}`,
      line: rule.line,
      tolerance: pairedTestOf(rule)?.tolerance,
    })),
  ];
  const advice = 'With seeds it needs a tolerance, such as 1%. Run simgate calibrate to choose one.';
  return rules.flatMap(({ key, line, tolerance }) =>
    tolerance?.missing ? { line, message: `scenarios.${name}.${key}: ${advice}` } : [],
  );
}

function lacksTolerance({ lines }: { lines: Record<string, number> }, { seeds }: RuleContext): boolean {
  return seeds !== null && lines.tolerance === undefined;
}

function readShare(entry: Entry | undefined, problems: ConfigProblem[]): number | null {
  const written = entry && valueOf(entry, ANY_GUARDRAIL.share, problems);
  if (!entry || written === undefined) return null;
  const share = typeof written === 'number' ? written : Number(`${parseFloat(written).toFixed(10)}e-2`);
  if (share === 0 || share > 1) problems.push(wrongValue(entry, 'above 0% and at most 100%'));
  // To hold in 100 % of the cases is to hold in every case.
  return share === 1 ? null : share;
}

export function readExpression(
  entry: Entry | undefined,
  { signals, problems, ...scope }: ScenarioNames & Pick<RuleContext, 'problems'>,
  misfit?: ExpressionCheck,
): Expression | null {
  if (!entry) return null;
  // `always: true` and `bound: 30` would parse, and check nothing.
  if (entry.spelling !== null) problems.push(wrongValue(entry, 'an expression that reads the log'));
  const source = valueOf(entry, OBJECTIVE.minimize, problems);
  if (source === undefined || entry.spelling !== null) return null;
  try {
    const expression = parseExpression(source.trim(), signals, scope);
    const fix = `Write a signal's name without quotes, or key("...") for a log key.`;
    const why =
      expression.type === 'string' ? `${expression.source} is only text. ${fix}` : misfit?.(expression, entry.name);
    if (why) throw new UserError(why);
    refuseUnlistedValues(expression.tree, scope.grid);
    return expression;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push(problemAt(entry, error.message));
    return null;
  }
}

function refuseBase(entry: Entry, { tree }: Expression, fed: string, { problems }: RuleContext): void {
  if (!calls(tree, 'base')) return;
  problems.push(
    problemAt(entry, `base() cannot feed ${fed}, which is worked out for the base too. Use it in a hard bound.`),
  );
}

function refuseVolatile(entry: Entry, { keys }: Expression, fed: string, context: RuleContext): void {
  const key = context.reproduce.kind === 'exact' ? keys.find(context.isVolatile) : undefined;
  if (key === undefined) return;
  const message =
    `${key} is volatile: it differs between equal runs, so it cannot feed ${fed} under reproduce: exact. ` +
    'Give it a bound without a penalty, or set reproduce: { runs, within }, or sampled with seeds.';
  context.problems.push(problemAt(entry, message));
}
