import { PLAIN_CASE, hasCases } from '../config/cases.js';
import { toleranceOf } from '../shared/tolerance.js';
import type { CaseValue, Scenario } from '../config/types.js';
import { decideAll } from '../gate/gate.js';
import type { ScenarioRules } from '../gate/rules.js';
import { seriesOf } from '../gate/series.js';
import { decideScenario } from '../gate/scenario.js';
import { RecordedRuns } from '../replay/recorded-runs.js';
import { objectionsIn } from '../result/iteration.js';
import { clausesOf } from '../result/judge.js';
import { pairedTestOf } from '../guardrails/kinds.js';
import { needsBaseLog } from '../score/measure.js';
import { scoreRun, tally, withLimit } from '../score/scorer.js';
import type { Baseline, GuardrailResult, Measurement, ObjectiveResult, RunScore } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { entryOf } from '../shared/maps.js';
import { isList, isPlain, requireCall, IN_CODE, scenarioOf } from './arguments.js';
import { Guardrail, type GuardrailFunction } from './guardrail.js';
import { Objective, readingOf } from './objective.js';
import { RunResult } from './run-result.js';

/** These mean what their namesakes in simgate.yml mean. */
export interface ScorerOptions {
  allowNonFinite?: string[];
  allowTruncated?: boolean;
  volatile?: string[];
  /** For a noisy simulation: two runs reproduce if their totals are this close. By default they must agree exactly. */
  within?: number;
  /** Lists of values by name. Every combination is a grid point. From a range, each seed draws one value. */
  cases?: Record<string, readonly CaseValue[] | { from: number; to: number }>;
  seeds?: number;
  maxSeeds?: number;
  /** 'sampled' is for a simulation that no seed pins down. */
  reproduce?: 'exact' | 'sampled';
}

const OPTIONS: (keyof ScorerOptions)[] = [
  'allowNonFinite',
  'allowTruncated',
  'volatile',
  'within',
  'cases',
  'seeds',
  'maxSeeds',
  'reproduce',
];

const NO_BASE = {};

type MeasuredRunResult = ReturnType<RunResult['measure']>;

/** One run, or all the cases of one side, scored. */
export class Score implements RunScore {
  /** 'violated' outranks 'unknown'. Only 'scored' can pass a gate. */
  readonly status: RunScore['status'];
  readonly objective: ObjectiveResult;
  /** The objective in its own units and sign; null if it has no value or a guardrail is violated. */
  readonly metric: number | null;
  /** Bigger is better. -Infinity if a guardrail is violated; null if it cannot be worked out. */
  readonly total: number | null;
  /** The terms of the total: the objective, then each penalty as a negative number. */
  readonly breakdown: { name: string; points: number }[];
  readonly guardrails: GuardrailResult[];
  /** Rules that may check nothing. */
  readonly warnings: string[];

  /** @internal */
  constructor(
    score: RunScore,
    private readonly series: string,
  ) {
    ({ status: this.status, objective: this.objective, metric: this.metric, total: this.total } = score);
    ({ breakdown: this.breakdown, guardrails: this.guardrails, warnings: this.warnings } = score);
  }

  /** The guardrails that could not be checked. None of them passes. */
  unknowns(): GuardrailResult[] {
    return this.guardrails.filter(({ status }) => status === 'unknown');
  }

  violations(): GuardrailResult[] {
    return this.guardrails.filter(({ status }) => status === 'violated');
  }

  /** Whether both are of one scenario, one objective and the same penalties. */
  isComparableTo(other: Score): boolean {
    return this.series === other.series;
  }
}

/** An objective and its guardrails: the rules of one scenario. */
export class Scorer {
  /** @internal */
  readonly scenario: Scenario;
  private readonly functions: Guardrail[];
  /** By the run, and then by the base's run that it was measured against. */
  private readonly measurements = new WeakMap<RunResult, WeakMap<object, MeasuredRunResult>>();
  /** What scoring needs of a run besides its measurement: its expected frames, and what the functions said of it. */
  private readonly extras = new WeakMap<
    Measurement['readings'],
    { frames: number | null; answers: GuardrailResult[] }
  >();

