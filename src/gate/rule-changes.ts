// Whether the change left the rules alone, and whether they can work at all.
import { compareRules } from '../config/rule-changes.js';
import type { RuleChange, RuleComparison } from '../config/types.js';
import type { Evidence } from './evidence.js';
import type { Finding } from './findings.js';
import type { Configs } from './rules.js';

export interface RulesDecision extends RuleComparison {
  findings: Finding[];
}

/** `acceptedBy` gave a rebaseline. */
export function decideRules(configs: Configs, evidence: Evidence, acceptedBy: string | null): RulesDecision {
  const verdict = 'blocked';
  if (configs.headProblems.length > 0) {
    return {
      changes: [],
      additions: [],
      findings: [{ code: 'config-invalid', verdict, problems: configs.headProblems }],
    };
  }
  const { changes, additions } = compareEverything(configs, evidence);
  const unmatched = evidence.change.unmatched.filter(({ namedBy }) => namedBy === 'head' || acceptedBy === null);
  const distinct = new Map(unmatched.map((it) => [JSON.stringify([it.scenario, it.pattern]), it]));
  const findings = Array.from(distinct.values(), ({ pattern, scenario }): Finding => {
    return { code: 'pattern-unmatched', verdict, pattern, scenario: scenario ?? undefined };
  });
  if (evidence.configs.base === null && evidence.configs.head === null) findings.push({ code: 'no-config', verdict });
  if (configs.baseProblems.length > 0 && acceptedBy === null) {
    findings.push({ code: 'base-config-invalid', verdict, problems: configs.baseProblems });
  }
  if (changes.length > 0 && acceptedBy === null) findings.push({ code: 'rules-changed', verdict, changes });
  if (findings.length > 0) return { changes, additions, findings };
  const holds: Finding =
    changes.length > 0 && acceptedBy !== null
      ? { code: 'rules-accepted', verdict: 'keep', changes, by: acceptedBy }
      : { code: 'rules-unchanged', verdict: 'keep' };
  return { changes, additions, findings: [holds] };
}

function compareEverything({ base, head }: Configs, { configs, change }: Evidence): RuleComparison {
  const { changes, additions } = base ? compareRules(base, head, configs.path) : { changes: [], additions: [] };
  const files = change.harness.filter(({ namedBy }) => namedBy === 'base');
  const asChange = ({ path, status, scenario }: (typeof files)[number]): RuleChange => ({
    rule: 'harness',
    scenario,
    old: status === 'added' ? null : path,
    new: status === 'deleted' ? null : status === 'edited' ? `${path} (edited)` : path,
    file: path,
    line: 1,
  });
  return {
    changes: [...changes, ...files.filter(({ status }) => status !== 'added').map(asChange)],
    additions: [...additions, ...files.filter(({ status }) => status === 'added').map(asChange)],
  };
}
