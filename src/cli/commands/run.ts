import path from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { ignoringSeeds } from '../../gate/ties.js';
import { casesOnDisk, casesWithId, withFilesOnDisk, type ScenarioCases } from '../../replay/find-case.js';
import { areAlike, runScenarios, type CaseRun } from '../../replay/one-side.js';
import type { Report } from '../../report/blocks.js';
import { renderRunPage, runReportOf, type ScenarioRun } from '../../report/run.js';
import { terminalOf } from '../../report/terminal.js';
import { sideOfScore } from '../../result/score.js';
import { meanOverSeeds } from '../../result/side.js';
import { mostTellingOf, withoutNumbers } from '../../score/failed-runs.js';
import { numbersOf, scoreOfOneCase } from '../../score/one-case.js';
import { scoreOverCases, type OverallScore } from '../../score/over-cases.js';
import { CAUSE_RISK, failuresOf, timeInStatesOf } from '../../score/why.js';
import { interruptSignal } from '../../shared/errors.js';
import { counted, listed, printable } from '../../shared/words.js';
import { wholeNumber } from '../flags.js';
import { requireOutputFile, writeOutputFile } from '../output-file.js';
import { EXIT_CODES, print, printJson, progress, terminalStyle } from '../output.js';

interface RunFlags {
  config: string;
  scenario?: string;
  case?: string;
  jobs?: number;
  html?: string;
  json?: boolean;
}

type Problem = CaseRun & { kind: 'problem' };

/** What came of one scenario. */
type RunOutput = { exit: number; json: object } & ({ scored: ScenarioRun } | { problem: Report });

const EXITS = { scored: EXIT_CODES.keep, violated: EXIT_CODES.revert, unknown: EXIT_CODES.blocked };

const EPILOGUE = `
Examples:
  simgate run                                    every case of every scenario
  simgate run --scenario auto --case red-seed7   the case that a report names
  simgate run --case red-seed7 --html case.html  the same, with plots

The logs stay where the simulation wrote them. There is no base, so the rules that compare with it hold.
Exit codes: 0 scored, 1 violated, 3 unknown or no log, 2 a wrong call or a bad config.`;

export function register(program: Command): void {
  program
    .command('run')
    .description('run the working tree, score it, and leave the logs')
    .option('--scenario <name>', 'run only this scenario')
    .option('--case <id>', 'run only this case; it may have any seed')
    .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", wholeNumber(1))
    .option('--html <file>', 'also write a page with plots')
    .option('--config <file>', 'the config', DEFAULT_CONFIG)
    .option('--json', 'print one JSON document')
    .addHelpText('after', EPILOGUE)
    .action(run);
}

async function run(flags: RunFlags): Promise<void> {
  const page = flags.html === undefined ? null : ({ flag: '--html', file: flags.html, kind: 'html' } as const);
  if (page) requireOutputFile({ ...page, inputs: [flags.config] });
  const folder = path.resolve(path.dirname(flags.config));
  const config = withFilesOnDisk(loadConfig(flags.config), folder);
  const scenarios = pickScenarios(config, flags.scenario === undefined ? [] : [flags.scenario]);
  const options = { folder, progress, jobs: flags.jobs, signal: interruptSignal() };
  const wanted = flags.case === undefined ? knownCases(scenarios, folder) : casesWithId(scenarios, folder, flags.case);
  const { runs } = await runScenarios(config.setup, wanted, options);
  const alike = [...runs].filter(([, own]) => areAlike(own.filter((it) => it.kind === 'scored')));
  const ignoring = ignoringSeeds(config.scenarios, [...new Map(alike).keys()]);
  const among = { isAlone: flags.case !== undefined, scenarioCount: runs.size, ignoring };
  const outputs = Array.from(runs, ([scenario, own]) => outputOf(scenario, own, among));
  const [only, another] = outputs;
  if (flags.json) printJson(only && !another ? only.json : { scenarios: outputs.map(({ json }) => json) });
  else print(outputs.map((output) => textOf(output, flags.config)).join('\n\n'));
  const exits = outputs.map(({ exit }) => exit);
  process.exitCode = exits.includes(EXITS.violated) ? EXITS.violated : Math.max(...exits);
  if (!page) return;
  const scored = outputs.flatMap((output) => ('scored' in output ? output.scored : []));
  const problems = outputs.flatMap((output) => ('problem' in output ? output.problem : []));
  await writeOutputFile(page, renderRunPage(scored, problems, flags.config, folder));
  progress(`Wrote ${page.file}`);
}

