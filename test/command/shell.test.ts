import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { forCmd, needsSh } from '../../src/command/cmd.js';
import { runCommand } from '../../src/command/run.js';
import { forSh, pipesOf } from '../../src/command/sh.js';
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

posix('in sh', () => {
  test.each([
    ['x=own; echo ${x} {constructor} "$(printf %s {x})" $(( ({n} + 1) * 2 ))', 'own {constructor} a  $b 16'],
    ["# it's {x}\nprintf %s {x}", 'a  $b'],
    ["cat <<A; cat <<'B'\nit's {x}\nA\n$0 {x}\nB\nprintf %s {x}", "it's a  $b\n$0 a  $b\na  $b"],
    ['printf %s "out\\{x}" \\"{x}', 'out\\a  $b"a  $b'],
    ['echo {n}>f; cat f', '7'],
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
    ['for x in a b; do\n  [ $x = a ] && continue\n  echo $x\n  false && break\ndone\necho c', 'b c'],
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
  ])('%j runs to its end', async (command, words) => {
    const { ending, output } = await run(command);
    expect([ending, output.replaceAll('\n', ' ')]).toEqual([null, words]);
  });

  test.each([
    ['false | tee out.txt', 'exited with code 1', false],
    ['false 2>&1 |\n  tee out.txt | tail -5\necho went on', 'exited with code 1', false],
    ['set -euo pipefail\nfalse | sort', 'exited with code 1', false],
    ['echo "a|b" \\| {x,y} "\\t" | cat >x || exit 2; printf "a|b | {x,y} \\t\\n" >y; cmp x y', null, false],
    ['false || echo $(false | wc -l) # a | b', null, false],
    ['yes | head -1', null, true],
    ['yes | head -1 | tee out.txt', null, true],
    ['! (echo ERROR; false) | grep ERROR', 'exited with code 1', true],
  ])('the pipe in %j ends with %j', async (command, ending, mayHide) => {
    expect([(await run(command)).ending, pipesOf(command) === 'last-counts']).toEqual([ending, mayHide]);
  });

  test('a script for Windows alone says so', async () => {
    expect((await run('.\\sim.bat')).output).toContain('sim.bat runs only on Windows');
  });
});

test.each([
  ['.\\gradlew test', './gradlew test'],
  ['gradlew.bat a && ..\\robot\\gradlew.bat b', './gradlew a && ../robot/gradlew b'],
  ['gradlew test', './gradlew test'],
  ['chmod +x gradlew; echo "; .\\a"', 'chmod +x gradlew; echo "; .\\a"'],
])('for sh: %j', (command, expected) => expect(forSh(command).script).toBe(expected));

test.each([
  ["./gradlew :TeamCode:test --tests '*AutoSimTest'", '.\\gradlew.bat :TeamCode:test --tests "*AutoSimTest"'],
  ["cd robot && ../gradlew test -Pname='a b'", 'cd robot && ..\\gradlew.bat test -Pname="a b"'],
  ['./gradlew', '.\\gradlew.bat'],
  ['./gradlew a &&\n  ./gradlew&& b |\n  c', '.\\gradlew.bat a && .\\gradlew.bat&& b | c'],
  ['tools/sim.cmd out/run.csv', 'tools\\sim.cmd out/run.csv'],
  [`node -e "log('a b') && ./x y" it's`, `node -e "log('a b') && ./x y" it's`],
  ['# Build\r\n./gradlew a \\\r\n  b\r\nnode sim.js\r\n', '.\\gradlew.bat a b && node sim.js'],
  [
    'a || b\nc # why\nrem no\nif exist x del x\nset A=1\nd 2>&1',
    '(a || b) && c && (if exist x del x) && (set A=1) && d 2>&1',
  ],
  ['if exist x (\n  a\n  b\n)\nc ^\n  d', 'if exist x ( a && b ) && c d'],
  ['node -e "a;\nb # c"\nd', 'node -e "a; b # c" && d'],
])('for cmd.exe: %j', (command, expected) => expect(forCmd(command)).toBe(expected));

test.each([
  ['sim --seed={x} out/{x}.csv', '12', 'sim --seed=12 out/12.csv'],
  ['sim {x}>f', '1', 'sim "1">f'],
  ['sim a={x} \'{x}\' "b"{x}', 'c "&" d', 'sim "a=c ""&"" d" "c ""&"" d" "bc ""&"" d"'],
  ['sim {x} %TEMP%\\{x}', '5% \\', 'sim "5"%" \\\\" "%TEMP%\\5"%" \\\\"'],
  ['sim {x} ${x} {y}', '', 'sim "" ${x} {y}'],
])('for cmd.exe: %j with %j', (command, x, expected) => expect(forCmd(command, { x })).toBe(expected));

test.each([
  ['./sim.sh red', true],
  ['cd robot && sh sim.sh', true],
  ['SEED=1 ./gradlew test', true],
  ['for x in a b; do\n  sim $x\ndone', true],
  ['./gradlew test -Pa=b --tests "*Sim$Inner" # not sh', false],
  ['node build.js; node sim.js', true],
  ['node sim.js --seed "$SIMGATE_SEED"', true],
  ['node lint.js\n! git grep TODO', true],
  ['[ -d out ] || mkdir out', true],
  ['set -e\nnode sim.js', true],
  ['. venv/bin/activate && python sim.py', true],
  ['node sim.js > /dev/null', true],
  ['./gradlew test | tee out.txt', true],
  ['java -cp lib;out Sim\nrem first; then', false],
  ['node -e "a(); b()" \'$HOME\'', false],
  ['echo done && node sim.js plan.sh', false],
  ['powershell -Command echo $env:TEMP', false],
])('on Windows, %j needs sh: %s', (command, expected) => expect(needsSh(command)).toBe(expected));
