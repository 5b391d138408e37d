import { PLAIN_CASE, type Case } from '../config/cases.js';
import { readFacts } from '../facts/kinds.js';
import { suppliedFact } from '../facts/supplied.js';
import { batchesOf, type SeedOptions } from '../gate/batches.js';
import { measurementsOf } from '../gate/case-state.js';
import type { LoopOptions } from '../gate/compare.js';
import type { Side } from '../gate/evidence.js';
import { decideAll, scenarioOptions } from '../gate/gate.js';
import { decideScenario, type ScenarioDecision } from '../gate/scenario.js';
import { clausesOf, factsOf } from '../result/judge.js';
import { reliabilityOf } from '../result/reliability.js';
import { caseResultsOf, seedsOf, sideResultOf } from '../result/side.js';
import type { CaseResult, Clause, FactResult, Reliability, Verdict } from '../result/types.js';
import { warningsOf } from '../score/idle-rules.js';
import { IN_CODE, isList, isPlain, requireCall } from './arguments.js';
import { RunResult } from './run-result.js';
import { Scorer, type Score } from './scorer.js';

/** What no log holds: a boolean, or a word such as "success". Null, undefined and "skipped" are unknown. */
export type Facts = Record<string, boolean | string | null | undefined>;

export interface GateOptions {
  /** The facts that must be supplied. One that is supplied gates even if it is not listed. */
  facts?: readonly string[];
  requireImprovement?: boolean;
}

export interface Submission {
  base: RunResult;
  /** A second run of the base. Without it you vouch that the base reproduces, but a base with a fault blocks. */
  baseRerun?: RunResult;
  head: RunResult;
  /** A second, independent run of the change. Without it, only a run that agrees with the base's is kept. */
  rerun?: RunResult;
  facts?: Facts;
}

export interface RunRequest {
  /** Its `values` are by name, with `seed` if there is one. */
  case: Case;
  side: 'base' | 'head';
  /** 1, or more where a run is made again to see that it reproduces. */
  repeat: number;
}

/** Makes a new run each time, which is closed once it has been judged. Null: it wrote no log. */
export type Simulation = (request: RunRequest) => RunResult | null;

export interface Judgement {
  verdict: Verdict;
  /** Every clause, those that decide the verdict first. */
  clauses: Clause[];
  facts: FactResult[];
  base: Score;
  head: Score;
  /** The change's total less the base's; null if they cannot be compared. */
  improvement: number | null;
  /** Of the improvement, and how many seeds it took. Both are null without seeds. */
  interval: readonly [number, number] | null;
  seeds: number | null;
  /** Empty without cases or seeds. */
  cases: CaseResult[];
  /** How often each side fails: for `orElse`, for each share, and for every other way in which a case failed. */
  reliability: Reliability[];
}

const NOT_RUN = {
  objective: { status: 'unknown', reason: 'it was not run' } as const,
  metric: null,
  total: null,
  breakdown: [],
  guardrails: [],
};

const NO_RUN = { kind: 'no-log', reason: 'the simulation gave no run' } as const;

/** Says keep, revert or blocked of a run, against a base. */
export class Gate {
  constructor(
    private readonly scorer: Scorer,
    private readonly options: GateOptions = {},
  ) {
    requireCall(
      scorer instanceof Scorer && isGateOptions(options),
      "new Gate(scorer, { facts: ['tests'], requireImprovement })",
    );
  }

  judge(submission: Submission): Judgement {
    requireCall(
      arguments.length === 1 && isSubmission(submission),
      'judge({ base, head, rerun, facts: { tests: true } }), with runs from RunResult.fromLog',
    );
    this.scorer.requireOneCase('check(simulation)');
    return judgeRuns(this.scorer, submission, this.options).judgement;
  }

  /** Calls `simulate` for each run that the verdict needs, of either side, as `simgate check` would run the command. */
  check(simulate: Simulation, more: { facts?: Facts } = {}): Judgement {
    requireCall(
      typeof simulate === 'function' && isPlain(more, ['facts']) && isPlain(more.facts ?? {}),
      'check(({ side, case }) => RunResult.fromLog(...), { facts: { tests: true } })',
    );
    return judgeSimulation(this.scorer, simulate, more.facts ?? {}, { ...this.options, hasBase: true }).judgement;
  }
}

/** @internal */
export interface JudgedRuns {
  judgement: Judgement;
  /** With a milestone only if the whole verdict earns it. */
  scenario: ScenarioDecision;
}

type JudgingOptions = GateOptions & { loop?: LoopOptions };
type SimulationOptions = JudgingOptions & { hasBase: boolean; seeds?: SeedOptions };

