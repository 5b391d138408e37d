// Scripted proposers, and a way to read what a loop left.
import fs from 'node:fs';
import path from 'node:path';
import { parseRows } from '../../src/history/rows.js';
import { folder, type NodeOptions } from '../support/product.js';
import type { Behaviour, Repo } from '../support/robot.js';

export const RESULTS = 'autoresearch-results.tsv';

export const goal = (target: string | number) => `# Goal\n\n## Target\n${target}\n\n## Ideas\nTry 3 things.\n`;

/** A step of a proposer: the robot behaves as `runs` say. */
export const becomes = (...runs: Behaviour[]) => `write('robot/robot.json', ${JSON.stringify(JSON.stringify(runs))});`;
export const takes = (seconds: number) => becomes({ seconds });

/** A command that runs one piece of JavaScript for each iteration, with `fs`, `write` and `git` at hand. */
export function proposer(steps: string[]) {
  const script = path.join(folder(), 'propose.cjs');
  fs.writeFileSync(
    script,
    `const fs = require('fs'), path = require('path'), { execFileSync, spawn } = require('child_process');
const write = (file, text) => { fs.mkdirSync(path.dirname(file), { recursive: true }); fs.writeFileSync(file, text); };
const git = (...args) => execFileSync('git', args, { stdio: 'pipe' });
const iteration = process.env.SIMGATE_ITERATION;
console.log('thinking\\nidea ' + iteration);
[${steps.map((step) => `() => { ${step} }`).join(',\n')}][iteration - 1]();`,
  );
  return `node "${script}"`;
}

export function run(repo: Repo, steps: string[], flags: string[] = [], options?: NodeOptions) {
  const budget = ['--iterations', String(steps.length)];
  return repo.simgate(['loop', 'run', '--propose', proposer(steps), ...budget, '--json', ...flags], options);
}

export const rows = (repo: Repo, file = RESULTS) => parseRows(repo.read(file), file);
export const statuses = (repo: Repo) => rows(repo).map(({ status }) => status);
export const reasons = (repo: Repo) => rows(repo).map(({ extra }) => extra.reason);
export const exists = (repo: Repo, file: string) => fs.existsSync(path.join(repo.dir, file));

/** What `git status` shows, less the goal and the results. */
export const dirt = (repo: Repo) =>
  repo
    .git('status', '--porcelain', '-uall')
    .split('\n')
    .filter((line) => line && !line.includes('research'));

/** The content of a file in each of the loop's refs whose name has this label. */
export function saved(repo: Repo, label: string, file: string) {
  const refs = repo.git('for-each-ref', '--format=%(refname)', 'refs/simgate').split('\n');
  return refs.filter((ref) => ref.includes(`-${label}-`)).map((ref) => repo.git('show', `${ref}:${file}`));
}

/** Lets a script kill the loop, once: `code` is JavaScript that does so while the file with its id is there. */
export function killer(signal = 'SIGKILL') {
  const file = path.join(folder(), 'pid');
  const name = JSON.stringify(file);
  return {
    code: (then = 'process.exit(0)') =>
      `if (fs.existsSync(${name})) { const pid = fs.readFileSync(${name}, 'utf8'); fs.rmSync(${name}); process.kill(Number(pid), '${signal}'); ${then}; }`,
    armed: { onSpawn: (child) => fs.writeFileSync(file, String(child.pid)) } satisfies NodeOptions,
  };
}

/** Has simgate's process run `code` before each call of these functions of fs, with the call's `file` and `name`. */
export function before(names: string[], code: string) {
  const script = path.join(folder(), 'hook.cjs');
  fs.writeFileSync(
    script,
    `const fs = require('fs'), seen = {};
const fail = (code) => { throw Object.assign(new Error(code + ': resource busy or locked'), { code }); };
delete process.env.NODE_OPTIONS;
for (const name of ${JSON.stringify(names)}) {
  const real = fs[name];
  fs[name] = (file, ...rest) => { ${code}; return real(file, ...rest); };
}`,
  );
  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(script)}` } };
}
