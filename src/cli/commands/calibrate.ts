import path from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Config, Scenario } from '../../config/types.js';
import { shareToAsk } from '../../gate/seeds/shares.js';
import { ignoringSeeds } from '../../gate/ties.js';
import { casesOnDisk, withFilesOnDisk } from '../../replay/find-case.js';
import { areAlike, runScenarios, type CaseRun, type OneSideOptions } from '../../replay/one-side.js';
import { calibrationReportOf, type CalibratedScenario } from '../../report/calibration.js';
import { terminalOf } from '../../report/terminal.js';
import { sentence } from '../../result/wording/phrases.js';
import { calibrate } from '../../score/calibration.js';
import { scoreOfOneCase } from '../../score/one-case.js';
import { CAUSE_RISK, failuresOf } from '../../score/why.js';
import { interruptSignal } from '../../shared/errors.js';
import { wholeNumber } from '../flags.js';
import { EXIT_CODES, print, printJson, progress, terminalStyle } from '../output.js';

interface CalibrateFlags {
  config: string;
  scenario?: string;
  seeds?: number;
  rarity?: number;
  jobs?: number;
  json?: boolean;
}

interface TimedRuns {
  scenario: Scenario;
  runs: CaseRun[];
  seconds: number;
}

const RARITIES = [10, 20, 100, 1000];
/** A scenario without seeds is run again this often, to see whether it varies. */
const DEFAULT_RUNS = 5;

const NOT_RUN = { problem: 'it was not run, since another command failed', output: '' };

const EPILOGUE = `
Examples:
  simgate calibrate                 the spread over the scenario's own seeds
  simgate calibrate --seeds 200     a better estimate, and rarer faults
  simgate calibrate --rarity 50     the seeds that it takes to see a fault of 1 run in 50

Exit codes: 0 measured, 3 a run left no log or its objective is unknown, 2 a wrong call or a bad config.`;

export function register(program: Command): void {
  program
    .command('calibrate')
    .description('measure how much the robot varies and how often it fails, to choose a tolerance and a share')
    .option('--scenario <name>', 'measure only this scenario')
    .option('--seeds <n>', "how many seeds to run (default: the scenario's seeds)", wholeNumber(2, 10_000))
    .option('--rarity <n>', 'also say how many seeds show a fault of 1 run in N', wholeNumber(2))
    .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", wholeNumber(1))
    .option('--config <file>', 'the config', DEFAULT_CONFIG)
    .option('--json', 'print one JSON document')
    .addHelpText('after', EPILOGUE)
    .action(measure);
}

async function measure(flags: CalibrateFlags): Promise<void> {
  const folder = path.resolve(path.dirname(flags.config));
  const config = withFilesOnDisk(loadConfig(flags.config), folder);
  const options = { folder, progress, jobs: flags.jobs, signal: interruptSignal() };
  const rarities = [...new Set([...RARITIES, flags.rarity ?? []].flat())].sort((a, b) => a - b);
  const scenarios = pickScenarios(config, flags.scenario === undefined ? [] : [flags.scenario]);
  const all = await runAll(config, scenarios, flags.seeds, options);
  const alike = all.filter(({ runs }) => areAlike(runs.filter((it) => it.kind === 'scored'))).map((it) => it.scenario);
  const ignoring = ignoringSeeds(config.scenarios, alike);

  const found: object[] = [];
  for (const timed of all) {
    const { scenario, runs } = timed;
    const lacking = runs.length === 0 ? NOT_RUN : runs.map(whyUnusable).find((it) => it !== null);
    if (lacking) {
      progress(`${scenario.name} cannot be calibrated: ${sentence(lacking.problem)}\n${lacking.output}`.trim());
      found.push({ scenario: scenario.name, problem: lacking.problem });
      process.exitCode = EXIT_CODES.blocked;
      continue;
    }
    const sameness = { runsAreAlike: alike.includes(scenario), ignoresSeeds: ignoring.includes(scenario) };
    const result = { ...calibrationOf(timed, rarities, CAUSE_RISK / all.length), ...sameness };
    found.push(result);
    if (!flags.json) print(terminalOf(calibrationReportOf(scenario, result), terminalStyle()));
  }
  if (flags.json) printJson({ scenarios: found });
}

/** Scenarios with seeds run together, so that those of one command share its start. The others are run several times. */
async function runAll(
  { setup }: Config,
  scenarios: Scenario[],
  count: number | undefined,
  options: OneSideOptions,
): Promise<TimedRuns[]> {
  const timed = new Map<Scenario, TimedRuns>();
  for (const hasSeeds of [true, false]) {
    const group = scenarios.filter(({ seeds }) => (seeds !== null) === hasSeeds);
    if (group.length === 0) continue;
    const wanted = group.map((scenario) => {
      const seeds = Array.from({ length: count ?? scenario.seeds ?? 0 }, (_, index) => index + 1);
      return { scenario, cases: casesOnDisk(scenario, options.folder, hasSeeds ? seeds : null) };
    });
    const repeats = hasSeeds ? 1 : (count ?? DEFAULT_RUNS);
    const { runs, seconds } = await runScenarios(setup, wanted, { ...options, repeats });
    const secondsPerRun = seconds / [...runs.values()].flat().length;
    for (const [scenario, own] of runs)
      timed.set(scenario, { scenario, runs: own, seconds: secondsPerRun * own.length });
  }
  return scenarios.map((scenario) => timed.get(scenario) ?? { scenario, runs: [], seconds: 0 });
}

function calibrationOf(
  { scenario, runs, seconds }: TimedRuns,
  rarities: number[],
  causeRisk: number,
): Omit<CalibratedScenario, 'runsAreAlike' | 'ignoresSeeds'> {
  const scored = runs.filter((it) => it.kind === 'scored');
  const points = new Set(scored.map((it) => it.case.point)).size;
  // Without seeds, each round of runs stands for a seed.
  const cases = scored.map((it, index) => ({
    case: { ...it.case, seed: it.case.seed ?? Math.floor(index / points) },
    score: scoreOfOneCase(scenario, it.score),
  }));
  const calibration = calibrate(scenario, cases, seconds, rarities);
  const guardrails = calibration.guardrails.map((guardrail, index) => {
    const { share, failing } = guardrail;
    if (scenario.seeds === null || index >= scenario.guardrails.length || failing.length === 0) return guardrail;
    const asked = Math.round(failing.length / (1 - share));
    // The cases of one seed share their luck, so only the seeds count as independent.
    const seeds = Math.min(calibration.seeds, asked);
    const failed = Math.ceil((failing.length * seeds) / asked);
    return { ...guardrail, shareToAsk: shareToAsk({ failed, cases: seeds }) ?? undefined };
  });
  return { ...calibration, guardrails, failures: failuresOf(scenario, scored, causeRisk) };
}

function whyUnusable(run: CaseRun): { problem: string; output: string } | null {
  const place = run.case.id && `in the case ${run.case.id}, `;
  if (run.kind === 'problem') return { problem: (run.isOfAll ? '' : place) + run.problem, output: run.output };
  const { objective } = run.score;
  return objective.status === 'unknown'
    ? { problem: `${place}the objective is unknown: ${objective.reason}`, output: '' }
    : null;
}
