import path from 'node:path';
import type { Command } from 'commander';
import { withSeed } from '../../config/cases.js';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { casesOnDisk, withFilesOnDisk } from '../../replay/find-case.js';
import { areAlike, runOneSide, type CaseRun } from '../../replay/one-side.js';
import { table, text, type Report } from '../../report/blocks.js';
import { terminalOf } from '../../report/terminal.js';
import { sentence } from '../../result/wording/phrases.js';
import { calibrate, type Calibration } from '../../score/calibration.js';
import { scoreOfOneCase } from '../../score/one-case.js';
import { MOST_SEEDS_ESTIMATED } from '../../score/statistics.js';
import { interruptSignal } from '../../shared/errors.js';
import { formatAmount, formatNumber } from '../../shared/numbers.js';
import { listed } from '../../shared/words.js';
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

type Found = Calibration & { runsAreAlike: boolean };

const RARITIES = [10, 20, 100, 1000];
/** A scenario without seeds is run again this often, to see whether it varies. */
const DEFAULT_RUNS = 5;

const EPILOGUE = `
Examples:
  simgate calibrate                 the spread over the scenario's own seeds
  simgate calibrate --seeds 200     a better estimate, and rarer faults
  simgate calibrate --rarity 50     the seeds that it takes to see a fault of 1 run in 50

Exit codes: 0 measured, 3 a run left no log or its objective is unknown, 2 a wrong call or a bad config.`;

export function register(program: Command): void {
  program
    .command('calibrate')
    .description('measure how much the robot varies, to choose a tolerance and the seeds')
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
  const found: object[] = [];
  for (const scenario of pickScenarios(config, flags.scenario === undefined ? [] : [flags.scenario])) {
    const count = flags.seeds ?? scenario.seeds ?? DEFAULT_RUNS;
    const seeds = scenario.seeds === null ? null : Array.from({ length: count }, (_, index) => index + 1);
    const cases = casesOnDisk(scenario, folder, seeds);
    const { runs, seconds } = await runOneSide({ setup: config.setup, scenario }, cases, {
      ...options,
      repeats: seeds ? 1 : count,
    });
    const [lacking] = runs.flatMap((it) => whyUnusable(it) ?? []);
    if (lacking) {
      const { problem, output } = lacking;
      progress(`${scenario.name} cannot be calibrated: ${sentence(problem)}\n${output}`.trim());
      found.push({ scenario: scenario.name, problem });
      process.exitCode = EXIT_CODES.blocked;
      continue;
    }
    const scored = runs.filter((it) => it.kind === 'scored');
    const each = scored.map((it, index) => ({
      case: seeds ? it.case : { ...withSeed(it.case, Math.floor(index / cases.length)), id: it.case.id },
      score: scoreOfOneCase(scenario, it.score),
    }));
    const result = { ...calibrate(scenario, each, seconds, rarities), runsAreAlike: areAlike(scored) };
    found.push(result);
    if (!flags.json) print(terminalOf(reportOf(scenario, result), terminalStyle()));
  }
  if (flags.json) printJson({ scenarios: found });
}

function whyUnusable(run: CaseRun): { problem: string; output: string } | null {
  const place = run.case.id && `in the case ${run.case.id}, `;
  if (run.kind === 'problem') return { problem: (run.isOfAll ? '' : place) + run.problem, output: run.output };
  const { objective } = run.score;
  return objective.status === 'unknown'
    ? { problem: `${place}the objective is unknown: ${objective.reason}`, output: '' }
    : null;
}

function reportOf({ name, objective, seeds: ownSeeds }: Scenario, found: Found): Report {
  const { metric, seeds, withoutValue, runsAreAlike } = found;
  const amount = (value: number, digits = 4): string => formatAmount(value, objective?.unit ?? null, digits);
  const over = `${seeds} ${ownSeeds === null ? 'runs' : 'seeds'}`;
  const title = metric
    ? `${name}: ${amount(metric.mean)}, spread ${amount(metric.spread, 2)}, over ${over}`
    : `${name}: ${over}`;
  const guardrails = found.guardrails.map((it) => [
    it.name,
    `${formatNumber(100 * it.share, 3)} %`,
    listed(it.failing.filter(Boolean)),
  ]);
  const sections = [
    { title: 'Guardrails', folded: false, blocks: table(['Guardrail', 'Holds in', 'Not in'], guardrails) },
  ];
  if (runsAreAlike) {
    const advice =
      ownSeeds === null
        ? 'Every run was the same, so a check needs no tolerance. To see how the robot copes with noise, add seeds.'
        : 'Every seed gave the same run, so a check would block. Hand the seed to the random numbers of the simulation.';
    return { title, tone: ownSeeds === null ? 'good' : 'warning', lead: [text(advice)], sections };
  }
  const lead = [
    metric && text(`From ${amount(metric.min)} to ${amount(metric.max)}. The spread is the standard deviation.`),
    withoutValue.length > 0 &&
      text(
        `The objective has no value in ${withoutValue.length} runs, such as ${withoutValue[0] || 'the first'}. Give it an or-else.`,
      ),
    ownSeeds === null &&
      text('The runs differ. Add seeds, with reproduce: sampled if no seed can pin the simulation down.'),
  ].flatMap((block) => block || []);
  const tolerances = found.tolerances.map((it) =>
    it.seeds < MOST_SEEDS_ESTIMATED
      ? [it.tolerance, amount(it.amount, 2), String(it.seeds), formatNumber(it.minutes, 2)]
      : [it.tolerance, amount(it.amount, 2), 'too many', ''],
  );
  const rarities = found.rarities.map((it) => [`1 run in ${it.rarity}`, String(it.seeds)]);
  const method = text('With these seeds, a change without effect is kept at the first look 4 times in 5.');
  const hidden = text(`${seeds} clean seeds can hide a fault that strikes 1 run in ${found.hiddenRarity}.`);
  if (tolerances.length > 0) {
    sections.push({
      title: 'Tolerance',
      folded: false,
      blocks: [...table(['Tolerance', 'Is', 'Seeds', 'Minutes a check'], tolerances), method],
    });
  }
  sections.push({
    title: 'Rare faults',
    folded: false,
    blocks: [...table(['A fault of', 'Seeds to see it 19 times in 20'], rarities), hidden],
  });
  return { title, tone: 'good', lead, sections };
}
