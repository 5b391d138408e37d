import { createHash } from 'node:crypto';
import { hasCases } from '../config/cases.js';
import { splitLike, withAddedEach, withFiles } from '../config/each.js';
import { parseConfig } from '../config/parse.js';
import { withAdditions } from '../config/rule-changes.js';
import type { Config, ConfigProblem, FactRule, ObjectiveRule, Scenario } from '../config/types.js';
import { scoreRun } from '../score/scorer.js';
import type { Change, ConfigTexts, Side } from './evidence.js';

/** Both sides' configs. One that is missing or invalid is null. */
export interface Configs {
  base: Config | null;
  head: Config | null;
  baseProblems: ConfigProblem[];
  headProblems: ConfigProblem[];
}

/** A scenario, with the `setup` of the config that it stands in. */
export interface Replayable {
  setup: string | null;
  scenario: Scenario;
  /** Its runs are measured against a reference log that the base does not have. */
  hasOwnReference?: boolean;
}

/** The part of a scenario that differs between the sides, or a base whose config is invalid. */
export type Incomparable = 'objective' | 'command' | 'harness' | 'penalties' | 'cases' | 'invalid-base';

/** How one scenario is judged. */
export interface ScenarioRules {
  name: string;
  /** Replays the change and gives its total. */
  head: Replayable;
  /** The same rules with the guardrails and bounds that the change adds. */
  strict: Scenario;
  /** Null if the base does not have the scenario. */
  base: Replayable | null;
  /** The scenario as the change's own config has it. */
  written: Replayable | null;
  /** What keeps the two totals from being compared, if anything does. */
  incomparable: Incomparable | null;
  caseFiles: NonNullable<Change['caseFiles']>;
  /** Whether a rebaseline accepts the change. */
  accepted: boolean;
  /** The library has its own, which also asks the user's functions. */
  scoreRun: typeof scoreRun;
}

/** The rules in force: the base's with the change's additions, or after a rebaseline the change's own. */
export interface Rules {
  setup: string | null;
  facts: FactRule[];
  scenarios: ScenarioRules[];
}

let last: { key: string; configs: Configs } | undefined;

/**
 * `caseFiles` split a scenario whose `each` takes recorded files. The same two texts are read for every decision on a
 * change, so the last answer is kept.
 */
export function parseConfigs(texts: ConfigTexts, caseFiles: Change['caseFiles'] = []): Configs {
  const key = JSON.stringify([texts.base, texts.head, caseFiles]);
  if (last?.key !== key) last = { key, configs: parseBoth(texts, caseFiles) };
  return last.configs;
}

function parseBoth(texts: ConfigTexts, caseFiles: NonNullable<Change['caseFiles']>): Configs {
  const parse = (side: Side): { config: Config | null; problems: ConfigProblem[] } => {
    const text = texts[side];
    const parsed = text === null ? null : parseConfig(text);
    if (parsed?.kind !== 'valid') return { config: null, problems: parsed?.problems ?? [] };
    const filesOf = (wanted: string): string[] | undefined =>
      caseFiles.find(({ pattern }) => pattern === wanted)?.[side];
    return { config: withFiles(parsed.config, filesOf), problems: [] };
  };
  const [base, head] = [parse('base'), parse('head')];
  return {
    base: base.config && head.config ? withAddedEach(base.config, head.config) : base.config,
    head: head.config,
    baseProblems: base.problems,
    headProblems: head.problems,
  };
}

export function rulesInForce(
  configs: Configs,
  change: Pick<Change, 'harness' | 'caseFiles'>,
  accepted: boolean,
): Rules {
  const { harness, caseFiles = [] } = change;
  const { base, head } = splitAlike(configs, accepted);
  if (configs.headProblems.length > 0) return { setup: null, facts: [], scenarios: [] };
  const ruling = accepted ? head : (base ?? head);
  const unreadable = configs.baseProblems.length > 0 ? 'invalid-base' : null;
  const inForce = <T extends { name: string }>(own: T[] = [], added: T[] = []): T[] => [
    ...own,
    ...added.filter(({ name }) => !own.some((rule) => rule.name === name)),
  ];
  const scenarios = inForce(ruling?.scenarios, head?.scenarios).map((scenario): ScenarioRules => {
    const { name } = scenario;
    const [onBase, written] = [base, head].map((config) => config?.scenarios.find((it) => it.name === name));
    const baseSide = base && onBase ? { setup: base.setup, scenario: onBase } : null;
    const rules = written ? withFreeKeys(scenario, written) : scenario;
    const headSide = { setup: (scenario === written ? head : base)?.setup ?? null, scenario: rules };
    const edited = harness.some(
      (file) => file.scenario === name && file.status !== 'added' && (accepted || file.namedBy === 'base'),
    );
    return {
      name,
      head: accepted && edited && rules.reference ? { ...headSide, hasOwnReference: true } : headSide,
      strict: written && scenario !== written ? withAdditions(rules, written) : rules,
      base: baseSide,
      written: head && written ? { setup: head.setup, scenario: written } : null,
      incomparable: baseSide ? (whatDiffers(baseSide, headSide) ?? (edited ? 'harness' : null)) : unreadable,
      caseFiles,
      accepted,
      scoreRun,
    };
  });
  return { setup: ruling?.setup ?? null, facts: inForce(ruling?.facts, head?.facts), scenarios };
}

