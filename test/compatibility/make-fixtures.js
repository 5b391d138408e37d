// Shows how the fixtures were made: node test/compatibility/make-fixtures.js v2 PATH, where PATH is a checkout of that
// release (v1 is commit bb3a68a, and v2 is 0e40874). The work is done under jest, because the test repositories and the
// GitHub on loopback clean up through it.
import path from 'node:path';
import { execa } from 'execa';

const [release, build] = process.argv.slice(2);
if (!build) throw new Error('Name the fixtures, such as v2, and a checkout of that release.');
await execa('npm', ['test', '--', '--runInBand', '--testMatch', `**/compatibility/record-${release}.ts`], {
  env: { SIMGATE_DIST: path.resolve(build, 'dist') },
  stdio: 'inherit',
});
