// Times the reading of JUnit results in a project of 4,000 source files: node --import tsx bench/junit.js
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readTestResults } from '../src/replay/test-results.ts';

const SOURCE_FILES = 4000;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
fs.mkdirSync(path.join(folder, 'org'));
for (let index = 0; index < SOURCE_FILES; index++)
  fs.writeFileSync(path.join(folder, `org/Test${index}.java`), 'class Test {\n  void lifts() {}\n}\n');

function tests(count, body) {
  const one = (_, index) => `<testcase classname="org.Test${index % SOURCE_FILES}" name="lifts">${body}</testcase>`;
  return `<testsuite>${Array.from({ length: count }, one).join('\n')}</testsuite>`;
}

function milliseconds() {
  const before = process.cpuUsage();
  const results = readTestResults(['results.xml'], folder);
  if (results.kind !== 'read') throw new Error(results.reason);
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

console.log('| Results | Processor time, median of 5 |\n| --- | --: |');
for (const [name, xml] of [
  ['1 skipped test', tests(1, '<skipped/>')],
  ['1,000 skipped tests', tests(1000, '<skipped/>')],
  ['50 failures of 19,000 empty lines', tests(50, `<failure>${'\n'.repeat(19_000)}</failure>`)],
  ['20,000 passed tests', tests(20_000, '')],
]) {
  fs.writeFileSync(path.join(folder, 'results.xml'), xml);
  console.log(`| ${name} | ${Array.from({ length: 5 }, milliseconds).sort((a, b) => a - b)[2]} ms |`);
}
