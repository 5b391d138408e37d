import { PLAIN_CASE } from '../config/cases.js';
import { toleranceOf } from '../config/tolerance.js';
import type { Scenario } from '../config/types.js';
import { decideAll } from '../gate/gate.js';
import { seriesOf, type ScenarioRules } from '../gate/rules.js';
import { decideScenario } from '../gate/scenario.js';
import { RecordedRuns } from '../replay/recorded-runs.js';
import { objectionsIn } from '../result/iteration.js';
import { clausesOf } from '../result/judge.js';
import { keysOf, measureRun } from '../score/measure.js';
import { scoreRun, tally } from '../score/scorer.js';
import type { Baseline, GuardrailResult, Measurement, ObjectiveResult, Score as Scored } from '../score/types.js';
import { isList, isPlain, requireCall, IN_CODE, scenarioOf } from './arguments.js';
import { Guardrail, type GuardrailFunction } from './guardrail.js';
import { Objective } from './objective.js';
import { RunResult } from './run-result.js';

/** These mean what their namesakes in simgate.yml mean. */
export interface ScorerOptions {
  allowNonFinite?: string[];
  allowTruncated?: boolean;
  volatile?: string[];
  /** For a noisy simulation: two runs reproduce if their totals are this close. By default they must agree exactly. */
  within?: number;
}

const OPTIONS: (keyof ScorerOptions)[] = ['allowNonFinite', 'allowTruncated', 'volatile', 'within'];

/** One run, scored. */
export class Score implements Scored {
  /** 'violated' outranks 'unknown'. Only 'scored' can pass a gate. */
  readonly status: Scored['status'];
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
    score: Scored,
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
  private readonly scenario: Scenario;
  private readonly functions: Guardrail[];
  private readonly measurements = new WeakMap<RunResult, Measurement>();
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
        isPlain(options, OPTIONS),
      `new Scorer(objective, [guardrail or function, ...], { ${OPTIONS.join(', ')} })`,
    );
    const all = guardrails.map((each, index) =>
      each instanceof Guardrail ? each : new Guardrail(each.name || `guardrail ${index + 1}`, each),
    );
    const { allowNonFinite, allowTruncated, volatile, within } = options;
    const reproduce = within === undefined ? 'exact' : { runs: 2, within };
    const keys = { 'allow-non-finite': allowNonFinite, 'allow-truncated': allowTruncated, volatile, reproduce };
    this.scenario = {
      ...scenarioOf(keys),
      objective: objective.hasTolerance ? objective.rule : { ...objective.rule, tolerance: toleranceOf(within) },
      guardrails: all.flatMap(({ rule }) => rule ?? []),
    };
    this.functions = all.filter(({ check }) => check !== null);
  }

  /** `base` is what `no-higher` and `no-lower` compare with, and shows a renamed state for what it is. */
  score(run: RunResult, base?: RunResult): Score {
    requireCall(run instanceof RunResult, 'score(run, base?), with runs from RunResult.fromLog');
    const baseline = base && { runs: [this.measure(base)], relative: { kind: 'compare' } as const };
    const series = `${seriesOf({ setup: null, scenario: this.scenario }, '')} ${this.objective.scenario}`;
    return new Score(this.scoreMeasured(this.scenario, this.measure(run), baseline), series);
  }

  /** Why `rerun` does not reproduce `run`; null if it does. */
  whyNotReproduced(run: RunResult, rerun: RunResult): string | null {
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
      accepted: false,
      scoreRun,
    };
  }

  /** @internal */
  record(): RecordedRuns<RunResult> {
    return new RecordedRuns({
      measure: (run) => ({ measurement: this.measure(run) }),
      compare: (a, b, { volatile }) => (a === b ? undefined : a.divergenceFrom(b, volatile)),
    });
  }

  private scoreMeasured(scenario: Scenario, measurement: Measurement, baseline?: Baseline): Scored {
    const { frames, answers } = this.extras.get(measurement.readings)!;
    const score = scoreRun({ ...scenario, frames }, measurement, baseline);
    return { ...tally(scenario, score.objective, [...score.guardrails, ...answers]), warnings: score.warnings };
  }

  private measure(run: RunResult): Measurement {
    let measurement = this.measurements.get(run);
    if (!measurement) {
      measurement = measureRun(run.read(keysOf([this.scenario]), true), [this.scenario]);
      const answers = this.functions.map((guardrail) => guardrail.evaluate(run));
      this.extras.set(measurement.readings, { frames: run.expectedFrames, answers });
      this.measurements.set(run, measurement);
    }
    return measurement;
  }
}
