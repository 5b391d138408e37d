import path from 'node:path';
import type { Command } from 'commander';
import { hasCases } from '../../config/cases.js';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { casesOnDisk, casesWithId, withFilesOnDisk, type ScenarioCases } from '../../replay/find-case.js';
import { areAlike, runScenarios, type CaseRun } from '../../replay/one-side.js';
import { renderScore } from '../../report/terminal.js';
import { sideOfScore } from '../../result/score.js';
import { meanOverSeeds } from '../../result/side.js';
import { replayCommand } from '../../result/wording/phrases.js';
import { numbersOf, scoreOfOneCase, scoreOverCases, withSeedsIgnored } from '../../score/over-cases.js';
import { interruptSignal } from '../../shared/errors.js';
import { counted, listed, printable } from '../../shared/words.js';
import { wholeNumber } from '../flags.js';
import { EXIT_CODES, print, printJson, progress, terminalStyle } from '../output.js';

interface Flags {
  config: string;
  scenario?: string;
  case?: string;
  jobs?: number;
  json?: boolean;
}

interface Outcome {
  exit: number;
  text: string;
  json: object;
}

const EXITS = { scored: EXIT_CODES.keep, violated: EXIT_CODES.revert, unknown: EXIT_CODES.blocked };

const EPILOGUE = `
Examples:
  simgate run                                         every case of every scenario
  simgate run --scenario auto --case red-11.5-seed7   the case that a report names

The logs stay where the simulation wrote them. There is no base, so the rules that compare with it hold.
Exit codes: 0 scored, 1 violated, 3 unknown or no log, 2 a wrong call or a bad config.`;

export function register(program: Command): void {
  program
    .command('run')
    .description('run the working tree, score it, and leave the logs')
    .option('--scenario <name>', 'run only this scenario')
    .option('--case <id>', 'run only this case; it may have any seed')
    .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", wholeNumber(1))
    .option('--config <file>', 'the config', DEFAULT_CONFIG)
    .option('--json', 'print one JSON document')
    .addHelpText('after', EPILOGUE)
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const folder = path.resolve(path.dirname(flags.config));
  const config = withFilesOnDisk(loadConfig(flags.config), folder);
  const scenarios = pickScenarios(config, flags.scenario === undefined ? [] : [flags.scenario]);
  const options = { folder, progress, jobs: flags.jobs, signal: interruptSignal() };
  const wanted = flags.case === undefined ? knownCases(scenarios, folder) : casesWithId(scenarios, folder, flags.case);
  const { runs } = await runScenarios(config.setup, wanted, options);
  const outcomes = Array.from(runs, ([scenario, own]) => outcomeOf(scenario, own, flags.case !== undefined));
  if (flags.json)
    printJson(outcomes.length === 1 ? outcomes[0]!.json : { scenarios: outcomes.map(({ json }) => json) });
  else print(outcomes.map(({ text }) => text).join('\n\n'));
  const exits = outcomes.map(({ exit }) => exit);
  process.exitCode = exits.includes(EXITS.violated) ? EXITS.violated : Math.max(...exits);
}

function knownCases(scenarios: Scenario[], folder: string): ScenarioCases[] {
  return scenarios.map((scenario) => {
    const seeds = scenario.seeds === null ? null : Array.from({ length: scenario.seeds }, (_, index) => index + 1);
    return { scenario, cases: casesOnDisk(scenario, folder, seeds) };
  });
}

/** A case that is run alone must hold every guardrail itself, whatever its share. */
function outcomeOf(scenario: Scenario, runs: CaseRun[], isAlone: boolean): Outcome {
  const { name } = scenario;
  const problems = runs.filter((it) => it.kind === 'problem');
  const scored = runs.filter((it) => it.kind === 'scored');
  const cases = scored.map(({ case: { id, values }, score, log }) => ({
    id,
    values,
    metric: numbersOf(scenario, score).metric,
    log,
  }));
  if (problems[0]) {
    const { problem, output, isOfAll, case: it } = problems[0];
    const lacking = problems.map((one) => one.case.id);
    const more = lacking.length > 1 ? ` ${counted(lacking.length, 'case')} have no log: ${listed(lacking)}.` : '';
    const text = printable(
      `${name}${it.id && !isOfAll ? `, in the case ${it.id}` : ''}: ${problem}.${more}\n${output}`.trim(),
    );
    return {
      exit: EXITS.unknown,
      text,
      json: { name, metric: null, total: null, guardrails: [], problem, output, lacking, cases },
    };
  }
  const each = scored.map((it) => ({ case: it.case, score: scoreOfOneCase(scenario, it.score) }));
  const overall = isAlone ? { ...scored[0]!.score, samples: [] } : scoreOverCases(scenario, each);
  const score = overall.status !== 'violated' && areAlike(scored) ? withSeedsIgnored(overall) : overall;
  const side = { ...sideOfScore(score), ...meanOverSeeds(score), runs: runs.length };
  const failing = [...new Set(score.guardrails.flatMap((it) => it.failing ?? []))];
  const logs = cases.map(({ log }) => path.relative('', log));
  const notes = [
    failing[0] && `Failing cases: ${listed(failing, 10)}. To run one alone: ${replayCommand(name, failing[0])}`,
    ...score.warnings
      .filter((warning) => each.every((it) => it.score.warnings.includes(warning)))
      .map((it) => `Warning: ${it}`),
    `${hasCases(scenario) && !isAlone ? `${counted(logs.length, 'log')}` : 'The log'}: ${listed(logs)}`,
  ];
  const text = `${renderScore(scenario, side, terminalStyle())}\n\n${printable(notes.filter(Boolean).join('\n'))}`;
  return { exit: EXITS[score.status], text, json: { name, ...side, warnings: score.warnings, cases } };
}
