// What the loop gains on examples/auto, and whether its stop report holds: node bench/loop.js [LOOPS] [SEEDS] [FIRST]
// Each loop runs in this process, through the library's driver, with the example's rules and a proposer like its own.
// Beside it, the same proposer is told the truth: each of its candidates is scored on 500 seeds, without simgate.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { TUNING, makeAuto } from '../examples/auto/robot/auto.mjs';
import { makeNoise } from '../examples/auto/sim/noise.mjs';
import { fieldOf, makePlant } from '../examples/auto/sim/plant.mjs';

const dist = process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));
const { Guardrail, LoopDriver, Objective, RunResult, Scorer } = await import(pathToFileURL(`${dist}/library/index.js`));
const RULES = parse(fs.readFileSync(new URL('../examples/auto/simgate.yml', import.meta.url), 'utf8')).scenarios.auto;

const [LOOPS = 10, SEEDS = RULES.seeds, FIRST = 1] = process.argv.slice(2).map(Number);
const ITERATIONS = 50;
const FACTORS = [0.7, 0.85, 1.15, 1.4];
const PERIOD = RULES.objective['or-else'];
const CYCLES_PER_SECOND = 25;
const SHARE = Number.parseFloat(RULES.guardrails['three-pieces'].share) / 100;
const MARGIN = 0.02;
const GOAL = { partOfGain: 0.75, runs: 40_000 };
/** The loop draws its fresh seeds below 2^31. */
const TRUTH = { first: 2 ** 31, seeds: 500 };
const UNSEEN = { first: 2 ** 31 + TRUTH.seeds, seeds: 2000 };
/** Two honest estimates lie further apart than so many standard errors 1 time in 1,000. */
const ERRORS_ALLOWED = 3.29;

const hashOf = (text) => createHash('sha256').update(text).digest();
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function propose(tuning, loop, iteration) {
  const [first, second] = hashOf(`${loop} ${iteration}`);
  const name = Object.keys(tuning)[first % Object.keys(tuning).length];
  return { ...tuning, [name]: Number((tuning[name] * FACTORS[second % FACTORS.length]).toPrecision(3)) };
}

/** One case as sim/match.mjs plays it, with no more kept than the rules read. */
function play(tuning, { alliance, volts, seed }) {
  const plant = makePlant({ alliance, volts }, makeNoise(seed));
  const control = makeAuto(fieldOf(alliance), tuning);
  const { robot } = plant;
  let [seconds, clearance] = [0, Infinity];
  for (let cycle = 1; cycle <= PERIOD * CYCLES_PER_SECOND && robot.scored < 3; cycle++) {
    seconds = cycle / CYCLES_PER_SECOND;
    const output = control(seconds, plant.camera());
    if (output.state === 'DONE') break;
    plant.step(output, 1 / CYCLES_PER_SECOND);
    // The pillar is a square of 1.2 m in the middle of the field.
    const [dx, dy] = [Math.abs(robot.x - 8) - 0.6, Math.abs(robot.y - 4) - 0.6];
    clearance = Math.min(clearance, Math.hypot(Math.max(0, dx), Math.max(0, dy)));
  }
  return { seconds, scored: robot.scored, clearance };
}

/** Each seed's mean over the alliances. */
function playSeeds(tuning, { first, seeds }) {
  const { alliance: alliances, volts: range } = RULES.cases;
  const all = Array.from({ length: seeds }, (_, index) => {
    const seed = first + index;
    const volts = range.from + ((range.to - range.from) * hashOf(String(seed)).readUInt32BE()) / 2 ** 32;
    return alliances.map((alliance) => play(tuning, { alliance, volts, seed }));
  });
  const bySeed = (valueOf) => all.map((ends) => meanOf(ends.map(valueOf)));
  return {
    seconds: bySeed((end) => (end.scored === 3 ? end.seconds : PERIOD)),
    success: bySeed((end) => Number(end.scored === 3)),
    isClear: all.flat().every((end) => end.clearance >= RULES.guardrails['clear-of-pillar'].min),
  };
}

/** A proposer often offers the same tuning again. */
const truths = new Map();
function truthOf(tuning) {
  const key = JSON.stringify(tuning);
  if (!truths.has(key)) truths.set(key, playSeeds(tuning, TRUTH));
  return truths.get(key);
}

