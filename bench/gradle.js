// Times a cold and a warm check of examples/gradle, and then the same Gradle commands without simgate. It needs `gradle`
// on PATH and Debian's junit4. simgate's share is the part of the check in which Gradle was not running: that holds
// still, where the difference from the bare commands moves by as much as Gradle's own time does.
// Given the dist/ of another build, it times that build's checks too, in turn with this one's.
import fs from 'node:fs';
import path from 'node:path';
import { Project, SLIDE, makeGradleCold } from '../test/gradle/project.js';

const MOST_SHARE = 0.1;
const LATER_EDITS = [0.235, 0.24, 0.245];
const [checked, bare] = [new Project(), new Project()];
const other = process.argv[2] && new Project(process.argv[2]);
const [, COMMAND] = /run: (.+)/.exec(bare.read('simgate.yml'));

function secondsOf(work) {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** The starts that a check made, each with as many cases, and the base's in a new checkout. */
function runBare(replays) {
  const base = new Project();
  return secondsOf(() => {
    for (const { side, cases } of replays.filter(({ cached }) => !cached)) {
      const project = side === 'head' ? bare : base;
      const folder = path.join(project.dir, 'TeamCode/build/sim');
      const rows = Array.from({ length: cases }, (_, seed) => `${folder}/${seed}.csv\t${seed}\t13\n`);
      fs.writeFileSync(`${project.dir}.tsv`, `log\tseed\tvolts\n${rows.join('')}`);
      project.sh(`SIMGATE_CASES='${project.dir}.tsv' ${COMMAND}`);
    }
  });
}

function timeCheck(project, before) {
  let result;
  before();
  const seconds = secondsOf(() => (result = project.check()));
  if (result.verdict !== 'keep') throw new Error(result.all);
  return { ...result, seconds };
}

function time(kP, before = () => undefined) {
  for (const project of [checked, bare, other]) project?.edit(SLIDE, /KP = [\d.]+/, `KP = ${kP}`);
  const ofOther = other && timeCheck(other, before).seconds;
  const { starts, replays, seconds, gradleSeconds } = timeCheck(checked, before);
  before();
  return { starts, bare: runBare(replays), seconds, own: seconds - gradleSeconds, ofOther };
}

function report(name, checks) {
  const [starts, bare, seconds, own, ofOther] = ['starts', 'bare', 'seconds', 'own', 'ofOther'].map(
    (key) => checks.reduce((sum, check) => sum + check[key], 0) / checks.length,
  );
  const times = [bare, seconds, own].map((it) => `${it.toFixed(1)} s`);
  console.log(`| ${[name, starts, ...times, `${((100 * own) / seconds).toFixed(1)} %`].join(' | ')} |`);
  if (other) console.log(`| The other build | | | ${ofOther.toFixed(1)} s | | |`);
  if (own / seconds > MOST_SHARE) process.exitCode = 1;
}

console.log("| A gain | Gradle starts | Gradle alone | The check | Outside Gradle | simgate's share |");
console.log('| --- | ---: | ---: | ---: | ---: | ---: |');
report('Cold: no daemon, nothing built or cached', [time(0.22, makeGradleCold)]);
// The cold start of the bare commands has left a daemon that does not know the checked projects.
for (const project of [checked, other]) project?.check();
report('Warm: the next edit', [time(0.23)]);
// The daemon goes on getting faster, so simgate's share goes on growing.
report(
  `Mean of ${LATER_EDITS.length} edits after that`,
  LATER_EDITS.map((kP) => time(kP)),
);
