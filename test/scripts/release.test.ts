// The release workflow's own script, run against a remote that refuses the tag as GitHub can.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { folder, root } from '../support/product.js';
import { Repo } from '../support/robot.js';

const { jobs } = parse(fs.readFileSync(path.join(root, '.github/workflows/release.yml'), 'utf8'));

(process.platform === 'win32' ? test.skip : test)('a refused move of v1 prints a command that moves it', () => {
  const clone = new Repo();
  const remote = folder();
  clone.git('clone', '-q', '--bare', clone.dir, remote);
  clone.git('remote', 'add', 'origin', remote);
  const hook = path.join(remote, 'hooks/pre-receive');
  fs.mkdirSync(path.dirname(hook), { recursive: true });
  fs.writeFileSync(hook, '#!/bin/sh\ntest -z "$GITHUB_ACTIONS"\n', { mode: 0o755 });
  const sha = clone.git('rev-parse', 'HEAD');
  const bash = (script: string, env = {}) =>
    spawnSync('bash', ['-ec', script], { cwd: clone.dir, encoding: 'utf8', env: { PATH: process.env.PATH, ...env } });

  const env = { GITHUB_ACTIONS: 'true', GITHUB_REF_NAME: 'v1.2.3', GITHUB_SHA: sha };
  const refused = bash(jobs['move-major-tag'].steps.at(-1).run, env);
  expect(refused.status).toBe(1);
  expect(bash(/own clone: (.*)/.exec(refused.stdout)![1]!).status).toBe(0);
  expect(clone.git('-C', remote, 'rev-parse', 'v1')).toBe(sha);
});
