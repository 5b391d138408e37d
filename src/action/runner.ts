import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import { isRefusal } from '../github/client.js';
import type { RemoteCache } from '../replay/cache.js';
import type { Annotation } from '../report/annotations.js';
import { messageOf } from '../shared/errors.js';
import { printable } from '../shared/words.js';

// Whatever the Action prints goes through here, since any of it may hold users' text.

export function say(text: string): void {
  core.info(printable(text));
}

export function warn(text: string): void {
  core.warning(printable(text));
}

export function showError(text: string): void {
  core.error(printable(text));
}

export function annotate({ path, line, level, title, message }: Annotation): void {
  const command = { notice: core.notice, warning: core.warning, failure: core.error }[level];
  command(printable(message), { file: printable(path), startLine: line, title: printable(title) });
}

/** For work whose failure must not change the verdict. `right` is the permission that a refusal calls for. */
export async function orWarn<T>(failure: string, work: () => Promise<T>, right?: string): Promise<T | null> {
  try {
    return await work();
  } catch (error) {
    const fix = right && isRefusal(error) ? ` The job needs "${right}" under "permissions".` : '';
    warn(`${failure} (${messageOf(error)}).${fix}`);
    return null;
  }
}

/** A new folder outside the workspace. It lasts for later steps, and the runner removes it after the job. */
export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(process.env.RUNNER_TEMP || os.tmpdir(), 'simgate-'));
}

/**
 * The repository's Actions cache, if the runner offers it. What another branch saves is hidden from all other runs, so
 * only the default branch spends the quota.
 */
export function actionsCache(workspace: string, onDefaultBranch: boolean): RemoteCache | undefined {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = process.env;
  if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_RESULTS_URL || ACTIONS_CACHE_URL)) return undefined;
  // An entry is found only under the path that saved it, and runners have their workspaces in different places.
  const paths = (folder: string): string[] => [
    path.relative(fs.realpathSync.native(workspace), folder).replaceAll(path.sep, '/'),
  ];
  // An entry cannot be replaced, and trying ends in a warning.
  const taken = new Set<string>();
  return {
    async restore(key, folder) {
      const { restoreCache } = await import('@actions/cache');
      if (await restoreCache(paths(folder), key)) taken.add(key);
    },
    async save(key, folder) {
      if (!onDefaultBranch || taken.has(key)) return;
      taken.add(key);
      const { saveCache } = await import('@actions/cache');
      await saveCache(paths(folder), key);
    },
  };
}
