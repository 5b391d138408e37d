import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { readRun } from '../../log/read.js';
import { readsCase } from '../../metric/case-values.js';
import { evaluate } from '../../metric/evaluate.js';
import { parseExpression } from '../../metric/parse.js';
import { calls } from '../../metric/tree.js';
import type { Expression } from '../../metric/types.js';
import { otherRunsOf } from '../../score/measure.js';
import { UserError } from '../../shared/errors.js';
import { formatNumber } from '../../shared/numbers.js';
import { CASE_FLAG, caseValuesOf } from '../case-of-log.js';
import { clockColumnOption, clockOf, clockUnitOption, type ClockFlags } from '../clock-flags.js';
import { EXIT_CODES, print, printJson, progress } from '../output.js';

interface EvalFlags extends ClockFlags {
  config?: string;
  scenario?: string;
  case?: string;
  base?: string;
  json?: boolean;
}

/** Enough for any use, and few enough to hide the rounding in a clock summed from 0.02 s steps. */
const DIGITS = 12;

const EPILOGUE = `
Examples:
  simgate eval run.rlog "max(key('RealOutputs/Slide/height'))"
  simgate eval run.rlog "time_when(state == 'HOLDING')"     with the signals of ./simgate.yml
  simgate eval run.rlog "percentile(abs(error), 95)" --json

Exit codes: 0 a number, 3 unknown or undefined, 2 a wrong call, a bad expression or an unreadable log.`;

export function register(program: Command): void {
  program
    .command('eval')
    .description('print the number that an expression gives on a log')
    .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
    .argument('<expression>', 'an expression that gives one number')
    .option('--config <file>', `the config whose signals it may use (default: ${DEFAULT_CONFIG}, if there is one)`)
    .option('--scenario <name>', 'use only the signals of this scenario')
    .option(...CASE_FLAG)
    .option('--base <log>', "the base's log, for base(x)")
    .addOption(clockColumnOption())
    .addOption(clockUnitOption())
    .option('--json', 'print the number as JSON, or null if there is none')
    // An expression may start with a minus sign.
    .allowUnknownOption()
    .addHelpText('after', EPILOGUE)
    .action(async (log: string, source: string, options: EvalFlags) => {
      const scenarios = scenariosOf(options);
      const expression = expressionOf(source, scenarios);
      const flags = { ...options, config: options.config ?? DEFAULT_CONFIG };
      const caseValues = readsCase(expression.tree) ? await caseValuesOf(log, scenarios, flags) : undefined;
      if (options.base === undefined && calls(expression.tree, 'base')) {
        throw new UserError(`${source} uses base(). Name the base's log with --base LOG.`);
      }
      const clock = clockOf(options, scenarios);
      const baseLog = options.base === undefined ? undefined : { file: options.base, clock };
      const run = readRun({ file: log, clock }, { keys: expression.keys, scanFinite: false });
      if (run.truncated) progress(`${log} is cut off; this is about the part that is whole.`);
      const referenceLog = (file: string): string => path.join(path.dirname(options.config ?? DEFAULT_CONFIG), file);
      const reading = evaluate(expression, run, otherRunsOf([expression], { baseLog, referenceLog, caseValues }));
      if (reading.kind === 'number') {
        if (options.json) printJson(reading.value);
        else print(formatNumber(reading.value, DIGITS));
        return;
      }
      if (options.json) printJson(null);
      if (reading.kind === 'text') progress(`${source} is the text ${JSON.stringify(reading.first)}, not a number.`);
      else if (reading.kind !== 'frames') progress(`${source} is ${reading.kind}: ${reading.reason}.`);
      process.exitCode = EXIT_CODES.blocked;
    });
}

function scenariosOf({ config, scenario }: EvalFlags): Scenario[] {
  const isAsked = config !== undefined || scenario !== undefined;
  if (!isAsked && !existsSync(DEFAULT_CONFIG)) return [];
  try {
    return pickScenarios(loadConfig(config ?? DEFAULT_CONFIG), scenario === undefined ? [] : [scenario]);
  } catch (error) {
    // People try expressions out while their config is half written.
    if (isAsked || !(error instanceof UserError)) throw error;
    progress(`${error.message}\nGoing on without the signals of ${DEFAULT_CONFIG}.`);
    return [];
  }
}

/** It may use the names of any scenario, as long as it means the same whichever of them has the first say. */
function expressionOf(source: string, scenarios: Scenario[]): Expression {
  const parseFor = (first: Scenario | undefined): Expression => {
    const all = first ? [first, ...scenarios] : [];
    const derived = all.flatMap((scenario) => scenario.derived);
    const signals = all
      .flatMap((scenario) => scenario.signals)
      .filter(({ name }) => !first?.derived.some((it) => it.name === name));
    const reference = all.find((scenario) => scenario.reference)?.reference;
    const cases = {
      grid: all.flatMap(({ grid }) => grid),
      ranges: all.flatMap(({ ranges }) => ranges),
      seeds: all.find(({ seeds }) => seeds !== null)?.seeds,
    };
    return parseExpression(source, signals, { derived, zones: all.flatMap(({ zones }) => zones), reference, ...cases });
  };
  const expression = parseFor(scenarios[0]);
  const other = scenarios.map(parseFor).find(({ canonical }) => canonical !== expression.canonical);
  if (other) {
    throw new UserError(
      `${source} is ${expression.canonical} in one scenario and ${other.canonical} in another. Choose one with --scenario NAME.`,
    );
  }
  if (expression.shape === 'number') return expression;
  const example = expression.type === 'boolean' ? 'time_when' : 'max';
  throw new UserError(`${source} has a value in each frame. Reduce it to one number, as in ${example}(${source}).`);
}
