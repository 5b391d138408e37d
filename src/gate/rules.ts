// Which rules judge a change: the base's with what the change adds, or the change's own once they are accepted.
import { splitLike } from '../config/each.js';
import { withAdditions } from '../config/rule-changes.js';
import type { Config, FactRule, Scenario } from '../config/types.js';
import { scoreRun } from '../score/scorer.js';
import { baseByAcceptedRules, objectiveIdentity, whatCannotCompare } from './accepted-rules.js';
import type { Configs } from './configs.js';
import type { Change } from './evidence.js';

/** What a person has accepted. A rebaseline accepts the rules too. */
export type Accepted = 'nothing' | 'rules' | 'rebaseline';

/** A scenario, with the `setup` of the config that it stands in. */
export interface Replayable {
  setup: string | null;
  scenario: Scenario;
  /** Its runs are measured against a reference log that the base does not have. */
  hasOwnReference?: boolean;
}

/** The part of a scenario that differs between the sides, or a base whose config is invalid. */
export type Incomparable = 'objective' | 'command' | 'harness' | 'signals' | 'cases' | 'invalid-base';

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
  isRebaselined: boolean;
  /** Set if the base is replayed on the change's harness. */
  newHarness?: NewHarness;
  /** Set if the change may have edited the reference log, and nobody has accepted that. */
  usesBaseReference?: boolean;
  /** The values that the change takes out of the lists under `cases`, while nobody has accepted that. */
  removedValues?: RemovedValue[];
  /** The library has its own, which also asks the user's functions. */
  scoreRun: typeof scoreRun;
}

export interface RemovedValue {
  name: string;
  value: string;
}

export interface NewHarness {
  /** The files that the base takes from the change. */
  files: string[];
  /** Whether the base has none of them. */
  areAdded: boolean;
  /** The rules with the base on its own harness, for when it has no score on the new one. */
  without: ScenarioRules;
}

export interface RulesInForce {
  setup: string | null;
  facts: FactRule[];
  scenarios: ScenarioRules[];
}

type HarnessChange = Pick<Change, 'harness' | 'harnessForBase' | 'caseFiles'>;

export function rulesInForce(configs: Configs, change: HarnessChange, accepted: Accepted): RulesInForce {
  const { base, head } = configs;
  if (configs.headProblems.length > 0) return { setup: null, facts: [], scenarios: [] };
  if (base && accepted === 'nothing') return rulesOfBase(base, head && splitLike(head, base), change);
  if (!head) return { setup: null, facts: [], scenarios: [] };

  const splitBase = base && splitLike(base, head);
  const scenarios = head.scenarios.map((scenario): ScenarioRules => {
    const rules = { ...newScenario(head, scenario, change), isRebaselined: accepted === 'rebaseline' };
    if (configs.baseProblems.length > 0) return { ...rules, incomparable: 'invalid-base' };
    const onBase = splitBase && findOnBase(scenario, splitBase, head, change);
    return onBase ? acceptedScenario(rules, { setup: splitBase.setup, scenario: onBase }, change) : rules;
  });
  return { setup: head.setup, facts: head.facts, scenarios };
}

function rulesOfBase(base: Config, head: Config | null, change: HarnessChange): RulesInForce {
  const scenarios = base.scenarios.map((scenario) => scenarioOfBase(base, scenario, head, change));
  if (!head) return { setup: base.setup, facts: base.facts, scenarios };
  const added = head.scenarios.filter(({ name }) => !findByName(base.scenarios, name));
  return {
    setup: base.setup,
    facts: [...base.facts, ...head.facts.filter(({ name }) => !findByName(base.facts, name))],
    scenarios: [...scenarios, ...added.map((scenario) => newScenario(head, scenario, change))],
  };
}

function newScenario({ setup }: Config, scenario: Scenario, { caseFiles = [] }: HarnessChange): ScenarioRules {
  const head = { setup, scenario };
  const { name } = scenario;
  return {
    name,
    head,
    strict: scenario,
    base: null,
    written: head,
    incomparable: null,
    caseFiles,
    isRebaselined: false,
    scoreRun,
  };
}

function scenarioOfBase(base: Config, scenario: Scenario, head: Config | null, change: HarnessChange): ScenarioRules {
  const written = head && findByName(head.scenarios, scenario.name);
  const own = written ? withFreeKeys(scenario, written) : scenario;
  const onBase = { setup: base.setup, scenario };
  const rules = {
    ...newScenario(base, own, change),
    strict: written ? withAdditions(own, written) : own,
    base: onBase,
    written: written ? { setup: head.setup, scenario: written } : null,
    usesBaseReference: editsHarness(change, scenario, 'base'),
    removedValues: head ? removedValuesOf(scenario.writtenName, base, head) : [],
  };
  return withNewHarness(rules, onBase, change);
}

