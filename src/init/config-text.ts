import { Document, Pair, Scalar, YAMLMap, type Node } from 'yaml';
import type { NamedClock } from '../log/clock.js';
import { formatNumber } from '../shared/numbers.js';
import type { ProposedCommand } from './command.js';
import type { ProposedGuardrail } from './limits.js';
import type { ProposedRules } from './rules.js';

export const SCHEMA_FILE = 'simgate.schema.json';

/** It fails in every shell, so a config that nobody has finished cannot pass. */
const NO_COMMAND = 'echo Set run in simgate.yml to the command that writes the log && exit 1';
const LONGEST_INLINE_LIST = 80;

export interface ProposedConfig {
  scenario: string;
  command: ProposedCommand;
  rules: ProposedRules;
  fixedLength: boolean;
  carry: string[];
  seeds: number | null;
  clock?: NamedClock | null;
  /** Under `cases`. The scenario is judged for each `auto`. */
  cases?: { auto?: string[]; alliance: string[] };
  /** Why no two runs agree, if that is known from trying. */
  whySampled?: string;
}

export interface PlannedFile {
  file: string;
  text: string;
}

/** A key, its value and the comment above it. A key whose value is null or empty is left out. */
type ConfigEntry = [key: string, value: unknown, comment?: string];

export function configText(proposal: ProposedConfig): string {
  const { scenario, command, rules, fixedLength, carry, seeds, cases, whySampled } = proposal;
  const document = new Document();
  const inline = (value: unknown, comment?: string): Node =>
    Object.assign(document.createNode(value, { flow: true }), comment && { comment: ` ${comment}` });
  const list = (items: string[]): unknown => {
    if (items.length === 0) return null;
    return items.join(', ').length > LONGEST_INLINE_LIST ? items : inline(items);
  };
  const mapping = (entries: ConfigEntry[]): YAMLMap | null => {
    const map = new YAMLMap();
    for (const [key, value, comment] of entries.filter(([, value]) => value !== null)) {
      const keyNode = Object.assign(
        document.createNode(key),
        comment && { commentBefore: comment.replace(/^/gm, ' ') },
      );
      map.add(new Pair(keyNode, document.createNode(value)));
    }
    return map.items.length > 0 ? map : null;
  };
  const guardrailEntry = ({ name, rule, why }: ProposedGuardrail): ConfigEntry => {
    if (!String(rule.bound).includes('\n')) return [name, inline(rule, why)];
    const bound = Object.assign(new Scalar(rule.bound), { type: Scalar.BLOCK_LITERAL });
    return [name, { ...rule, bound }, why];
  };

  const { objective, endConditions, within } = rules;
  const guardrails = [...rules.guardrails, ...(fixedLength ? [] : endConditions)];
  const isSampled = whySampled !== undefined || (within !== null && seeds !== null);
  const severalRuns = within === null ? null : inline({ runs: 3, within });
  const settings = mapping([
    ['run', command.run ?? NO_COMMAND, command.run === null ? 'TO DO: the command that writes the log.' : undefined],
    ['log', command.log],
    ['clock', proposal.clock ? inline(proposal.clock) : null],
    [
      'cases',
      cases
        ? mapping([
            ['auto', list(cases.auto ?? [])],
            ['alliance', list(cases.alliance)],
          ])
        : null,
      'Every combination is run. To try two batteries too, add volts: [11.5, 12.8].',
    ],
    ['each', cases?.auto ? 'auto' : null, 'Each auto gets its own score and verdict.'],
    ['seeds', seeds, 'Both sides run every seed. `simgate calibrate` says how many are needed, and which tolerance.'],
    [
      'frames',
      fixedLength ? rules.frames : null,
      'Every run has this length. If a run stops when it is done, bound time_when(done) instead.',
    ],
    [
      'harness',
      list(command.harness),
      'The test and its physics. A change that edits one of these files is a rule change, which someone must accept.',
    ],
    [
      'signals',
      mapping(rules.signals.map(({ name, key }) => [name, key])),
      '`simgate inspect LOG` lists the other keys.',
    ],
    [
      'objective',
      objective &&
        mapping([
          ['minimize', objective.expression],
          ['unit', 's'],
          ['or-else', objective.orElse ?? null, 'What an auto counts as if it never ends.'],
          ['tolerance', seeds === null ? null : '2%'],
        ]),
      `${cases ? 'Up to ' : ''}${formatNumber(objective?.seconds ?? 0)} s in the log. A change that takes longer is reverted.`,
    ],
    [
      'guardrails',
      mapping(guardrails.map(guardrailEntry)),
      "These limits only leave a margin around one log. Replace them with the robot's real ones.",
    ],
    [
      'reproduce',
      isSampled ? 'sampled' : severalRuns,
      whySampled ??
        'The log was made on the wall clock, so no two runs agree exactly. On a stepped clock, remove this.',
    ],
    ['volatile', list(rules.volatile), 'By their names, these come from the machine, and differ between equal runs.'],
    [
      'allow-non-finite',
      list(rules.nonFinite),
      'NaN or infinite in the log. If that is a bug, fix it and remove this.',
    ],
  ]);
  document.commentBefore = ` yaml-language-server: $schema=./${SCHEMA_FILE}`;
  document.contents = mapping([
    [
      'version',
      1,
      'Proposed by `simgate init`. Once this file is merged, loosening a rule needs simgate check --accept-rules.',
    ],
    ['setup', command.setup],
    ['carry', list(carry), 'Ignored by git, but needed to build the base.'],
    [
      'facts',
      command.tests && { tests: inline(command.tests) },
      'A change must pass these too, wherever it is checked.',
    ],
    ['scenarios', mapping([[scenario, settings]])],
  ]);
  return document.toString({ lineWidth: 0, singleQuote: true });
}
