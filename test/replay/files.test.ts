import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { watchForLogs } from '../../src/replay/fresh-log.js';
import { deadPatterns, fileMatcher } from '../../src/replay/patterns.js';
import { folder } from '../support/product.js';

test.each([
  [['TeamCode/**'], '.', 'TeamCode/src/.hidden/A.java', true],
  [['TeamCode'], '.', 'TeamCode/A.java', true],
  [['./TeamCode/'], '.', 'TeamCode/A.java', true],
  [['TeamCode\\src\\**\\*.java'], '.', 'TeamCode/src/a/A.java', true],
  [['TeamCode'], '.', 'TeamCodeOld/A.java', false],
  [['*.gradle'], '.', 'build.gradle', true],
  [['*.gradle'], '.', 'TeamCode/build.gradle', false],
  [['**/plant'], '.', 'sim/plant/Mass.java', true],
  [['src/**'], 'robot (2026)', 'robot (2026)/src/A.java', true],
  [['**/*.java'], 'robot', 'other/A.java', false],
  [['../lib/**'], 'robot', 'lib/A.java', true],
  [['paths [red]/a.json'], '.', 'paths [red]/a.json', true],
  [['src/**', '!**/*.md'], '.', 'src/notes.md', false],
  [['!docs/**'], '.', 'src/A.java', true],
  [['vendor/lib/src/**'], '.', 'vendor/lib', true],
  [['**/*.java'], '.', 'vendor/lib', true],
  [['*/lib/src/*.java'], '.', 'vendor/lib', true],
  [['*.gradle'], '.', 'vendor/lib', false],
  [['src/**'], '.', 'vendor/lib', false],
  [['**', '!docs/**', 'docs/gains.json'], '.', 'docs/gains.json', true],
  [['**', '!docs/**', 'docs/gains.json'], '.', 'docs/notes.md', false],
  [['robot (old)/**'], '.', 'robot (old)/A.java', true],
  [['**/*.(java|kt)'], '.', 'src/A.kt', true],
  [[], '.', 'A.java', false],
])('%j in %s against %s', (patterns, where, file, matches) => {
  expect(fileMatcher(patterns, where, ['vendor/lib'])(file)).toBe(matches);
});

test('a submodule that is not checked out keeps alive only the patterns that name it', () => {
  const patterns = ['vendor/lib/src/**', 'vendor', '**/*.java', '**/*.jvaa', '!nothing'];
  expect(deadPatterns(patterns, '.', ['A.java', 'vendor/lib'], ['vendor/lib'])).toEqual(['**/*.jvaa']);
});

describe('the log that a run wrote', () => {
  function after(pattern: string, run: (at: (name: string) => string) => void) {
    const cwd = folder();
    const at = (name: string) => path.join(cwd, name);
    fs.writeFileSync(at('old.csv'), 'old');
    fs.utimesSync(at('old.csv'), 1000, 1000);
    const collect = watchForLogs([{ pattern }], cwd);
    run(at);
    const found = collect()[0]!;
    return found.kind === 'log' ? fs.readFileSync(found.file, 'utf8') : found.reason;
  }

  test('is the new one among old ones', () => {
    expect(after('*.csv', (at) => fs.writeFileSync(at('new.csv'), 'new'))).toBe('new');
    expect(after('old.csv', (at) => fs.writeFileSync(at('old.csv'), 'new'))).toBe('new');
    expect(after('run (1) [a].csv', (at) => fs.writeFileSync(at('run (1) [a].csv'), 'new'))).toBe('new');
  });

  test('is not an old one, left, moved or made read-only', () => {
    expect(after('*.csv', () => undefined)).toContain('old.csv is from an earlier run');
    expect(after('*.csv', (at) => fs.renameSync(at('old.csv'), at('aside.csv')))).toContain('earlier run');
    expect(after('*.csv', (at) => fs.chmodSync(at('old.csv'), 0o444))).toContain('earlier run');
  });

  test('must be exactly one', () => {
    expect(after('*.rlog', () => undefined)).toContain('wrote no file that matches *.rlog');
    expect(after('*.csv', (at) => ['a.csv', 'b.csv'].forEach((it) => fs.writeFileSync(at(it), '')))).toContain(
      '2 files',
    );
  });
});

describe('the logs of many cases', () => {
  function after(pattern: string, values: string[], written: string[]) {
    const cwd = folder();
    const collect = watchForLogs(
      values.map((x) => ({ pattern, values: { x } })),
      cwd,
    );
    for (const name of written) {
      fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
      fs.writeFileSync(path.join(cwd, name), '');
    }
    return collect().map((it) => (it.kind === 'log' ? path.relative(cwd, it.file).replaceAll('\\', '/') : it.reason));
  }

  test.each([
    ['out/{x}.csv', 'out/X.csv'],
    ['out\\{x}-*.csv', 'out/X-1.csv'],
    ['**/*-{x}.{csv,rlog}', 'a/b/1-X.csv'],
    ['run (1)/{x}/*', 'run (1)/X/log.csv'],
    ['out/{x}', 'out/X/log.csv'],
  ])('%s gives each its own, and takes a value as text', (pattern, name) => {
    const values = ['1', '11', '[12]', '{a,b}', '!(a) +$', 'matches/q1', 'é😀'];
    const written = values.map((x) => name.replace('X', () => x));
    expect(after(pattern, [...values, '*'], written)).toEqual([...written, expect.stringContaining('wrote no file')]);
    values.forEach((x, index) => expect(after(pattern, [x], written)).toEqual([written[index]]));
  });

  test('one file does not serve two cases', () => {
    expect(after('{x}*.csv', ['1', '10'], ['10.csv'])[0]).toContain("another case's log");
  });
});
