import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { root } from '../support/product.js';

const docs = fs.readdirSync(path.join(root, 'docs')).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];
const read = (file: string) => fs.readFileSync(path.resolve(root, file), 'utf8');
const proseOf = (file: string) => read(file).replace(/```[^]*?```/g, '');
const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found]) => found!);

const anchorsOf = (file: string) =>
  matches(proseOf(file), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link in %s leads somewhere', (page) => {
  const dead = matches(proseOf(page), /\]\((?!https:)(.*?)\)/g).filter((link) => {
    const [name, anchor] = link.split('#');
    const file = path.join(root, name ? path.join(path.dirname(page), name) : page);
    return !fs.existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
  expect(dead).toEqual([]);
});

test('the README leads to every page', () => {
  expect(docs.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
});

test('no command uses what cmd or PowerShell 5 would misread', () => {
  const lines = pages.flatMap((page) => matches(read(page), /```sh\r?\n([^]*?)```/g)).flatMap((it) => it.split('\n'));
  expect(lines.filter((line) => /[#&|;'$]|\\$/.test(line.replace(/".*?"/g, '')))).toEqual([]);
});

test('the generated tables are fresh', () => {
  const args = ['--import', 'tsx', 'scripts/docs.js', '--check'];
  expect(spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});