/** Where the change edits `each`, the config in force says which scenarios there are. */
function splitAlike({ base, head }: Configs, accepted: boolean): Pick<Configs, 'base' | 'head'> {
  if (!base || !head) return { base, head };
  return accepted ? { base: splitLike(base, head), head } : { base, head: splitLike(head, base) };
}

/** `unit`, `milestone`, `timeout`, `budget` and `jobs` are the change's to set. */
function withFreeKeys(scenario: Scenario, written: Scenario): Scenario {
  const [own, theirs] = [scenario.objective, written.objective];
  const same = own && theirs && objectiveIdentity(own) === objectiveIdentity(theirs);
  const objective = same ? { ...own, unit: theirs.unit, milestone: theirs.milestone } : own;
  const { timeoutSeconds, budgetSeconds, jobs } = written;
  return { ...scenario, objective, timeoutSeconds, budgetSeconds, jobs };
}

function objectiveIdentity(objective: ObjectiveRule | null): string {
  return objective ? `${objective.direction} ${objective.expression.canonical}` : '';
}

/** All that gives a total its meaning, under the words that name a change of it. */
function meaningOf({ setup, scenario }: Replayable, grid = byName(scenario.grid)): Record<string, string> {
  const penalties = scenario.guardrails.flatMap((rule) =>
    rule.kind === 'bound' && rule.penalty !== null
      ? [JSON.stringify([rule.expression.canonical, rule.min, rule.max, rule.penalty])]
      : [],
  );
  const { ranges, seeds, objective } = scenario;
  const axes = grid.map((axis) => [axis.name, 'files' in axis ? axis.files : axis.values.map(String).sort()]);
  // What the first release did not know is left out where it is not used, so that its series carry on.
  const extras = [objective?.over === 'worst' ? 'worst' : null, objective?.orElse ?? null];
  return {
    ...(hasCases(scenario) && { cases: JSON.stringify([axes, seeds !== null, ...byName(ranges)]) }),
    objective: objectiveIdentity(objective) + (extras.some((it) => it !== null) ? JSON.stringify(extras) : ''),
    command: JSON.stringify([setup, scenario.run, scenario.log, ...(scenario.clock ? [scenario.clock] : [])]),
    harness: JSON.stringify(scenario.harness.toSorted()),
    penalties: penalties.sort().join(),
  };
}

function byName<T extends { name: string }>(all: T[]): T[] {
  return all.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function whatDiffers(base: Replayable, head: Replayable): Incomparable | null {
  const [before, after] = [meaningOf(base), meaningOf(head)];
  const part = ['cases', ...Object.keys(before)].find((name) => before[name] !== after[name]);
  return (part as Incomparable | undefined) ?? null;
}

/** Names the run of scores that can be compared with each other. Histories store it, so its recipe must not change. */
export function seriesOf(replayable: Replayable, harnessDigest: string): string {
  return digestOf(meaningOf(replayable), harnessDigest);
}

/** The name that the series has in older histories, where the order of the names under `cases` counted. */
export function formerSeriesOf(replayable: Replayable, harnessDigest: string): string | undefined {
  const former = digestOf(meaningOf(replayable, replayable.scenario.grid), harnessDigest);
  return former === seriesOf(replayable, harnessDigest) ? undefined : former;
}

function digestOf(meaning: Record<string, string>, harnessDigest: string): string {
  const identity = JSON.stringify([meaning, harnessDigest]);
  return createHash('sha256').update(identity).digest('hex').slice(0, 12);
}

/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
export function recipeOf({ setup, scenario, hasOwnReference }: Replayable): string {
  const { run, log, clock, reproduce, volatile, grid, ranges } = scenario;
  const extras = [
    ...grid.map(({ name }) => name),
    ...byName(ranges),
    ...(hasOwnReference ? [true] : []),
    ...(clock ? [clock] : []),
  ];
  return JSON.stringify([setup, run, log, reproduce, volatile.toSorted(), ...extras]);
}
