// Results of real checks, for the renderers' tests.
import type { Result } from '../../src/result/types.js';
import { Repo, type Files } from '../support/robot.js';

/** One of each thing that could break out of a table, a page or a shell, or notify someone. */
export const HOSTILE = `a|b \`c\` <script>alert(1)</script> @octocat #12 *d* $(e) it's "f"`;

/** The Result of `simgate check`, with its non-finite numbers as numbers again. */
export async function resultOf(repo: Repo, ...args: string[]): Promise<Result> {
  const revive = (_key: string, value: unknown) => (/^(NaN|-?Infinity)$/.test(String(value)) ? Number(value) : value);
  return JSON.parse(JSON.stringify(await repo.check(...args)), revive);
}

export const proposed = (change: Files, base: Files = {}, ...args: string[]) =>
  resultOf(new Repo(base).propose(change), ...args);