/** @internal */
export function judgeSimulation(
  scorer: Scorer,
  simulate: Simulation,
  facts: Facts,
  options: SimulationOptions,
): JudgedRuns {
  const { warnings, ...scenario } = decideBySimulating(scorer, simulate, options);
  const scoreOf = (name: Side): Score => {
    const side = sideResultOf(scenario.sides?.[name], scorer.scenario) ?? NOT_RUN;
    return scorer.scoreOf({ ...side, warnings, status: statusOf(side) });
  };
  return judgedOf(scenario, { base: scoreOf('base'), head: scoreOf('head') }, facts, options);
}

function statusOf({ total, guardrails }: Pick<Score, 'total' | 'guardrails'>): Score['status'] {
  if (total === -Infinity) return 'violated';
  return total === null || guardrails.some(({ status }) => status === 'unknown') ? 'unknown' : 'scored';
}

/** Makes the runs that the gate asks for, by calling the user's function. */
function decideBySimulating(
  scorer: Scorer,
  simulate: Simulation,
  { hasBase, seeds, ...given }: SimulationOptions,
): ScenarioDecision & { warnings: string[] } {
  const rules = hasBase ? scorer.rules() : { ...scorer.rules(), base: null };
  const recorded = scorer.record();
  const runSet = recorded.runSetOf(rules);
  const options = scenarioOptions(rules, given, null);
  const now = (): number => performance.now() / 1000;
  const made = new Set<RunResult>();
  try {
    for (const batch of batchesOf([{ rules, runSet }], { optionsFor: () => options, seeds, now })) {
      for (const run of batch.runs) {
        const log = simulate({ side: run.side, repeat: run.repeat, case: structuredClone(run.case) });
        // A run that is handed in twice would reproduce itself, or stand for a case that it is not.
        requireCall(
          log === null || (log instanceof RunResult && !made.has(log)),
          'a function that returns a new RunResult each time, and is not async',
        );
        if (log) made.add(log);
        const finished = log ? ({ kind: 'log', log } as const) : NO_RUN;
        if (batch.isEnough(run, recorded.add(rules, run, finished))) break;
      }
    }
    const warnings = warningsOf(rules.strict, measurementsOf(runSet.cases.flatMap((it) => it.runs)));
    return { ...decideScenario(rules, runSet, options), warnings };
  } finally {
    for (const run of made) run.close();
  }
}

/** @internal Hands the runs to the one gate. */
export function judgeRuns(
  scorer: Scorer,
  { base, baseRerun, head, rerun, facts = {} }: Submission,
  options: JudgingOptions,
): JudgedRuns {
  const scores = { base: scorer.score(base), head: scorer.score(head, base) };
  const rules = scorer.rules();
  const recorded = scorer.record();
  const sides = { base: [base, baseRerun], head: [head, rerun] };
  for (const side of ['base', 'head'] as const) {
    for (const [index, log] of [...new Set(sides[side])].entries()) {
      if (log) recorded.add(rules, { side, case: PLAIN_CASE, repeat: index + 1 }, { kind: 'log', log });
    }
  }
  const asked = { baseProblem: null, loop: options.loop, trustsBase: true };
  const scenario = decideScenario(rules, recorded.runSetOf(rules), asked);
  return judgedOf(scenario, scores, facts, options);
}

function judgedOf(
  scenario: ScenarioDecision,
  scores: Pick<Judgement, 'base' | 'head'>,
  facts: Facts,
  options: JudgingOptions,
): JudgedRuns {
  const words = [...(options.facts ?? []).map((name) => [name, null] as const), ...Object.entries(facts)];
  const supplied = Array.from(new Map(words), ([name, value]) => suppliedFact(name, String(value ?? '')));
  const decision = decideAll([scenario], readFacts([], { supplied, commands: [], lookups: [] }), options);
  const { comparison, sides } = scenario;
  const judgement = {
    verdict: decision.verdict,
    clauses: clausesOf(decision, IN_CODE),
    facts: factsOf(decision),
    ...scores,
    improvement: comparison?.improvement ?? null,
    interval: comparison?.sample?.interval ?? null,
    seeds: seedsOf(sides),
    cases: caseResultsOf(sides),
    reliability: reliabilityOf(sides),
  };
  return { judgement, scenario: decision.scenarios[0] ?? scenario };
}

export function isGateOptions(options: GateOptions): boolean {
  return isPlain(options, ['facts', 'requireImprovement']) && isList(options.facts ?? []);
}

export function isSubmission(submission: Submission): boolean {
  if (!isPlain(submission, ['base', 'baseRerun', 'head', 'rerun', 'facts'])) return false;
  const { base, baseRerun = base, head, rerun = head, facts = {} } = submission;
  return [base, baseRerun, head, rerun].every((run) => run instanceof RunResult) && isPlain(facts);
}