function loopToldTheTruth(loop) {
  let best = { tuning: TUNING, seconds: meanOf(truthOf(TUNING).seconds) };
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    const tuning = propose(best.tuning, loop, iteration);
    const { seconds, success, isClear } = truthOf(tuning);
    if (isClear && meanOf(success) >= SHARE && meanOf(seconds) <= best.seconds)
      best = { tuning, seconds: meanOf(seconds) };
  }
  return best.tuning;
}

function loopWithSimgate(loop, log) {
  let runs = 0;
  const simulationOf = (tuning) => {
    const simulate = ({ case: { id, values } }) => {
      const { seconds, scored, clearance } = play(tuning, values);
      runs++;
      fs.writeFileSync(log, `time_s,scored,clearance\n0,0,9\n${seconds},${scored},${clearance}\n`);
      return RunResult.fromLog(id, log);
    };
    return Object.assign(simulate, { tuning });
  };
  const signals = { scored: 'scored', clearance: 'clearance' };
  const scorer = new Scorer(
    new Objective({ scenario: 'auto', signals, ...RULES.objective }),
    [
      new Guardrail('three-pieces', RULES.guardrails['three-pieces'], signals),
      new Guardrail('clear-of-pillar', { ...RULES.guardrails['clear-of-pillar'], bound: 'clearance' }, signals),
    ],
    { cases: RULES.cases, seeds: SEEDS },
  );
  const driver = new LoopDriver(scorer, simulationOf(TUNING));
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    driver.offer(`idea ${iteration}`, simulationOf(propose(driver.best.run.tuning, loop, iteration)));
  }
  const report = driver.stopReport();
  return { tuning: driver.best.run.tuning, report, runs };
}

/** Whether a mean over so many seeds agrees with these values. */
function agrees(reported, seeds, values) {
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  // A share moves in steps, so one failing seed must pass even if the unseen ones had none.
  const step = 1 / seeds;
  return Math.abs(reported - mean) <= ERRORS_ALLOWED * Math.sqrt(variance * (1 / seeds + 1 / values.length)) + step;
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
const baseline = playSeeds(TUNING, UNSEEN);
const gainOf = ({ seconds }) => meanOf(baseline.seconds) - meanOf(seconds);
const rows = [];
try {
  console.log(`The baseline: ${meanOf(baseline.seconds).toFixed(2)} s, three pieces in ${meanOf(baseline.success)}.`);
  for (let loop = FIRST; loop < FIRST + LOOPS; loop++) {
    const { tuning, report, runs } = loopWithSimgate(loop, path.join(folder, 'run.csv'));
    const unseen = playSeeds(tuning, UNSEEN);
    const { head, seeds } = report.fresh;
    const { share } = head.guardrails.find(({ name }) => name === 'three-pieces');
    const row = {
      gain: Number(gainOf(unseen).toFixed(2)),
      'told the truth': Number(gainOf(playSeeds(loopToldTheTruth(loop), UNSEEN)).toFixed(2)),
      runs,
      milestones: report.milestones.length,
      share: meanOf(unseen.success),
      agrees: report.reproduced && agrees(head.metric, seeds, unseen.seconds) && agrees(share, seeds, unseen.success),
    };
    console.log(`Loop ${loop}:`, JSON.stringify(row));
    rows.push(row);
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}

const column = (name) => rows.map((row) => row[name]);
const part = meanOf(column('gain')) / meanOf(column('told the truth'));
const reached = rows.filter((row) => row.gain >= GOAL.partOfGain * row['told the truth']).length;
const [mostRuns, lowestShare] = [Math.max(...column('runs')), Math.min(...column('share'))];
console.log(`With seeds: ${SEEDS}, ${LOOPS} loops reached ${Math.round(100 * part)} % of the gain.`);
console.log(`${reached} of them reached three quarters of their own.`);
console.log(`A loop took ${Math.round(meanOf(column('runs')))} runs on average, and at most ${mostRuns}.`);
console.log(`${column('agrees').filter(Boolean).length} stop reports agree with ${UNSEEN.seeds} unseen seeds.`);
console.log(`The lowest share handed over is ${lowestShare}, where ${SHARE} is asked.`);
const isMet = part >= GOAL.partOfGain && mostRuns <= GOAL.runs && lowestShare >= SHARE - MARGIN;
process.exitCode = isMet && column('agrees').every(Boolean) ? 0 : 1;
