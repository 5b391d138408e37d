import { Document, Pair, YAMLMap, type Node } from 'yaml';
import { formatNumber } from '../shared/numbers.js';
import type { Command } from './command.js';
import type { Rules } from './rules.js';

export const SCHEMA_FILE = 'simgate.schema.json';

/** It fails in every shell, so a config that nobody has finished cannot pass. */
const NO_COMMAND = 'echo Set run in simgate.yml to the command that writes the log && exit 1';
const LONGEST_INLINE_LIST = 80;

export interface Proposal {
  scenario: string;
  command: Command;
  rules: Rules;
  fixedLength: boolean;
  carry: string[];
  seeds: number | null;
}

/** A key, its value and the comment above it. A key whose value is null or empty is left out. */
type Entry = [key: string, value: unknown, comment?: string];

export function configText({ scenario, command, rules, fixedLength, carry, seeds }: Proposal): string {
  const document = new Document();
  const inline = (value: unknown, comment?: string): Node =>
    Object.assign(document.createNode(value, { flow: true }), comment && { comment: ` ${comment}` });
  const list = (items: string[]): unknown =>
    items.length === 0 ? null : items.join(', ').length > LONGEST_INLINE_LIST ? items : inline(items);
  const mapping = (entries: Entry[]): YAMLMap | null => {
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

  const { objective, endConditions, within } = rules;
  const guardrails = [...rules.guardrails, ...(fixedLength ? [] : endConditions)];
  const settings = mapping([
    ['run', command.run ?? NO_COMMAND, command.run === null ? 'TO DO: the command that writes the log.' : undefined],
    ['log', command.log],
    ['seeds', seeds, 'Both sides run every seed. `simgate calibrate` says how many are needed, and which tolerance.'],
    [
      'frames',
      fixedLength ? rules.frames : null,
      'Every run has this length. If a run stops when it is done, bound time_when(done) instead.',
    ],
    [
      'harness',
      list(command.harness),
      'The test and its physics. A change that edits one of these files needs a rebaseline.',
    ],
    [
      'signals',
      mapping(rules.signals.map(({ name, key }) => [name, key])),
      '`simgate inspect LOG` lists the other keys.',
    ],
    [
      'objective',
      objective && { minimize: objective.expression, unit: 's', ...(seeds !== null && { tolerance: '2%' }) },
      `${formatNumber(objective?.seconds ?? 0)} s in the log. A change that takes longer is reverted.`,
    ],
    [
      'guardrails',
      mapping(guardrails.map(({ name, rule, why }) => [name, inline(rule, why)])),
      "These limits only leave a margin around one log. Replace them with the robot's real ones.",
    ],
    [
      'reproduce',
      within === null ? null : seeds !== null ? 'sampled' : inline({ runs: 3, within }),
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
    ['version', 1, 'Proposed by `simgate init`. Once this file is merged, loosening a rule needs a rebaseline.'],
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
