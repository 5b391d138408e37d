import path from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { sideOfScore } from '../../result/side.js';
import { readRun } from '../../log/read.js';
import { renderScore } from '../../report/terminal.js';
import { loadStringWidth } from '../../report/text-table.js';
import { keysOf, measureRun } from '../../score/measure.js';
import { scoreRun } from '../../score/scorer.js';
import { UserError } from '../../shared/errors.js';
import { listed } from '../../shared/words.js';
import { EXIT_CODES, print, printJson, terminalStyle } from '../output.js';

interface Options {
  config: string;
  scenario?: string;
  json?: boolean;
}

const EXITS = { scored: EXIT_CODES.keep, violated: EXIT_CODES.revert, unknown: EXIT_CODES.blocked };

const EPILOGUE = `
Examples:
  simgate score build/sim/auto.rlog
  simgate score match.wpilog --scenario auto --json

Nothing is replayed, so no-higher and no-lower hold: they have no base.
Exit codes: 0 scored, 1 violated, 3 unknown, 2 a wrong call, a bad config or an unreadable log.`;

export function register(program: Command): void {
  program
    .command('score')
    .description("score one log by the config's rules")
    .argument('<log>', 'an RLOG, WPILOG or CSV file')
    .option('--scenario <name>', 'whose rules to use; by default the only one, or the one that writes this log')
    .option('--config <file>', 'the config', DEFAULT_CONFIG)
    .option('--json', 'print one JSON document')
    .addHelpText('after', EPILOGUE)
    .action(async (log: string, options: Options) => {
      const scenario = await scenarioFor(log, options);
      const run = readRun(log, { keys: keysOf([scenario]), scanFinite: true });
      const score = scoreRun(scenario, measureRun(run, [scenario]));
      if (/[^ -~]/.test(JSON.stringify([scenario.name, scenario.objective?.unit, score]))) await loadStringWidth();
      if (options.json) printJson(sideOfScore(score));
      else print(renderScore(scenario, sideOfScore(score), terminalStyle()));
      process.exitCode = EXITS[score.status];
    });
}

async function scenarioFor(log: string, { config, scenario }: Options): Promise<Scenario> {
  const scenarios = pickScenarios(loadConfig(config), scenario === undefined ? [] : [scenario]);
  const [only, another] = scenarios.length > 1 ? await writersOf(log, scenarios, path.dirname(config)) : scenarios;
  if (only && !another) return only;
  const names = scenarios.map(({ name }) => name);
  throw new UserError(`${config} has several scenarios (${listed(names, 10)}). Choose one with --scenario NAME.`);
}

async function writersOf(log: string, scenarios: Scenario[], folder: string): Promise<Scenario[]> {
  const { default: picomatch } = await import('picomatch');
  const relative = path.relative(folder, log).replaceAll(path.sep, '/');
  return scenarios.filter((scenario) => picomatch.isMatch(relative, scenario.log, { dot: true }));
}
