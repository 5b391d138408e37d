// Times a cold and a warm check of examples/gradle. simgate's share is the time in which no Gradle command was running.
// It needs `gradle` on PATH and Debian's junit4.
import { Project, SLIDE, stopDaemons } from '../test/gradle/project.js';

const MOST_SHARE = 0.1;
const project = new Project();

function time(name, kP) {
  project.edit(SLIDE, /KP = [\d.]+/, `KP = ${kP}`);
  const started = performance.now();
  const { verdict, starts, gradleSeconds: gradle } = project.check();
  const seconds = (performance.now() - started) / 1000;
  const share = 1 - gradle / seconds;
  const cells = [
    name,
    verdict,
    starts,
    `${gradle.toFixed(1)} s`,
    `${seconds.toFixed(1)} s`,
    `${(share * 100).toFixed(1)} %`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (verdict !== 'keep' || share > MOST_SHARE) process.exitCode = 1;
}

console.log("| A gain over 40 cases | Verdict | Gradle starts | In Gradle | The whole check | simgate's share |");
console.log('| --- | --- | ---: | ---: | ---: | ---: |');
stopDaemons();
time('Cold: no daemon, nothing built or cached', 0.22);
time('Warm: the next edit', 0.23);
