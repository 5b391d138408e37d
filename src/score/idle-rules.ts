// Rules that pass because they no longer check anything.
import { closest } from 'fastest-levenshtein';
import type { Scenario } from '../config/types.js';
import type { Expression } from '../metric/types.js';
import { entryOf } from '../shared/maps.js';
import { listed } from '../shared/words.js';
import { expressionsOf } from '../guardrails/kinds.js';
import type { Baseline, Measurement } from './types.js';

/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
export function whyDoubtful(expressions: Expression[], head: Measurement, { runs, relative }: Baseline): string | null {
  return (
    renamedState(expressions, head, runs) ?? (relative.kind === 'anew' ? null : lostMember(expressions, head, runs))
  );
}

/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
export function warningsOf({ objective, guardrails }: Scenario, runs: Measurement[]): string[] {
  const rules = [
    ...(objective ? [{ name: 'The objective', expressions: [objective.expression] }] : []),
    ...guardrails.map((rule) => ({ name: rule.name, expressions: expressionsOf(rule) })),
  ];
  const taken = new Map<string, Set<string>>();
  const warnings = rules.flatMap(({ name, expressions }) =>
    expressions
      .flatMap(({ comparedStrings }) => comparedStrings)
      .flatMap(({ key, text }) => {
        const values = entryOf(taken, key, () => new Set(runs.flatMap((run) => stringsOf(run, key))));
        if (values.size === 0 || values.has(text)) return [];
        const [lower, all] = [text.toLowerCase(), [...values].filter((value) => value !== '' || values.size === 1)];
        const near = closest(
          lower,
          all.map((value) => value.toLowerCase()),
        );
        const meant = JSON.stringify(all.find((value) => value.toLowerCase() === near)!.slice(0, 60));
        return `${name} compares ${key} with ${JSON.stringify(text)}, which it never is. The nearest value that it takes is ${meant}.`;
      }),
  );
  return [...new Set(warnings)];
}

/** A family that loses a key would hold for the rest, and its sum would fall. */
function lostMember(expressions: Expression[], head: Measurement, base: Measurement[]): string | null {
  for (const key of expressions.flatMap(({ keys }) => keys)) {
    const membersOf = ({ families = [] }: Measurement): string[] =>
      families.find((it) => it.key === key)?.members ?? [];
    const kept = new Set(membersOf(head));
    const lost = [...new Set(base.flatMap(membersOf))].filter((member) => !kept.has(member));
    if (lost.length > 0) return `${key} matches ${listed(lost)} only on the base; if that is intended, rebaseline`;
  }
  return null;
}

/**
 * Why an expression cannot be trusted, if it compares a key with a string that the key takes only on the base while
 * it takes another only on the change. A renamed state would switch a rule off, or score a perfect 0.
 */
function renamedState(expressions: Expression[], head: Measurement, base: Measurement[]): string | null {
  for (const { key, text } of expressions.flatMap(({ comparedStrings }) => comparedStrings)) {
    const before = new Set(base.flatMap((run) => stringsOf(run, key)));
    const after = stringsOf(head, key);
    const fresh = after.filter((string) => !before.has(string)).map((string) => JSON.stringify(string));
    if (before.has(text) && !after.includes(text) && fresh.length > 0) {
      return (
        `${key} is ${JSON.stringify(text)} only on the base, and ${listed(fresh)} only on the change; ` +
        'if the state was renamed, rename it in the config too and rebaseline'
      );
    }
  }
  return null;
}

function stringsOf({ strings }: Measurement, key: string): string[] {
  return strings.find((entry) => entry.key === key)?.values ?? [];
}
