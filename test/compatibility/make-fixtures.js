// Makes v1/ again: node test/compatibility/make-fixtures.js PATH, where PATH is a checkout of commit bb3a68a.
// The work is done under jest, because the test repositories and the GitHub on loopback clean up through it.
import path from 'node:path';
import { execa } from 'execa';

const [build] = process.argv.slice(2);
if (!build) throw new Error('Name a checkout of commit bb3a68a.');
await execa('npm', ['test', '--', '--runInBand', '--testMatch', '**/compatibility/record.ts'], {
  env: { SIMGATE_DIST: path.resolve(build, 'dist') },
  stdio: 'inherit',
});
