import { withAddedEach, withFiles } from '../config/each.js';
import { parseConfig } from '../config/parse.js';
import type { Config, ConfigProblem } from '../config/types.js';
import type { Change, ConfigTexts, Side } from './evidence.js';

/** Both sides' configs. One that is missing or invalid is null. */
export interface Configs {
  base: Config | null;
  head: Config | null;
  baseProblems: ConfigProblem[];
  headProblems: ConfigProblem[];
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
