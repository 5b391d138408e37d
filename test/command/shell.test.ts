import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { callFor } from '../../src/command/bash.js';
import { runCommand } from '../../src/command/run.js';
import { plainWordsOf } from '../../src/command/script.js';
import { folder } from '../support/product.js';

const posix = process.platform === 'win32' ? describe.skip : describe;
const run = (command: string, values = {}, cwd = folder()) => runCommand(command, { cwd, timeoutSeconds: 60, values });

test.each([
  'a b',
  `it's "x" & y`,
  '$(touch pwned) `id` $HOME',
  '%PATH% 5% !a! ^ | < >',
  'a\\',
  '\\"\\\\" *',
  '',
  '{x}',
  'é;#~',
])('the value %j reaches a program as text', async (x) => {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'args.cjs'), 'console.log(JSON.stringify(process.argv.slice(2)))');
  const { stdout } = await run(
    `node args.cjs {x} a={x}.csv "{x}" '{x}' "b {x} c" 'b {x}' {x}{x} "b"{x} {y}`,
    { x },
    cwd,
  );
  expect(JSON.parse(stdout)).toEqual([x, `a=${x}.csv`, x, x, `b ${x} c`, `b ${x}`, x + x, `b${x}`, '{y}']);
  expect(fs.readdirSync(cwd)).toEqual(['args.cjs']);
});

