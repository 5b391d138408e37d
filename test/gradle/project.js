// A repository that holds examples/gradle, built offline by the `gradle` on PATH with Debian's JUnit.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-gradle-')));
const [home, tally] = ['home', 'starts'].map((name) => path.join(scratch, name));
export const env = {
  ...process.env,
  GRADLE_USER_HOME: home,
  GIT_CONFIG_GLOBAL: path.join(scratch, 'gitconfig'),
};

fs.mkdirSync(home);
fs.writeFileSync(env.GIT_CONFIG_GLOBAL, '[user]\nname = test\nemail = test@example.invalid\n');
fs.writeFileSync(path.join(home, 'gradle.properties'), 'org.gradle.daemon.idletimeout=120000\n');
fs.writeFileSync(
  path.join(home, 'init.gradle'),
  "allprojects { afterEvaluate { repositories.clear(); repositories.maven { url = 'file:///usr/share/maven-repo' } } }",
);
process.on('exit', () => {
  stopDaemons();
  // A daemon goes on writing for a moment after it has been told to stop.
  spawnSync('sh', ['-c', 'sleep 2; rm -rf "$0"', scratch]);
});

/** Only those of this run: a daemon belongs to its GRADLE_USER_HOME. */
function stopDaemons() {
  spawnSync('gradle', ['--stop'], { env });
}

export function makeGradleCold() {
  stopDaemons();
  spawnSync('sh', ['-c', 'sleep 2; rm -rf "$0"', path.join(home, 'caches')]);
}

export const SLIDE = 'TeamCode/src/main/java/org/firstinspires/ftc/teamcode/Slide.java';
export const PLANT = 'TeamCode/src/test/java/org/firstinspires/ftc/teamcode/sim/SlidePlant.java';
export const TEST = 'TeamCode/src/test/java/org/firstinspires/ftc/teamcode/SlideSimTest.java';

export class Project {
  dir = fs.mkdtempSync(path.join(scratch, 'robot-'));

  constructor(dist = process.env.SIMGATE_DIST ?? path.join(root, 'dist')) {
    this.cli = path.resolve(dist, 'cli/index.js');
    fs.cpSync(path.join(root, 'examples/gradle'), this.dir, { recursive: true });
    const now = `date +%s.%N >> '${tally}'`;
    const wrapper = `#!/bin/sh\n${now}\ngradle --offline "$@"\nstatus=$?\n${now}\nexit $status\n`;
    fs.writeFileSync(path.join(this.dir, 'gradlew'), wrapper, { mode: 0o755 });
    this.sh('git init -q -b main');
    this.commit();
  }

  sh(command) {
    return execFileSync('sh', ['-c', command], { cwd: this.dir, env, encoding: 'utf8', stdio: 'pipe' });
  }

  commit() {
    this.sh('git add -A && git commit -q -m Edit');
    return this;
  }

  read(file) {
    return fs.readFileSync(path.join(this.dir, file), 'utf8');
  }

  write(file, text) {
    fs.writeFileSync(path.join(this.dir, file), text);
    return this;
  }

  edit(file, from, to) {
    const text = this.read(file);
    if (text.replace(from, to) === text) throw new Error(`${file} has no ${from}`);
    return this.write(file, text.replace(from, to));
  }

  /** With how often it started Gradle and for how long, if no start was cut short. */
  simgate(...args) {
    fs.writeFileSync(tally, '');
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.cli, ...args], {
      cwd: this.dir,
      env,
      encoding: 'utf8',
    });
    const times = fs.readFileSync(tally, 'utf8').split('\n').filter(Boolean).map(Number);
    const gradleSeconds = times.reduce((sum, time, index) => sum + (index % 2 ? time : -time), 0);
    return { status, stdout, all: stdout + stderr, starts: times.length / 2, gradleSeconds };
  }

  check(...args) {
    const run = this.simgate('check', '--json', ...args);
    if (!run.stdout) throw new Error(run.all);
    return { ...JSON.parse(run.stdout), ...run };
  }
}
