// Times simgate's own start-up: what `score` on a tiny log takes beyond a Node that does nothing.
// `node bench/start-up.js [--runs 40] [DIST]...` compares several builds, taking turns so that noise hits them alike.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CONTENTS, FORMATS, generateLog } from './generate-logs.js';

const { values: flags, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '40' } },
  allowPositionals: true,
});
const builds = positionals.length > 0 ? positionals : [fileURLToPath(new URL('../dist', import.meta.url))];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));

const [a, b] = CONTENTS.doubles.signals;
const scenario = {
  run: 'unused',
  log: 'unused',
  signals: { a, b },
  objective: { minimize: 'rms(a)' },
  guardrails: { b: { bound: 'b', min: 0, max: 1 } },
};
fs.writeFileSync(path.join(folder, 'simgate.yml'), JSON.stringify({ version: 1, scenarios: { scenario } }, null, 2));
fs.writeFileSync(path.join(folder, 'nothing.mjs'), '');
fs.writeFileSync(
  path.join(folder, 'usage.cjs'),
  `process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.cpuUsage())));`,
);
generateLog(path.join(folder, 'a.rlog'), FORMATS.rlog, CONTENTS.doubles, 10_000);

function time(args) {
  const started = performance.now();
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'pipe', 'pipe'], encoding: 'utf8' };
  const { status, output } = spawnSync(process.execPath, ['--require', './usage.cjs', ...args], options);
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}:\n${output[1]}${output[2]}`);
  const { user, system } = JSON.parse(output[3]);
  return { wall: performance.now() - started, cpu: (user + system) / 1000 };
}

const calls = [['nothing.mjs'], ...builds.map((dist) => [path.resolve(dist, 'cli/index.js'), 'score', 'a.rlog'])];
const rounds = Array.from({ length: Number(flags.runs) }, () => calls.map(time));
const median = (call, field) => rounds.map((round) => round[call][field]).sort((x, y) => x - y)[rounds.length >> 1];
const beyondNode = (call, field) => `${Math.round(median(call, field) - median(0, field))} ms`;

console.log(
  `Node ${process.versions.node} alone takes ${Math.round(median(0, 'wall'))} ms. Median of ${rounds.length} runs.\n`,
);
console.log('| Build | Start-up beyond Node | Processor time beyond Node |\n| --- | --: | --: |');
for (const [index, dist] of builds.entries())
  console.log(`| ${dist} | ${beyondNode(index + 1, 'wall')} | ${beyondNode(index + 1, 'cpu')} |`);
