// Runs Stryker on the part that is named first, or on both.
import { execaSync } from 'execa';

const [named, ...options] = process.argv.slice(2);

for (const part of named ? [named] : ['score', 'gate']) {
  const { failed } = execaSync('stryker', ['run', 'scripts/mutation/stryker.config.js', ...options], {
    preferLocal: true,
    stdio: 'inherit',
    env: { SIMGATE_MUTATE: part },
    reject: false,
  });
  if (failed) process.exitCode = 1;
}
