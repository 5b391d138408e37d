// Whether the change left the rules alone, and whether they can work at all.
import { posix } from 'node:path';
import { compareRules } from '../config/rule-changes.js';
import type { RuleChange, RuleComparison } from '../config/types.js';
import type { FactReading } from '../facts/types.js';
import { groupsOf } from '../shared/maps.js';
import type { Configs } from './configs.js';
import type { Change, Evidence, ShortCut } from './evidence.js';
import type { Finding } from './findings.js';
import type { Accepted } from './rules.js';

export interface RulesDecision extends RuleComparison {
  findings: Finding[];
  /** The signs of a short cut that are no rule change, since nothing gained. */
  shortCuts: RuleChange[];
}

export interface RuleOptions {
  accepted: Accepted;
  /** Who accepted the rules, if anyone did. */
  by: string | null;
  hasGain: boolean;
  /** The loop reverts a short cut, with a gain or without. */
  isLoop: boolean;
  facts: FactReading[];
}

export function decideRules(configs: Configs, evidence: Evidence, options: RuleOptions): RulesDecision {
  const { base, head, headProblems: problems } = configs;
  if (problems.length > 0) {
    return {
      changes: [],
      additions: [],
      shortCuts: [],
      findings: [{ code: 'config-invalid', verdict: 'blocked', problems }],
    };
  }
  const inConfig = base ? compareRules(base, head, evidence.configs.path) : { changes: [], additions: [] };
  const inHarness = compareHarness(evidence.change);
  const signs = base ? shortCutsOf(evidence, options.facts) : [];
  const signsCount = options.hasGain || options.isLoop;
  const changes = [...inConfig.changes, ...inHarness.changes, ...(signsCount ? signs : [])];

  const findings = brokenRuleFindings(configs, evidence, options.accepted);
  const onChanges = findingOn(changes, options);
  if (findings.length === 0 || onChanges.verdict !== 'keep') findings.push(onChanges);
  const additions = [...inConfig.additions, ...inHarness.additions];
  return { changes, additions, shortCuts: signsCount ? [] : signs, findings };
}

function findingOn(changes: RuleChange[], { by, isLoop }: RuleOptions): Finding {
  if (changes.length === 0) return { code: 'rules-unchanged', verdict: 'keep' };
  if (by !== null) return { code: 'rules-accepted', verdict: 'keep', changes, by };
  return { code: 'rules-changed', verdict: isLoop ? 'revert' : 'blocked', changes };
}

/** Rules that cannot work: a pattern that guards nothing, no config at all, or an invalid one on the base. */
function brokenRuleFindings({ baseProblems }: Configs, { configs, change }: Evidence, accepted: Accepted): Finding[] {
  const verdict = 'blocked';
  const unmatched = change.unmatched.filter(({ namedBy }) => namedBy === 'head' || accepted === 'nothing');
  const distinct = new Map(unmatched.map((it) => [JSON.stringify([it.scenario, it.pattern]), it]));
  const findings: Finding[] = [];
  for (const { pattern, scenario } of distinct.values()) {
    findings.push({ code: 'pattern-unmatched', verdict, pattern, scenario: scenario ?? undefined });
  }
  if (configs.base === null && configs.head === null) findings.push({ code: 'no-config', verdict });
  if (baseProblems.length > 0 && accepted !== 'rebaseline') {
    findings.push({ code: 'base-config-invalid', verdict, problems: baseProblems });
  }
  return findings;
}

/** Each file once, however many scenarios name it. */
function compareHarness({ harness, harnessEdits = [] }: Change): RuleComparison {
  const comparison: RuleComparison = { changes: [], additions: [] };
  const files = harness.filter(({ namedBy }) => namedBy === 'base');
  for (const [file, [first, another]] of groupsOf(files, ({ path }) => path)) {
    if (!first) continue;
    const place = { rule: 'harness', scenario: another ? null : first.scenario, file, line: 1 };
    if (first.status === 'added') comparison.additions.push({ ...place, old: null, new: file });
    if (first.status === 'deleted') comparison.changes.push({ ...place, old: file, new: null });
    if (first.status !== 'edited') continue;
    const edit = harnessEdits.find(({ path }) => path === file);
    const shown = edit && { line: edit.line, edit: { lines: edit.lines, lineCount: edit.lineCount } };
    comparison.changes.push({ ...place, old: file, new: `${file} (edited)`, ...shown });
  }
  return comparison;
}

/** Those in the code, and the tests that a `junit` fact no longer runs. */
function shortCutsOf({ change, configs }: Evidence, facts: FactReading[]): RuleChange[] {
  const inCode = change.shortCuts ?? [];
  const dropped = facts.flatMap(({ tests }) => [...(tests?.deleted ?? []), ...(tests?.newlySkipped ?? [])]);
  const inResults = dropped.map(({ name, file, line }): ShortCut => {
    const path = file === null ? configs.path : posix.join(posix.dirname(configs.path), file);
    return { sign: 'deleted-test', name, file: path, line: line ?? 1, old: null, new: null };
  });
  // The results name a test better than a line of its file does.
  const isInResults = (it: ShortCut): boolean =>
    it.sign === 'deleted-test' && inResults.some(({ file }) => file === it.file);
  return [...inCode.filter((it) => !isInResults(it)), ...inResults].map(({ sign, name, ...place }) => ({
    rule: 'measurement',
    scenario: null,
    ...place,
    shortCut: { sign, name },
  }));
}
