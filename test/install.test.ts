// Installs the package as users do, away from this checkout and with no registry.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { cleanEnv, dist, folder, root } from './support/product.js';

const manifest = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
const env = {
  ...Object.fromEntries(Object.entries(cleanEnv).filter(([name]) => !/^npm_/i.test(name))),
  // With an empty cache and no network, an install that needs any other package fails.
  npm_config_offline: 'true',
  npm_config_cache: folder(),
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};
const run = (cwd: string, program: string, ...args: string[]) => execa(program, args, { cwd, env, extendEnv: false });

const USE = `import { Gate, LoopDriver, RunResult, Scorer } from 'simgate';
const run = RunResult.fromRlog('slide', 'slide/build/slide.rlog', 150);
const peak: number = run.maxValue('RealOutputs/Slide/heightInches');
// @ts-expect-error The types are real, not any.
const wrong: string = run.isComplete();
console.log(typeof Gate, typeof LoopDriver, typeof Scorer, Math.round(peak), wrong);
`;

/** A repository of what a clone holds for npm: the manifest, the lock file, the sources and the bundle under test. */
const source = folder();
beforeAll(async () => {
  for (const name of [...manifest.files, 'package.json', 'package-lock.json', '.gitignore', 'LICENSE', 'src']) {
    fs.cpSync(name === 'dist' ? dist : path.join(root, name), path.join(source, name), { recursive: true });
  }
  await run(source, 'git', 'init', '-q');
  await run(source, 'git', 'add', '-A');
  await run(source, 'git', 'commit', '-q', '-m', 'Release');
});

async function tarball() {
  const destination = folder();
  await run(source, 'npm', 'pack', '--pack-destination', destination);
  return path.join(destination, `simgate-${manifest.version}.tgz`);
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', async () => `git+${pathToFileURL(source).href}`],
])('installed from %s', (name, spec) => {
  const project = folder();
  const installed = (...parts: string[]) => path.join(project, 'node_modules', ...parts);
  const simgate = (...args: string[]) => run(project, installed('.bin', 'simgate'), ...args);

  beforeAll(async () => {
    fs.writeFileSync(path.join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await run(project, 'npm', 'install', await spec());
  });

  test('it is one package, with the bundle as it was', async () => {
    expect(fs.readdirSync(installed()).filter((file) => !file.startsWith('.'))).toEqual(['simgate']);
    expect(fs.readdirSync(installed('simgate'))).toEqual(expect.arrayContaining(['LICENSE', 'action.yml']));
    expect(fs.readdirSync(installed('simgate')).filter((file) => ['src', 'node_modules'].includes(file))).toEqual([]);
    const bundle = fs.readFileSync(installed('simgate/dist/library/index.js'));
    expect(bundle.equals(fs.readFileSync(path.join(dist, 'library/index.js')))).toBe(true);
    expect((await simgate('--version')).stdout).toBe(manifest.version);
  });

  // npm packs a git URL into the same tarball, so one demo shows both.
  if (name !== 'a tarball') return;
  test('the demo runs, and the library reads its log, with types', async () => {
    const { stdout } = await simgate('demo', '--keep', 'slide');
    expect(stdout).toMatch(/1\. Milestone.*\n.*2\. Revert.*\n.*3\. Blocked/);
    expect((await run(path.join(project, 'slide'), 'git', 'status', '--porcelain')).stdout).toBe('');

    await simgate('run', '--config', 'slide/simgate.yml');
    fs.writeFileSync(path.join(project, 'use.ts'), USE);
    const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
    await run(project, process.execPath, tsc, '--strict', '--module', 'nodenext', '--skipDefaultLibCheck', 'use.ts');
    expect((await run(project, process.execPath, 'use.js')).stdout).toBe('function function function 28 true');
  });
});

test('the package holds the licences of what it bundles, in every entry point and chunk', () => {
  const files = globSync('**/*licenses*', { cwd: dist, absolute: true });
  const lines = new Set(files.flatMap((file) => fs.readFileSync(file, 'utf8').split('\n')));
  const bundled = ['commander', 'octokit', 'yaml', '@actions/core', '@actions/github', '@actions/cache', 'undici'];
  expect(bundled.filter((name) => !lines.has(name))).toEqual([]);
});
