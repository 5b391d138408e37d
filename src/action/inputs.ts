import { getInput } from '@actions/core';
import { isPicked, namesOf } from '../config/each.js';
import type { ConfigTexts, SuppliedFact } from '../gate/evidence.js';
import { parseFactLines } from '../facts/supplied.js';
import { parseConfigs } from '../gate/configs.js';
import { MAX_SHARDS } from '../github/evidence-artifacts.js';
import { UserError, messageOf } from '../shared/errors.js';
import { listed, nearest } from '../shared/words.js';

/** As in action.yml. An input that a workflow sets to an empty expression gets no default from the runner. */
export const DEFAULTS = {
  facts: '',
  config: 'simgate.yml',
  scenarios: '',
  'check-name': 'simgate',
  'github-token': '',
  enforce: 'true',
  mode: 'check',
  'require-improvement': 'false',
  bisect: 'false',
  comment: 'false',
  history: 'false',
  'retention-days': '7',
  shard: '',
  jobs: '',
  matrix: '',
} as const;

type InputName = keyof typeof DEFAULTS;

const MODES = ['check', 'measure', 'report'] as const;
export type Mode = (typeof MODES)[number];

export interface Inputs {
  facts: SuppliedFact[];
  /** With forward slashes. */
  config: string;
  /** As typed: only the config can tell a list from a name with a comma. See `scenariosOf`. */
  scenarios: string;
  checkName: string;
  token: string;
  enforce: boolean;
  mode: Mode;
  requireImprovement: boolean;
  bisect: boolean;
  comment: boolean;
  history: boolean;
  retentionDays: number;
  shard?: { index: number; count: number };
  jobs?: number;
  matrix: string;
  /** What is wrong with the inputs. A wrong one has its default here, so that the check can still say so. */
  problems: string[];
}

export function readInputs(): Inputs {
  const problems: string[] = [];
  const text = (name: InputName): string => getInput(name) || DEFAULTS[name];

  function choice<Word extends string>(name: InputName, words: readonly Word[]): Word {
    const word = words.find((candidate) => candidate === text(name).toLowerCase());
    if (!word)
      problems.push(`The input "${name}" is "${text(name)}". In the workflow, set it to ${words.join(' or ')}.`);
    return word ?? (DEFAULTS[name] as Word);
  }
  const flag = (name: InputName): boolean => choice(name, ['true', 'false']) === 'true';

  function count(name: InputName): number | undefined {
    if (/^[1-9]\d{0,3}$/.test(text(name))) return Number(text(name));
    if (text(name)) problems.push(`The input "${name}" is "${text(name)}". Set it to a whole number from 1.`);
    return undefined;
  }

  function shard(): Inputs['shard'] {
    if (!text('shard')) return undefined;
    const [index = 0, count = 0] = (/^(\d+) *\/ *(\d+)$/.exec(text('shard')) ?? []).slice(1).map(Number);
    if (index < 1 || index > count || count > MAX_SHARDS) {
      problems.push(
        `The input "shard" is "${text('shard')}". Write it as 2/4: the second of four jobs, counting from 1, of at most ${MAX_SHARDS}.`,
      );
    } else if (text('mode').toLowerCase() !== 'measure') {
      problems.push(
        'The input "shard" needs "mode: measure", and a job with "mode: report" that judges all the shards.',
      );
    }
    return { index, count };
  }

  function facts(): SuppliedFact[] {
    try {
      return parseFactLines(text('facts'));
    } catch (error) {
      problems.push(`In the input "facts": ${messageOf(error)}`);
      return [];
    }
  }

  return {
    facts: facts(),
    config: text('config').replaceAll('\\', '/'),
    scenarios: text('scenarios'),
    checkName: text('check-name'),
    token: text('github-token'),
    enforce: flag('enforce'),
    mode: choice('mode', MODES),
    requireImprovement: flag('require-improvement'),
    bisect: flag('bisect'),
    comment: flag('comment'),
    history: flag('history'),
    retentionDays: count('retention-days') ?? Number(DEFAULTS['retention-days']),
    shard: shard(),
    jobs: count('jobs'),
    matrix: text('matrix'),
    problems,
  };
}

/** A warning for each input that is on and that its mode has no use for. */
export function unusedInputs({ mode, comment, history, bisect, jobs }: Inputs): string[] {
  const unused = { check: {}, measure: { comment, history }, report: { bisect, jobs } }[mode];
  const other = mode === 'measure' ? 'report' : 'measure';
  return Object.entries(unused)
    .filter(([, on]) => on)
    .map(
      ([name]) => `The input "${name}" does nothing with "mode: ${mode}". Set it on the step with "mode: ${other}".`,
    );
}

/** The names in the input `scenarios`; none means all. A line that is not itself a name is split at its commas. */
export function scenariosOf(input: string, texts: ConfigTexts): string[] {
  const { base, head } = parseConfigs(texts);
  const scenarios = [base, head].flatMap((config) => config?.scenarios ?? []);
  const known = [...new Set(scenarios.flatMap(namesOf))];
  const names = input
    .split('\n')
    .flatMap((line) => (known.includes(line.trim()) ? line : line.split(',')))
    .map((name) => name.trim())
    .filter(Boolean);
  // A missing or invalid config is the fault to report, and the gate does.
  const unknown = head ? names.find((name) => !scenarios.some((it) => isPicked(it, [name]))) : undefined;
  if (unknown !== undefined) {
    const [meant] = nearest(unknown, known);
    const fix = meant ? `Did you mean "${meant}"?` : `It has ${listed(known, 10)}.`;
    throw new UserError(`The input "scenarios" names "${unknown}", which ${texts.path} does not have. ${fix}`);
  }
  return [...new Set(names)];
}
