import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { DEFAULT_CONFIG, loadConfig, pickScenarios } from '../../config/load.js';
import type { Scenario } from '../../config/types.js';
import { diffRuns } from '../../log/diff.js';
import type { Divergence, LogDifference } from '../../log/run.js';
import { oneLine } from '../../report/escape.js';
import { textTable, wrap } from '../../report/text-table.js';
import { formatNumber } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';
import { clockColumnOption, clockOf, clockUnitOption, type ClockFlags } from '../clock-flags.js';
import { keyPattern, repeated } from '../flags.js';
import { print, printJson, progress, terminalStyle } from '../output.js';

const EXIT_DIFFERENT = 1;

interface DiffFlags extends ClockFlags {
  volatile?: string[];
  config?: string;
  scenario?: string[];
  all?: boolean;
  json?: boolean;
}

const EXAMPLES = `
The keys that loggers are known to fill from the clock or the machine are always left out. So are the volatile keys
of a simgate.yml in this folder.

Examples:
  simgate diff first.rlog second.rlog
  simgate diff a.wpilog b.wpilog --volatile "RealOutputs/Timing/**"
  simgate diff a.rlog b.rlog --scenario auto

Exit codes: 0 the logs agree, 1 they differ, 2 a log or the config cannot be read.`;

export function register(program: Command): void {
  program
    .command('diff')
    .description('show what differs between two logs, earliest first')
    .argument('<log-a>', 'an RLOG, WPILOG, Road Runner or CSV file')
    .argument('<log-b>', 'another')
    .option('--volatile <pattern>', 'also leave out these keys; may be repeated', repeated)
    .option('--config <file>', `leave out the volatile keys of this config (default: ${DEFAULT_CONFIG}, if it exists)`)
    .option('--scenario <name>', "only this scenario's volatile keys; may be repeated", repeated)
    .option('--all', 'list every key that differs')
    .addOption(clockColumnOption())
    .addOption(clockUnitOption())
    .option('--json', 'print one JSON document')
    .addHelpText('after', EXAMPLES)
    .action((a: string, b: string, flags: DiffFlags) => {
      const scenarios = scenariosOf(flags);
      const clock = clockOf(flags, scenarios);
      const volatile = [...configuredVolatile(scenarios, flags), ...(flags.volatile ?? []).map(keyPattern)];
      const difference = diffRuns({ file: a, clock }, { file: b, clock }, volatile);
      const equal = difference.divergence === null;
      if (flags.json) printJson({ equal, ...difference, volatile });
      else print(renderDifference([a, b], difference, flags.all === true));
      process.exitCode = equal ? 0 : EXIT_DIFFERENT;
    });
}

function scenariosOf({ config, scenario }: DiffFlags): Scenario[] {
  if (config === undefined && scenario === undefined && !existsSync(DEFAULT_CONFIG)) return [];
  return pickScenarios(loadConfig(config ?? DEFAULT_CONFIG), scenario);
}

function configuredVolatile(scenarios: Scenario[], { config: file = DEFAULT_CONFIG }: DiffFlags): string[] {
  const patterns = [...new Set(scenarios.flatMap(({ volatile }) => volatile))];
  if (patterns.length > 0) progress(`Leaving out the volatile keys of ${file}: ${listed(patterns, 5)}`);
  return patterns;
}

const MOST_KEYS = 30;

/** How two logs differ, earliest first. */
function renderDifference(files: [string, string], difference: LogDifference, all: boolean): string {
  const { width } = terminalStyle();
  const { divergence, keys, frames, truncated } = difference;
  const paragraph = (lines: string[]): string => lines.flatMap((line) => wrap(oneLine(line), width)).join('\n');
  const legend = files.map((file, side) => {
    const count = frames[side] ?? null;
    const length = count === null ? 'no frames' : counted(count, 'frame');
    return `${side === 0 ? 'A' : 'B'}: ${file} (${length}${truncated[side] ? ', cut off' : ''})`;
  });
  if (!divergence) return paragraph([...legend, 'The logs agree outside the volatile keys.']);
  if (keys.length === 0) return paragraph([...legend, `The logs agree until one ends, before ${placeOf(divergence)}.`]);

  const shown = all ? keys : keys.slice(0, MOST_KEYS);
  const rows = shown.map(({ key, first, largest }) => {
    const later = shortPlaceOf(largest) !== shortPlaceOf(first);
    const widest = later ? [shortPlaceOf(largest), largest.a, largest.b] : [];
    return [key, shortPlaceOf(first), first.a, first.b, ...widest];
  });
  const from = divergence.frame === null ? 'from' : 'from frame';
  const header = ['key', from, 'A', 'B', ...(rows.some((row) => row.length > 4) ? ['widest at', 'A', 'B'] : [])];
  const verb = keys.length === 1 ? 'differs' : 'differ';
  const headline = `${counted(keys.length, 'key')} ${verb}, first ${divergence.key} at ${placeOf(divergence)}.`;
  return [
    paragraph([...legend, headline]),
    textTable([header, ...rows], { width }),
    ...(shown.length < keys.length ? [`... and ${keys.length - shown.length} more; --all shows them.`] : []),
  ].join('\n\n');
}

function placeOf({ frame, time }: Divergence): string {
  const seconds = `${formatNumber(time ?? 0, 6)} s`;
  return frame === null ? seconds : `frame ${frame} (${seconds})`;
}

function shortPlaceOf(place: Divergence): string {
  return place.frame === null ? placeOf(place) : String(place.frame);
}
