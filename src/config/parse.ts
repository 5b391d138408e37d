import { normalizeKey, volatileMatcher } from '../log/keys.js';
import { readDocument, type Entry } from '../yaml/document.js';
import { splitByEach } from './each.js';
import { FACT, FACT_KINDS, FACT_KIND_NAMES } from './facts.js';
import { readRunSettings } from './parse-cases.js';
import { readClock, readNames } from './parse-names.js';
import { readGuardrail, readObjective } from './parse-rules.js';
import { NOISY, SCENARIO, TOP, sectionOf } from './schema.js';
import { listOf, namedEntries, pathPattern, problemAt, type YamlSection } from '../yaml/section.js';
import type { Config, ConfigProblem, FactRule, ParsedConfig, Reproduce, Scenario } from './types.js';

/** Checks the text of a simgate.yml, and gives all its problems at once, in the order of their lines. */
export function parseConfig(text: string): ParsedConfig {
  const problems: ConfigProblem[] = [];
  const root = readDocument(text, problems);
  // Reading goes on past a problem with a stand-in value, which never leaves this function.
  const config = root && readTop(root, problems);
  if (config && problems.length === 0) return { kind: 'valid', config };
  return { kind: 'invalid', problems: problems.sort((a, b) => a.line - b.line) };
}

function readTop(root: Entry, problems: ConfigProblem[]): Config | null {
  const version = root.entries().find(({ name }) => name === 'version');
  if (typeof version?.value === 'number' && version.value > 1) {
    problems.push(
      problemAt(version, `This simgate reads version 1, not ${version.value}. Update simgate, or write version: 1.`),
    );
    return null;
  }
  const top = sectionOf(root, TOP, 'a mapping with version and scenarios (simgate init writes one)', problems);
  top.need(['version'], 'The version is missing. Add version: 1 as the first line.');
  top.get('version');
  const noScenario = 'At least one scenario is needed under scenarios, with its run and log.';
  top.need(['scenarios'], noScenario);
  const scenarios = top.entry('scenarios');
  if (scenarios?.value === null || (scenarios?.value instanceof Map && scenarios.value.size === 0)) {
    top.refuse('scenarios', noScenario);
  }
  const watched = top.get('watch') ?? null;
  if (watched?.length === 0)
    top.refuse('watch', 'With an empty list nothing would be replayed. Remove it to watch every file.');
  const written = namedEntries(scenarios, 'scenarios', problems).map((entry) => readScenario(entry, problems));
  const split = problems.length === 0 ? written.flatMap((scenario) => splitByEach(scenario)) : written;
  refuseTakenNames(written, split, problems);
  return {
    setup: top.get('setup')?.trim() ?? null,
    watch: watched === null ? null : listOf(watched).map(pathPattern),
    carry: listOf(top.get('carry')).map(pathPattern),
    facts: namedEntries(top.entry('facts'), 'facts', problems).map((entry) => readFact(entry, problems)),
    scenarios: split,
    written,
    lines: top.lines,
  };
}

function refuseTakenNames(written: Scenario[], split: Scenario[], problems: ConfigProblem[]): void {
  const taken = new Set(written.map(({ name }) => name));
  for (const { name, writtenName, line } of split.filter(({ name, writtenName }) => name !== writtenName)) {
    const message = `scenarios.${writtenName}.each: It makes a scenario ${name}, and another has that name. Rename one.`;
    if (taken.has(name)) problems.push({ line, message });
    taken.add(name);
  }
}

function readFact(entry: Entry, problems: ConfigProblem[]): FactRule {
  const common = { name: entry.name, line: entry.line };
  if (entry.value === 'supplied') return { ...common, kind: 'supplied' };
  const example = 'supplied, { run: COMMAND }, { check: NAME } or { approvals: 1 }';
  const section = sectionOf(entry, FACT, example, problems);
  const taken = FACT_KIND_NAMES.flatMap((kind) => (section.entry(kind) && FACT_KINDS[kind].alsoTakes) ?? []);
  const kind = section.oneOf(FACT_KIND_NAMES.filter((name) => !taken.includes(name))) ?? 'run';
  return { ...common, kind, ...FACT_KINDS[kind].read(section) } as FactRule;
}

function readScenario(entry: Entry, problems: ConfigProblem[]): Scenario {
  const section = sectionOf(entry, SCENARIO, 'a mapping with run and log', problems);
  const settings = readRunSettings(section);
  const names = readNames(section, settings);
  const reproduce = readReproduce(section);
  const volatile = listOf(section.get('volatile')).map(normalizeKey);
  const context = { ...settings, ...names, reproduce, isVolatile: volatileMatcher(volatile), problems };
  const objective = section.entry('objective');
  return {
    name: entry.name,
    writtenName: entry.name,
    line: entry.line,
    ...settings,
    clock: readClock(section.entry('clock'), problems),
    frames: section.get('frames') ?? null,
    harness: listOf(section.get('harness')).map(pathPattern),
    ...names,
    objective: objective ? readObjective(objective, context) : null,
    guardrails: namedEntries(section.entry('guardrails'), 'guardrails', problems).flatMap(
      (guardrail) => readGuardrail(guardrail, context) ?? [],
    ),
    reproduce,
    volatile,
    allowNonFinite: listOf(section.get('allow-non-finite')).map(normalizeKey),
    allowTruncated: section.get('allow-truncated') ?? false,
    lines: section.lines,
  };
}

function readReproduce(scenario: YamlSection<typeof SCENARIO>): Reproduce {
  const [entry, hasSeeds] = [scenario.entry('reproduce'), scenario.entry('seeds') !== undefined];
  if (!entry || entry.value === 'exact') return { kind: 'exact' };
  if (entry.value === 'sampled') {
    if (!hasSeeds) scenario.refuse('reproduce', 'sampled judges by an interval over seeds. Add seeds: 30.');
    return { kind: 'sampled' };
  }
  if (hasSeeds && entry.value instanceof Map) {
    scenario.refuse('reproduce', 'runs and within do not go with seeds. Write reproduce: sampled, or leave it out.');
  }
  const section = sectionOf(
    entry,
    NOISY,
    'exact, sampled, or a mapping such as { runs: 5, within: 0.05 }',
    scenario.problems,
  );
  section.need(['runs'], 'It needs runs: how many times to run each side.');
  section.need(['within'], 'It needs within: the most by which the totals of the runs may differ.');
  return { kind: 'noisy', runs: section.get('runs') ?? 2, within: section.get('within') ?? 0 };
}
