import { posix } from 'node:path';
import type { RuleChange } from '../config/types.js';
import type { NamedTest } from '../facts/types.js';
import { acceptanceOf } from '../gate/gate.js';
import type { Result } from '../result/types.js';
import { describeEdits } from '../result/wording/rule-changes.js';
import { printable } from '../shared/words.js';
import { clip, oneLine } from './escape.js';
import { adviceOf } from './lead.js';
import { VERDICT_WORDS, inScenario } from './title.js';

export interface Annotation {
  path: string;
  line: number;
  level: 'notice' | 'warning' | 'failure';
  title: string;
  message: string;
}

const MOST_SKIPS = 20;
const LONGEST_TITLE = 255;
/** GitHub takes 64 KB, and a UTF-16 unit is at most 3 bytes. */
const LONGEST_MESSAGE = 20_000;

/** What to mark in the change's files, most important first. */
export function annotationsOf(result: Result, merged = false): Annotation[] {
  const path = result.config;
  const accepted = acceptanceOf(result).accepted !== 'nothing';
  const problems = result.configProblems.map(({ line, message }): Annotation => ({
    path,
    line,
    level: 'failure',
    title: 'Invalid config',
    message,
  }));
  const changes = result.ruleChanges.map((change) =>
    accepted
      ? ruleAnnotation(change, 'notice', 'Accepted rule change')
      : ruleAnnotation(change, 'failure', 'Rule change'),
  );
  const marked = new Set([...problems, ...changes].filter((mark) => mark.path === path).map(({ line }) => line));
  const clauses = result.clauses.flatMap((clause): Annotation[] => {
    const { kind, verdict, line, brief, reason } = clause;
    if (line === null || verdict === 'keep' || (kind === 'rules' && marked.has(line))) return [];
    const next = adviceOf(clause, result, merged);
    const title = `${VERDICT_WORDS[verdict]}: ${inScenario(result, clause, brief)}`;
    return [
      { path: clause.file ?? path, line, level: 'failure', title, message: next ? `${reason}\n${next}` : reason },
    ];
  });
  const additions = result.ruleAdditions.map((change) => ruleAnnotation(change, 'notice', 'Applies at once'));
  return [...problems, ...clauses, ...testAnnotations(result), ...changes, ...additions].map((annotation) => ({
    ...annotation,
    line: Math.max(1, annotation.line),
    title: clip(oneLine(annotation.title), LONGEST_TITLE),
    message: clip(printable(annotation.message), LONGEST_MESSAGE),
  }));
}

function ruleAnnotation(change: RuleChange, level: Annotation['level'], label: string): Annotation {
  const message = describeEdits([change]) ?? `Base: ${change.old ?? 'none'}\nHead: ${change.new ?? 'none'}`;
  return { path: change.file, line: change.line, level, title: `${label}: ${change.rule}`, message };
}

/** A test whose source was not found is marked on the config. */
function testAnnotations({ facts, config }: Result): Annotation[] {
  const mark = (level: Annotation['level'], label: string) => (test: NamedTest) => ({
    path: test.file === null ? config : posix.join(posix.dirname(config), test.file),
    line: test.line ?? 1,
    level,
    title: `${label}: ${test.name}`,
    message: test.message || `${label}.`,
  });
  return facts.flatMap(({ tests }) => [
    ...(tests?.failing.map(mark('failure', 'Failed')) ?? []),
    ...(tests?.newlySkipped?.slice(0, MOST_SKIPS).map(mark('warning', 'Newly skipped')) ?? []),
  ]);
}
