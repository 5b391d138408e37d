import { readFileSync, statSync } from 'node:fs';
import { UserError, codeOf, messageOf } from '../shared/errors.js';
import { listed, nearest } from '../shared/words.js';
import { MAX_CONFIG_BYTES, TOO_LARGE } from '../yaml/document.js';
import { isPicked, namesOf } from './each.js';
import { parseConfig } from './parse.js';
import type { Config, Scenario } from './types.js';

export const DEFAULT_CONFIG = 'simgate.yml';
const MAX_PROBLEMS_SHOWN = 30;

export function loadConfig(file: string): Config {
  return requireValid(readConfig(file), file);
}

/** The config in `text`, or a UserError that lists its problems as FILE:LINE, which editors and terminals link. */
export function requireValid(text: string, file: string): Config {
  const parsed = parseConfig(text);
  if (parsed.kind === 'valid') return parsed.config;
  const lines = parsed.problems.map(({ line, message }) => `${file}:${line}: ${message}`);
  const shown = lines.slice(0, MAX_PROBLEMS_SHOWN);
  if (lines.length > shown.length) shown.push(`... and ${lines.length - shown.length} more.`);
  throw new UserError(
    lines.length === 1 ? shown.join('') : [`${file} has ${lines.length} problems.`, ...shown].join('\n'),
  );
}

/** The scenarios of these names, in the config's order; all of them if there are no names. */
export function pickScenarios({ scenarios }: Config, names: readonly string[] = []): Scenario[] {
  const known = [...new Set(scenarios.flatMap(namesOf))];
  const stranger = names.find((name) => !scenarios.some((scenario) => isPicked(scenario, [name])));
  if (stranger === undefined) return scenarios.filter((scenario) => isPicked(scenario, names));
  const [meant] = nearest(stranger, known);
  const fix = meant === undefined ? `It has ${listed(known, 10)}.` : `Did you mean "${meant}"?`;
  throw new UserError(`The config has no scenario "${stranger}". ${fix}`);
}

function readConfig(file: string): string {
  try {
    if (statSync(file).size <= MAX_CONFIG_BYTES) return readFileSync(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') {
      throw new UserError(`There is no ${file}. Run simgate init to write one, or name another with --config.`);
    }
    const cause = codeOf(error) === 'EISDIR' ? `it is a folder; name the ${DEFAULT_CONFIG} in it` : messageOf(error);
    throw new UserError(`Cannot read ${file}: ${cause}.`);
  }
  throw new UserError(`${file}: ${TOO_LARGE}`);
}