posix('in bash', () => {
  test.each([
    ['x=own; echo ${x} {constructor} "$(printf %s {x})" $(( ({n} + 1) * 2 ))', 'own {constructor} a  $b 16'],
    ["# it's {x}\nprintf %s {x}", 'a  $b'],
    ["cat <<A; cat <<'B'\nit's {x}\nA\n$0 {x}\nB\nprintf %s {x}", "it's a  $b\n$0 a  $b\na  $b"],
    ['printf %s "out\\{x}" \\"{x}', 'out\\a  $b"a  $b'],
    ['echo {n}>f; cat f', '7'],
    ["printf %s $'a\\t{x}\\tb'", 'a\ta  $b\tb'],
    ['printf %s "`printf %s {x}`" "${none:-{x}}"', 'a  $ba  $b'],
    ["cat <<A\n$(printf %s {x} '{x}')\nA", 'a  $ba  $b'],
    ['for ((i = 6; i < {n}; i++)); do (( {n} > i )) && printf %s "é😀{x}"; done', 'é😀a  $b'],
  ])('%j is filled in', async (command, stdout) => {
    expect(await run(command, { x: 'a  $b', n: '7' })).toMatchObject({ ending: null, stdout });
  });

  test.each([
    'false && echo tested',
    'false && echo logged in',
    'false && echo what to do',
    'false && echo x # why',
    '! true',
    'false; true',
    'true &&\n  false &&\n  true',
    'false && \\\n  true',
    'false && {\n  true\n}',
    'false && (true)',
    'false && (echo logged in a)',
    'cat >x <<"A B"\ntext\nA B\nfalse && true',
    'true && exit 1',
    'false && echo exit',
    'false && exit 0',
    'false && true; true',
    '# A comment\nfalse; true',
    'f() {\n  false && true\n  true\n}\nf',
    'for try in 1 2; do false && break; done',
    'false | cat',
    'false 2>&1 |\n  tee out.txt | grep -v noise',
    '[[ a == b ]]',
    '{ cat >x; false && true; } <<A\ntext\nA',
    'false && echo $(true)',
    'false && cat <<A\ntext\nA',
    'if true; then\n  false && true\n  true\nfi',
    'for x in a b; do\n  false && true\n  true\ndone',
    'for x in a; do false && true; done',
    'case a in\n  a)\n    false && true\n    true;;\nesac',
    '(\n  false && true\n  true\n)',
  ])('the failed line %j ends the command', async (line) => {
    expect(await run(`${line}\n\necho went on`)).toMatchObject({ ending: 'exited with code 1', output: '' });
  });

  test.each([
    ['false || echo a\necho b', 'a b'],
    ['cd /\nx=a\necho $x $PWD', 'a /'],
    ['echo a |\n  # why\n  cat\necho b \\\n  c', 'a b c'],
    ['false ||\n  echo a', 'a'],
    ['false && exit 1\nfalse && { echo no; exit 1; }\necho a', 'a'],
    ['for x in a b; do\n  [ $x = a ] && continue\n  false && break\n  echo $x\ndone\necho c', 'b c'],
    ['case a in a)\n  echo a;;\nesac', 'a'],
    ['cd /\r\n\r\necho $PWD \\\r\n  a\r\ntrue\r\n', '/ a'],
    ['false || {\n  echo a\n}', 'a'],
    ['if false && true\nthen\n  echo a\nelif false; then\n  echo b\nelse\n  echo c\nfi', 'c'],
    ['for x in a b\ndo\n  echo $x\ndone', 'a b'],
    ['until [ -f x ]; do\n  echo a; : >x\ndone\nwhile false\ndo :\ndone', 'a'],
    ['case b in\n  a) echo a ;;\n\n  (b|c)\n    echo b\n    ;;\nesac', 'b'],
    ['f()\n{\n  echo a\n}\ng() {\n  false\n}\nf\ng || echo b', 'a b'],
    ['echo "a\nb" \'c\nd\' $(echo e\necho f)', 'a b c d e f'],
    ['cat <<-A\n\tfalse && x\n\tA\necho b', 'false && x b'],
    ['set +e\nfalse\necho $?', '1'],
    ['set +e\nfalse | true\necho ${PIPESTATUS[@]}', '1 0'],
    ['true && true &\nwait\necho {a,b} "\\t"', 'a b \\t'],
    ['x=(a b); echo "$(true && echo ${x[1]})" `true && echo c`', 'b c'],
    ['true && cat <<A | cat && cat <<B\na\nA\nb\nB\necho c', 'a b c'],
  ])('%j runs to its end', async (command, words) => {
    const { ending, output } = await run(command);
    expect([ending, output.replaceAll('\n', ' ')]).toEqual([null, words]);
  });

  test.each([
    ['touch ran\necho "a', {}, 'could not start: line 2 is not valid bash'],
    ['touch ran; echo $(( {x} + 1 ))', { x: '0.5' }, 'could not start: bash calculates only with whole numbers'],
    ["cat <<'A'\n{x}\ntouch ran\nA", { x: 'A' }, 'would end its here-document'],
  ])('no part of %j runs', async (command, values, ending) => {
    const cwd = folder();
    expect([(await run(command, values, cwd)).ending, fs.readdirSync(cwd)]).toEqual([
      expect.stringContaining(ending),
      [],
    ]);
  });

  test.each([
    ['.\\sim.bat', 'sim.bat runs only on Windows'],
    ['.\\gradlew test', 'Write ./gradlew'],
    ['gradlew.bat test', 'Write ./gradlew'],
    ['tools\\sim', 'write paths with /'],
    ['yes | head -1', 'Every part of a pipe must pass'],
  ])('the failure of %j names its cause', async (command, note) => {
    expect((await run(command)).output).toContain(note);
  });

  test('without bash, the message says so', async () => {
    const cwd = folder();
    const { ending } = await runCommand('true', { cwd, timeoutSeconds: 60, env: { PATH: cwd } });
    expect(ending).toBe('could not start: bash is not on the PATH. Install it');
  });
});

test("on Windows, a call of Gradle's wrapper starts its batch file, with the arguments that bash would give", async () => {
  const cwd = folder();
  fs.writeFileSync(path.join(cwd, 'gradlew.bat'), '');
  const command = `# The auto\r\n./gradlew :TeamCode:test \\\r\n --tests '*AutoSimTest' -Px={x} "a {x}"\n`;
  expect(await callFor(command, { x: '"5%" & $b' }, cwd, 'win32')).toEqual({
    program: path.join(cwd, 'gradlew.bat'),
    args: [':TeamCode:test', '--tests', '*AutoSimTest', '-Px="5%" & $b', 'a "5%" & $b'],
    env: {},
  });
});

test.each([
  './gradlew a && ./gradlew b',
  './gradlew a\n./gradlew b',
  './gradlew a | tee out.txt',
  './gradlew a > out.txt',
  './gradlew a &',
  'A=1 ./gradlew a',
  './gradlew "-Pseed=$SIMGATE_SEED"',
  './gradlew *.txt',
  './gradlew {a,b}',
  './gradlew ~/a',
  '# {x}\n./gradlew {y}',
])('%j needs bash', (command) => expect(plainWordsOf(command, { x: '1', y: '2' })).toBeNull());
