import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { writeOutputFile } from '../../src/cli/output-file.js';
import { folder } from '../support/product.js';

const PAGE = '<!doctype html>\nnew';
const write = (file: string, ...inputs: string[]) =>
  writeOutputFile({ flag: '--html', file, kind: 'html', inputs }, PAGE);

function fileWith(name: string, content: string) {
  const file = path.join(folder(), name);
  fs.writeFileSync(file, content);
  return file;
}

test.each([
  ['report.html', 'old'],
  ['REPORT.HTM', 'old'],
  ['report', '<!DOCTYPE html>\nold'],
  ['made-by-mktemp', ''],
])('%s is replaced', async (name, content) => {
  const file = fileWith(name, content);
  await write(file);
  expect(fs.readFileSync(file, 'utf8')).toBe(PAGE);
});

test.each(['simgate.yml', 'autoresearch-results.tsv', 'Robot.java', 'html'])('%s is refused', async (name) => {
  const file = fileWith(name, 'mine');
  await expect(write(file)).rejects.toThrow('would overwrite');
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
});

test('an input is refused whatever its name, and so are a folder and a missing name', async () => {
  const file = fileWith('results.html', 'mine');
  await expect(write(file, file)).rejects.toThrow('would overwrite');
  await expect(write(folder())).rejects.toThrow('is a folder');
  await expect(write('--json')).rejects.toThrow('needs the name of a file');
});

(process.platform === 'win32' ? test.skip : test)('a link to a file of another kind is refused', async () => {
  const link = path.join(folder(), 'report.html');
  fs.symlinkSync(fileWith('simgate.yml', 'mine'), link);
  await expect(write(link)).rejects.toThrow('would overwrite');
});
