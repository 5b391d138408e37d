import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { cleanEnv, folder, simgate } from '../support/product.js';

/** The repository of a loop that was killed, with the state and the results file that are stored in `fixtures`. */
export function restoreLoop(fixtures: string) {
  const cwd = folder();
  const read = (name: string) => fs.readFileSync(path.join(fixtures, 'loop', name), 'utf8');
  const git = (args: string[], input = '') => execFileSync('git', args, { cwd, env: cleanEnv, input });
  const write = (name: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), text);
  };
  git(['init', '-q', '-b', 'main']);
  git(['fast-import', '--quiet'], read('repository.fast-export'));
  git(['reset', '-q', '--hard']);
  write('.git/simgate/loop/state.json', read('state.json'));
  write('autoresearch-results.tsv', read('autoresearch-results.tsv'));
  const loop = async (...args: string[]) => (await simgate(['loop', ...args, '--json'], { cwd })).json();
  return { cwd, write, loop };
}