/** Of the scenario as it is written, since those that `each` makes of it share a command. */
function removedValuesOf(scenario: string, base: Config, head: Config): RemovedValue[] {
  const [before = [], after = []] = [base, head].map(({ written }) => findByName(written, scenario)?.grid);
  return before.flatMap((old) => {
    const now = findByName(after, old.name);
    if (!now || 'files' in old || 'files' in now) return [];
    const kept = new Set(now.values.map(String));
    return old.values
      .map((value) => ({ name: old.name, value: String(value) }))
      .filter(({ value }) => !kept.has(value));
  });
}

/** `rules` are the change's own, so far without a base. */
function acceptedScenario(rules: ScenarioRules, onBase: Replayable, change: HarnessChange): ScenarioRules {
  const { setup, scenario } = rules.head;
  const hasOwnReference = scenario.reference !== null && editsHarness(change, scenario, 'either');
  const head = hasOwnReference ? { ...rules.head, hasOwnReference } : rules.head;
  const incomparable =
    onBase.setup === setup ? whatCannotCompare(onBase.scenario, scenario, rules.caseFiles) : 'command';
  if (incomparable) return { ...rules, head, base: onBase, incomparable };
  const base = { setup, scenario: baseByAcceptedRules(onBase.scenario, scenario) };
  return withNewHarness({ ...rules, head, base }, onBase, change);
}

/** A scenario that was only renamed is still compared, or a loss would pass as a first score. */
function findOnBase(scenario: Scenario, base: Config, head: Config, change: HarnessChange): Scenario | undefined {
  const removed = base.scenarios.filter(({ name }) => !findByName(head.scenarios, name));
  const isAlike = (old: Scenario): boolean =>
    old.log === scenario.log && whatCannotCompare(old, scenario, change.caseFiles ?? []) === null;
  return findByName(base.scenarios, scenario.name) ?? removed.find(isAlike);
}

/** `onBase` is the scenario as the base's own config has it. */
function withNewHarness(rules: ScenarioRules, onBase: Replayable, change: HarnessChange): ScenarioRules {
  const notCompared: ScenarioRules = { ...rules, base: onBase, incomparable: 'harness' };
  // In evidence of versions 1 and 2, the base ran only on its own harness.
  if (!change.harnessForBase) return editsHarness(change, onBase.scenario, 'base') ? notCompared : rules;
  const taken = change.harnessForBase.find(({ scenario }) => scenario === onBase.scenario.writtenName);
  if (!taken) return rules;
  const { files, areAdded } = taken;
  return { ...rules, newHarness: { files, areAdded, without: areAdded ? rules : notCompared } };
}

/** `by` says whose config must name the file. */
function editsHarness({ harness }: HarnessChange, { name, writtenName }: Scenario, by: 'base' | 'either'): boolean {
  const own = harness.filter(({ scenario }) => scenario === name || scenario === writtenName);
  return own.some(({ status, namedBy }) => status !== 'added' && (by === 'either' || namedBy === 'base'));
}

/** `unit`, `milestone`, `timeout`, `budget` and `jobs` are the change's to set. */
function withFreeKeys(scenario: Scenario, written: Scenario): Scenario {
  const [own, theirs] = [scenario.objective, written.objective];
  const same = own && theirs && objectiveIdentity(own) === objectiveIdentity(theirs);
  const objective = same ? { ...own, unit: theirs.unit, milestone: theirs.milestone } : own;
  const { timeoutSeconds, budgetSeconds, jobs } = written;
  return { ...scenario, objective, timeoutSeconds, budgetSeconds, jobs };
}

function findByName<T extends { name: string }>(all: T[], name: string): T | undefined {
  return all.find((it) => it.name === name);
}

export function byName<T extends { name: string }>(all: T[]): T[] {
  return all.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
export function runSettingsOf({ setup, scenario, hasOwnReference }: Replayable): string {
  const { run, log, clock, reproduce, volatile, grid, ranges } = scenario;
  const extras = [
    ...grid.map(({ name }) => name),
    ...byName(ranges),
    ...(hasOwnReference ? [true] : []),
    ...(clock ? [clock] : []),
  ];
  return JSON.stringify([setup, run, log, reproduce, volatile.toSorted(), ...extras]);
}

/** Evidence keeps a set of runs under this name, so it must not change. */
export function runSetNameOf({ head, newHarness }: ScenarioRules): string {
  return newHarness ? `${runSettingsOf(head)} on the new harness` : runSettingsOf(head);
}
