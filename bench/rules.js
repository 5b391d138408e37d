// Times `simgate score` with five rules over time and space, each run in turn with a plain read of the same log.
// Usage: node bench/rules.js [--runs 5] [--megabytes 200]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CONTENTS, FORMATS, generateLog } from './generate-logs.js';

const BAR = { ratio: 2, mebibytes: 150 };

const { values: flags } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, megabytes: { type: 'string', default: '200' } },
});
const cli = path.join(process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'cli/index.js');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);

// Each key of the log climbs from 0 to 1 every 20 s. The family has three keys.
const [x, y] = CONTENTS.doubles.signals;
const TIME_RULES = {
  breaker: { never: 'amps > 0.8', for: 5 },
  answer: { when: 'x > 0.5', then: 'y > 0.9', within: 30 },
  sequence: { order: 'phase', is: [0, 1, 2] },
  clear: { bound: 'distance(x, y, reef)', min: 0.45 },
  cycle: { bound: 'max(period(x > 0.5))', max: 21 },
};
const scenarioOf = (guardrails) => ({
  run: 'unused',
  log: 'unused',
  signals: { x, y, amps: 'RealOutputs/Part/value*99', phase: { is: '(x > 0.3) + (x > 0.6)' } },
  zones: {
    reef: [
      [3.7, 3.5],
      [4.5, 3.1],
      [5.3, 3.5],
      [5.3, 4.5],
      [4.5, 5],
      [3.7, 4.5],
    ],
  },
  guardrails,
});
const ROWS = [
  { name: 'five rules, RLOG', format: 'rlog', rules: TIME_RULES, bar: BAR },
  { name: 'five rules, WPILOG', format: 'advantagekit', rules: TIME_RULES, bar: BAR },
  { name: 'five rules, WPILOG without frames', format: 'datalog', rules: TIME_RULES, bar: BAR },
  { name: '`unchanged` on every key of two RLOGs', format: 'rlog', rules: { same: { unchanged: '**' } }, base: true },
];

write('usage.cjs', `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`);

function timeNode(...args) {
  const start = performance.now();
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'pipe', 'pipe'], encoding: 'utf8' };
  const { status, output } = spawnSync(process.execPath, ['--require', './usage.cjs', ...args], options);
  // 3: the log may end while an answer is still due.
  if (status !== 0 && !(status === 3 && output[1].includes('still due'))) throw new Error(`${output[1]}${output[2]}`);
  return { seconds: (performance.now() - start) / 1000, mebibytes: output[3] / 1024 };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

console.log(
  `${os.cpus()[0].model.trim()}, Node ${process.versions.node}. ${flags.megabytes} MB, median of ${flags.runs} runs.\n`,
);
console.log('| Rules | Time | Plain read | Ratio | Peak memory |\n| --- | --: | --: | --: | --: |');
for (const { name, format, rules, base, bar } of ROWS) {
  generateLog(path.join(folder, 'a.log'), FORMATS[format], CONTENTS.doubles, flags.megabytes * 1e6);
  write('simgate.yml', JSON.stringify({ version: 1, scenarios: { bench: scenarioOf(rules) } }));
  const rounds = Array.from({ length: Number(flags.runs) }, () => ({
    plain: timeNode('-e', `require('fs').readFileSync('a.log');`.repeat(base ? 2 : 1)).seconds,
    ...timeNode(cli, 'score', 'a.log', ...(base ? ['--base', 'a.log'] : [])),
  }));
  const [seconds, plain, mebibytes] = ['seconds', 'plain', 'mebibytes'].map((field) =>
    median(rounds.map((round) => round[field])),
  );
  const cells = [
    name,
    `${seconds.toFixed(3)} s`,
    `${plain.toFixed(3)} s`,
    (seconds / plain).toFixed(2),
    `${Math.round(mebibytes)} MiB`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (bar && (seconds > bar.ratio * plain || mebibytes > bar.mebibytes)) {
    console.error(`${name} misses its bar: ${JSON.stringify(bar)}`);
    process.exitCode = 1;
  }
}
