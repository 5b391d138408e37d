import type { ConfigProblem } from '../../config/types.js';
import { counted, listed } from '../../shared/words.js';
import type { Wording } from './types.js';
import { HOW_TO_ACCEPT_RULES, HOW_TO_REBASELINE, sentence } from './phrases.js';
import { describeEdits, whatIsEdited } from './rule-changes.js';

export const RULES = {
  'config-invalid': ({ problems }, { path }) => {
    const [reason = '', ...others] = located(problems, path);
    const detail = others.join('\n') || null;
    return { brief: `${path} is invalid`, reason, detail, next: `Correct ${path}.`, line: problems[0]?.line };
  },
  'base-config-invalid': ({ problems }, { path }) => ({
    brief: `the base's ${path} is invalid`,
    reason: `The base's ${path} is invalid, so there are no rules to judge the change by. That is the base's problem.`,
    detail: located(problems, path).join('\n'),
    next: `To accept the change's own config, ${HOW_TO_REBASELINE}.`,
  }),
  'no-config': (_, { path }) => ({
    brief: `no ${path}`,
    reason: `Neither side has ${path}.`,
    next: 'Run simgate init.',
  }),
  'no-such-scenario': ({ name }) => ({
    brief: `no scenario ${name}`,
    reason: `The scenario ${name} was asked for, but the config does not have it.`,
    next: 'Correct the name.',
  }),
  'pattern-unmatched': ({ pattern, scenario }, { config, lineOf }) => {
    const key = scenario === undefined ? 'watch' : 'harness';
    return {
      brief: `${key} pattern ${pattern} matches no file`,
      reason: `The ${key} pattern ${pattern} matches no tracked file on the base or on the change, or only files that a ! leaves out, so it guards nothing.`,
      next: 'Correct the pattern. It is read from the folder of the config, and letter case counts.',
      line: scenario === undefined ? config?.lines.watch : lineOf(key),
    };
  },
  'rules-changed': ({ verdict, changes }, { acceptRules }) => {
    const what = whatIsEdited(changes);
    const words = { brief: `the change edits ${what}`, detail: describeEdits(changes) };
    if (verdict === 'revert') return { ...words, reason: `The change edits ${what}, which the loop never keeps.` };
    const accept =
      acceptRules?.kind === 'refused' ? sentence(acceptRules.reason) : `If that is intended, ${HOW_TO_ACCEPT_RULES}.`;
    const why = changes.some(({ shortCut }) => shortCut)
      ? ' A gain may come from that edit, and not from the robot.'
      : '';
    return {
      ...words,
      reason: `The change edits ${what}, so a person must accept it.${why}`,
      next: `${accept} A loss would still be reverted. If it is not intended, undo the edit.`,
    };
  },
  'rules-accepted': ({ changes, by }) => ({
    brief: 'rule changes accepted',
    reason: `${by} accepted ${counted(changes.length, 'rule change')}, in ${whatIsEdited(changes)}.`,
  }),
  'rules-fixed': ({ edits }) => ({
    brief: `the rules changed (${listed(edits)})`,
    reason: `It changes the rules or the harness (${listed(edits)}), which are fixed for the loop.`,
    next: 'Make that edit outside the loop.',
  }),
  'tolerance-missing': ({ problems }, { name, path, lineOf }) => ({
    brief: `${name} has seeds but no tolerance`,
    reason: located(problems, path).join(' '),
    next: `Add the tolerance. If the base lacks it too, that is a rule change: ${HOW_TO_ACCEPT_RULES}.`,
    line: lineOf('objective'),
  }),
  'rules-unchanged': () => ({ brief: 'no rule changed', reason: 'No rule was loosened, replaced or removed.' }),
} satisfies Partial<Wording>;

function located(problems: ConfigProblem[], path: string): string[] {
  return problems.map(({ line, message }) => `${path}:${line}: ${message}`);
}