function textOf(output: RunOutput, config: string): string {
  if ('problem' in output) return terminalOf(output.problem, terminalStyle());
  const logs = output.scored.runs.map(({ log }) => path.relative('', log));
  const where = `${logs.length > 1 ? counted(logs.length, 'log') : 'The log'}: ${listed(logs)}`;
  return `${terminalOf(runReportOf(output.scored, config), terminalStyle())}\n\n${printable(where)}`;
}

function knownCases(scenarios: Scenario[], folder: string): ScenarioCases[] {
  return scenarios.map((scenario) => {
    const seeds = scenario.seeds === null ? null : Array.from({ length: scenario.seeds }, (_, index) => index + 1);
    return { scenario, cases: casesOnDisk(scenario, folder, seeds) };
  });
}

/** A case that is run alone must hold every guardrail itself, whatever its share. */
function outputOf(
  scenario: Scenario,
  runs: CaseRun[],
  among: { isAlone: boolean; scenarioCount: number; ignoring: Scenario[] },
): RunOutput {
  const { isAlone, scenarioCount, ignoring } = among;
  const { name } = scenario;
  const problems = runs.filter((it) => it.kind === 'problem');
  const scored = runs.filter((it) => it.kind === 'scored');
  const cases = scored.map(({ case: { id, values }, score, log }) => ({
    id,
    values,
    metric: numbersOf(scenario, score).metric,
    log,
  }));
  const [problem, ...others] = problems;
  if (problem) return problemOutputOf(scenario, [problem, ...others], cases);
  const each = scored.map((it) => ({ case: it.case, score: scoreOfOneCase(scenario, it.score) }));
  const overall = isAlone ? { ...scored[0]!.score, samples: [], orElse: null } : scoreOverCases(scenario, each);
  const score = overall.status !== 'violated' && ignoring.includes(scenario) ? withSeedsIgnored(overall) : overall;
  const side = { ...sideOfScore(score), ...meanOverSeeds(score, scenario), runs: runs.length };
  const why = {
    failures: failuresOf(scenario, scored, CAUSE_RISK / scenarioCount),
    timeInStates: timeInStatesOf(scenario, scored, []),
  };
  const warnings = score.warnings.filter((warning) => each.every((it) => it.score.warnings.includes(warning)));
  return {
    exit: EXITS[score.status],
    scored: { scenario, side, ...why, warnings, runs: scored },
    json: { name, ...side, warnings: score.warnings, ...why, cases },
  };
}

function problemOutputOf(scenario: Scenario, problems: [Problem, ...Problem[]], cases: object[]): RunOutput {
  const { name } = scenario;
  const [{ problem, output, isOfAll, case: it }] = problems;
  const lacking = problems.map((one) => one.case.id);
  const withoutLog = problems.filter(({ logged }) => !logged).map((one) => one.case.id);
  const more =
    withoutLog.length > 1 ? ` ${counted(withoutLog.length, 'case')} have no log: ${listed(withoutLog)}.` : '';
  const title = `${name}${it.id && !isOfAll ? `, in the case ${it.id}` : ''}: ${problem}.${more}`;
  const report: Report = {
    title,
    tone: 'warning',
    lead: output ? [{ kind: 'output', text: output }] : [],
    sections: [],
  };
  const json = { name, metric: null, total: null, guardrails: [], problem, output, lacking, cases };
  const shown = mostTellingOf(problems, ({ logged }) => logged?.score);
  if (!shown?.logged) return { exit: EXITS.unknown, problem: report, json };

  const side = sideOfScore(withoutNumbers(shown.logged.score, shown.case.id));
  const runs = [{ ...shown.logged, case: shown.case }];
  return {
    exit: EXITS.unknown,
    scored: { scenario, side, failures: [], timeInStates: [], warnings: [], runs, failure: report },
    json: { ...json, guardrails: side.guardrails },
  };
}

/** A simulation that ignores its seed must not pass for as many proofs as it has seeds. */
function withSeedsIgnored(score: OverallScore): OverallScore {
  const reason = 'every seed gives the same run, so the simulation does not use its seed';
  return {
    ...score,
    status: 'unknown',
    objective: { status: 'unknown', reason },
    metric: null,
    total: null,
    breakdown: [],
  };
}
