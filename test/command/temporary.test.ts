import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../src/command/temporary.js';
import { folder } from '../support/product.js';

test("only a folder of simgate's, from a process of this machine that has ended, is cleared", () => {
  const parent = folder();
  const ended = spawnSync('git', ['--version']).pid;
  const kept = {
    [`sg-${process.pid}-living`]: os.hostname(),
    [`sg-${ended}-remote`]: 'other',
    [`sg-${ended}-theirs`]: '',
  };
  for (const [name, host] of Object.entries({ ...kept, [`sg-${ended}-killed`]: os.hostname() })) {
    fs.mkdirSync(path.join(parent, name, 'inner'), { recursive: true });
    if (host) fs.writeFileSync(path.join(parent, name, '.simgate-host'), host);
  }
  removeTemporaryFolder(makeTemporaryFolder(parent));
  expect(fs.readdirSync(parent).sort()).toEqual(Object.keys(kept).sort());
});
