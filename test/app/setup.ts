import path from 'node:path';
import { until } from '../support/app.js';
import type { LoopbackGitHub } from '../support/github/index.js';
import { folder, simgate } from '../support/product.js';

export async function startSetup(github: LoopbackGitHub, ...flags: string[]) {
  const cwd = folder();
  let [printed, interrupt] = ['', () => {}];
  const finished = simgate(['app', 'setup', ...flags], {
    cwd,
    env: { GITHUB_API_URL: `${github.url}/api/v3` },
    onSpawn(child) {
      child.stdout!.on('data', (text) => (printed += text));
      interrupt = () => child.kill('SIGINT');
    },
  });
  const page = new URL(await until('it shows its page', () => /http:\S+/.exec(printed)?.[0]));
  return { page, finished, interrupt, file: path.join(cwd, 'simgate-app.env') };
}
