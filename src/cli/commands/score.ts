import path from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { sideOfScore } from '../../result/score.js';
import { renderScore } from '../../report/terminal.js';
import { loadStringWidth } from '../../report/text-table.js';
import { measureLog, needsCaseValues } from '../../score/measure.js';
import { scoreRun, withLimit } from '../../score/scorer.js';
import { UserError } from '../../shared/errors.js';
import { listed, printable } from '../../shared/words.js';
import { CASE_FLAG, caseValuesOf, possibleCases } from '../case-of-log.js';
import { clockColumnOption, clockOf, clockUnitOption, type ClockFlags } from '../clock-flags.js';
import { EXIT_CODES, print, printJson, terminalStyle } from '../output.js';

interface ScoreFlags extends ClockFlags {
  config: string;
  scenario?: string;
  case?: string;
  base?: string;
  json?: boolean;
}

const EXITS = { scored: EXIT_CODES.keep, violated: EXIT_CODES.revert, unknown: EXIT_CODES.blocked };

const EPILOGUE = `
Examples:
  simgate score build/sim/auto.rlog
  simgate score match.wpilog --scenario auto --json
  simgate score after.rlog --base before.rlog

Nothing is replayed. Without --base, the rules that compare with the base hold.
Exit codes: 0 scored, 1 violated, 3 unknown, 2 a wrong call, a bad config or an unreadable log.`;

export function register(program: Command): void {
  program
    .command('score')
    .description("score one log by the config's rules")
    .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
    .option('--scenario <name>', 'whose rules to use; by default the only one, or the one that writes this log')
    .option(...CASE_FLAG)
    .option('--base <log>', "the base's log, for no-higher, no-lower, unchanged and base(x)")
    .option('--config <file>', 'the config', DEFAULT_CONFIG)
    .addOption(clockColumnOption())
    .addOption(clockUnitOption())
    .option('--json', 'print one JSON document')
    .addHelpText('after', EPILOGUE)
    .action(async (log: string, options: ScoreFlags) => {
      const scenario = await scenarioFor(log, options);
      const caseValues = needsCaseValues([scenario]) ? await caseValuesOf(log, [scenario], options) : undefined;
      const referenceLog = (file: string): string => path.join(path.dirname(options.config), file);
      const clock = clockOf(options, [scenario]);
      const baseLog = options.base === undefined ? undefined : { file: options.base, clock };
      const base = baseLog && measureLog(baseLog, [scenario], { referenceLog, caseValues }).measurement;
      const { measurement } = measureLog({ file: log, clock }, [scenario], { referenceLog, baseLog, caseValues });
      const own = scoreRun(scenario, measurement, base && { runs: [base], relative: { kind: 'compare' } });
      const score = withLimit(scenario, own);
      if (options.json) printJson({ ...sideOfScore(score), warnings: score.warnings });
      else {
        if (/[^ -~]/.test(JSON.stringify([scenario.name, scenario.objective?.unit, score]))) await loadStringWidth();
        print(renderScore(scenario, sideOfScore(score), terminalStyle()));
        for (const warning of score.warnings) print(printable(`\nWarning: ${warning}`));
      }
      process.exitCode = EXITS[score.status];
    });
}

async function scenarioFor(log: string, options: ScoreFlags): Promise<Scenario> {
  const { config, scenario } = options;
  const scenarios = pickScenarios(loadConfig(config), scenario === undefined ? [] : [scenario]);
  const [only, another] =
    scenarios.length > 1 ? (await possibleCases(log, scenarios, options)).map((it) => it.scenario) : scenarios;
  if (only && !another) return only;
  const names = scenarios.map(({ name }) => name);
  throw new UserError(`${config} has several scenarios (${listed(names, 10)}). Choose one with --scenario NAME.`);
}