  constructor(
    readonly objective: Objective,
    guardrails: readonly (Guardrail | GuardrailFunction)[] = [],
    readonly options: ScorerOptions = {},
  ) {
    requireCall(
      objective instanceof Objective &&
        isList(guardrails) &&
        guardrails.every((each) => each instanceof Guardrail || typeof each === 'function') &&
        isPlain(options, OPTIONS) &&
        (options.within === undefined || options.reproduce === undefined),
      `new Scorer(objective, [guardrail or function, ...], { ${OPTIONS.join(', ')} })`,
    );
    const all = guardrails.map((each, index) =>
      each instanceof Guardrail ? each : new Guardrail(each.name || `guardrail ${index + 1}`, each),
    );
    const { allowNonFinite, allowTruncated, volatile, within, cases, seeds, maxSeeds } = options;
    const reproduce = within === undefined ? options.reproduce : { runs: 2, within };
    const keys = { 'allow-non-finite': allowNonFinite, 'allow-truncated': allowTruncated, volatile, reproduce };
    this.scenario = {
      ...scenarioOf({ ...keys, cases, seeds, 'max-seeds': maxSeeds }),
      objective: objective.hasTolerance ? objective.rule : { ...objective.rule, tolerance: toleranceOf(within) },
      guardrails: all.flatMap(({ rule }) => rule ?? []),
    };
    this.functions = all.filter(({ check }) => check !== null);
    const lacking = objective.hasTolerance
      ? all.find((it) => it.rule && pairedTestOf(it.rule) && !it.hasTolerance)?.name
      : 'the objective';
    if (seeds !== undefined && lacking) throw new UserError(`With seeds, ${lacking} needs a tolerance, such as '1%'.`);
  }

  /** `base` is for the rules that compare with it, and shows a renamed state for what it is. */
  score(run: RunResult, base?: RunResult): Score {
    requireCall(run instanceof RunResult, 'score(run, base?), with runs from RunResult.fromLog');
    const { scenario } = this;
    const baseline = base && { runs: [this.measure(base).measurement], relative: { kind: 'compare' } as const };
    const score = this.scoreMeasured(scenario, this.measure(run, base).measurement, baseline);
    return this.scoreOf(withLimit(scenario, score));
  }

  /** @internal */
  scoreOf(score: RunScore): Score {
    return new Score(score, `${seriesOf({ setup: null, scenario: this.scenario }, '')} ${this.objective.scenario}`);
  }

  /** @internal */
  requireOneCase(instead: string): void {
    if (hasCases(this.scenario)) throw new UserError(`With cases or seeds, one run shows too little. Call ${instead}.`);
  }

  /** Why `rerun` does not reproduce `run`; null if it does. */
  whyNotReproduced(run: RunResult, rerun: RunResult): string | null {
    this.requireOneCase('gate.check(simulation)');
    if (run === rerun) return 'A run cannot reproduce itself; replay the scenario again.';
    const rules = { ...this.rules(), base: null };
    const recorded = this.record();
    [run, rerun].forEach((log, index) =>
      recorded.add(rules, { side: 'head', case: PLAIN_CASE, repeat: index + 1 }, { kind: 'log', log }),
    );
    const decision = decideAll([decideScenario(rules, recorded.runSetOf(rules), { baseProblem: null })], [], {});
    return objectionsIn(clausesOf(decision, IN_CODE)) || null;
  }

  /** @internal The same rules on both sides, as the gate takes them. */
  rules(): ScenarioRules {
    const { scenario } = this;
    const side = { setup: null, scenario };
    const scoreRun = this.scoreMeasured.bind(this);
    return {
      name: this.objective.scenario,
      head: side,
      base: side,
      written: null,
      strict: scenario,
      incomparable: null,
      caseFiles: [],
      isRebaselined: false,
      scoreRun,
    };
  }

  /** @internal */
  record(): RecordedRuns<RunResult> {
    return new RecordedRuns({
      measure: (run, base) => this.measure(run, base),
      compare: (a, b, { volatile }) => (a === b ? undefined : a.divergenceFrom(b, volatile)),
    });
  }

  private scoreMeasured(scenario: Scenario, measurement: Measurement, baseline?: Baseline): RunScore {
    const { frames, answers } = this.extras.get(measurement.readings)!;
    const score = scoreRun({ ...scenario, frames }, measurement, baseline);
    return { ...tally(scenario, score.objective, [...score.guardrails, ...answers]), warnings: score.warnings };
  }

  private measure(run: RunResult, given?: RunResult): MeasuredRunResult {
    const base = needsBaseLog(this.scenario) ? given : undefined;
    const known = entryOf(this.measurements, run, () => new WeakMap<object, MeasuredRunResult>());
    return entryOf(known, base ?? NO_BASE, () => this.measureAnew(run, base));
  }

  private measureAnew(run: RunResult, base?: RunResult): MeasuredRunResult {
    const { scenario, objective } = this;
    const measured = run.measure(objective.compute ? { ...scenario, objective: null } : scenario, base);
    const { readings } = measured.measurement;
    if (objective.compute)
      readings.push({ expression: objective.rule.expression.canonical, reading: readingOf(objective.compute, run) });
    this.extras.set(readings, { frames: run.expectedFrames, answers: this.functions.map((it) => it.evaluate(run)) });
    return measured;
  }
}
