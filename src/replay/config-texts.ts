// The text of each side's config.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { ConfigTexts } from '../gate/evidence.js';
import { fields } from '../git/git.js';
import { UserError } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import type { ChangeOptions } from './change.js';

/** `configPath` is from the repository's root, with forward slashes. */
export async function readConfigs(commits: ChangeOptions, configPath: string): Promise<ConfigTexts> {
  const { repository, baseSha, testedSha, snapshotSha } = commits;
  if (baseSha !== null && !(await repository.ensureCommit(baseSha))) {
    throw new UserError(
      `The base commit ${shortSha(baseSha)} is not here and could not be fetched. That is no fault of the change. ` +
        'Fetch it first; in a workflow, give the job `contents: read`, or check out with `fetch-depth: 0`.',
    );
  }
  const file = path.join(repository.root, configPath);
  const onDisk = (): string | null => (existsSync(file) ? readFileSync(file, 'utf8') : null);
  const base = baseSha === null ? null : await repository.readFile(baseSha, configPath);
  const head = snapshotSha === undefined ? await repository.readFile(testedSha, configPath) : onDisk();
  return {
    path: configPath,
    base,
    head,
    ...(base === null && head !== null && (await findMovedConfig(commits, head))),
  };
}

/**
 * The base's config, where the change has moved or renamed it: of the configs that the change removes, the one most like
 * its own. Without it, a move would pass for a first config, and shed the base's rules.
 */
export async function findMovedConfig(
  { repository, baseSha, testedSha, snapshotSha = testedSha }: ChangeOptions,
  head: string,
): Promise<{ basePath: string; base: string } | null> {
  if (baseSha === null) return null;
  const search = [
    'grep',
    '-lzIE',
    '(^|[{,])[[:space:]]*"?scenarios"?[[:space:]]*:',
    baseSha,
    '--',
    '*.yml',
    '*.yaml',
    '*.json',
  ];
  const found: { basePath: string; base: string; steps: number }[] = [];
  for (const name of fields((await repository.attempt(search)) ?? '')) {
    const basePath = name.slice(baseSha.length + 1);
    const remains = (await repository.tree(snapshotSha)).some((it) => it.path === basePath);
    const base = remains ? null : await repository.readFile(baseSha, basePath);
    if (base !== null && /\bversion"?\s*:\s*1\b/.test(base))
      found.push({ basePath, base, steps: distance(base, head) });
  }
  const [nearest] = found.sort((a, b) => a.steps - b.steps);
  return nearest ? { basePath: nearest.basePath, base: nearest.base } : null;
}
