import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folder, root } from '../support/product.js';

const posix = process.platform === 'win32' ? test.skip : test;
const INSTALL = 'set -euo pipefail; source .ci/tools.sh; from_conda_forge lint 1.2 go install lint@v1.2; echo "$PATH"';

/** Installs on a machine that has only these programs, each of which prints how it was called. */
function install(...programs: string[]) {
  const bin = folder();
  for (const name of programs) {
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\necho "${name} $* $GOBIN" >&2\n`, { mode: 0o755 });
  }
  const env = { PATH: bin, scratch: '/scratch' };
  return spawnSync('/bin/bash', ['--norc', '-c', INSTALL], { cwd: root, env, encoding: 'utf8' });
}

posix.each([
  [['go'], 'go install lint@v1.2 /scratch/tools/lint/bin'],
  [['go', 'micromamba'], 'micromamba create -y -q -p /scratch/tools/lint --override-channels -c conda-forge lint=1.2'],
])('with %j, CI installs a program by: %s', (programs, call) => {
  const { status, stdout, stderr } = install(...programs);
  expect([status, stderr.trim()]).toEqual([0, call]);
  expect(stdout).toContain(':/scratch/tools/lint/bin');
});

posix('CI installs nothing that is there, and names what it cannot install', () => {
  expect(install('lint', 'go')).toMatchObject({ status: 0, stderr: '' });
  expect(install()).toMatchObject({ status: 1, stderr: expect.stringContaining('install micromamba or go') });
});
