// The FRC harness's Gradle task and launcher, with a real Gradle. WPILib is on no registry that CI reaches, so Match is a
// stand-in, and so is the one task of GradleRIO that the harness needs.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { env } from './project.js';

const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'simgate frc-')));
after(() => fs.rmSync(dir, { recursive: true }));

const FILES = {
  'settings.gradle': "include 'library'",
  'library/build.gradle': '',
  'build.gradle': `plugins { id 'java' }
    abstract class Extract extends DefaultTask {
      @OutputDirectory abstract DirectoryProperty getDestinationDirectory()
      @TaskAction void extract() { destinationDirectory.file('libhal.so').get().asFile.text = '' }
    }
    tasks.register('extractReleaseNative', Extract) { destinationDirectory = layout.buildDirectory.dir('jni/release') }`,
  'src/main/java/frc/robot/Robot.java': `package frc.robot;
    public class Robot {
      public static int starts;
      public static void run(String auto) {
        starts++;
        if (auto.equals("crash")) throw new IllegalStateException("no piece");
        if (auto.equals("exit")) System.exit(0);
      }
    }`,
  'simgate/Recorder.java': 'package simgate; interface Recorder { void close() throws Exception; }',
  'simgate/Match.java': `package simgate;
    import java.nio.file.*;
    public class Match {
      public static void main(String[] args) {
        Ending ending = new Ending();
        try {
          Case it = Case.readAll(Path.of(args[0])).get(Integer.parseInt(args[1]));
          ending.closeAtEnd(() -> Files.writeString(it.log(), String.join("|", it.get("auto"), "" + it.seed(),
              "" + frc.robot.Robot.starts, System.getProperty("simgate.realTime"),
              "" + Files.exists(Path.of(System.getProperty("java.library.path"), "libhal.so")),
              System.getenv("HALSIM_EXTENSIONS"), System.getenv("SIMGATE_CASES"))));
          frc.robot.Robot.run(it.get("auto"));
          ending.succeed();
        } catch (Throwable error) {
          ending.crash(error);
        }
      }
    }`,
};
for (const name of ['simgate.gradle', 'Launcher.java', 'Case.java', 'Ending.java']) {
  FILES[`simgate/${name}`] = fs.readFileSync(new URL(`../../assets/frc/${name}`, import.meta.url));
}
for (const [name, text] of Object.entries(FILES)) {
  fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
  fs.writeFileSync(path.join(dir, name), text);
}

const logOf = (id) => path.join(dir, 'build/simgate', `${id}.wpilog`);
const read = (id) => fs.readFileSync(logOf(id), 'utf8');

/** `rows` are [id, seed, auto]. */
function simulate(rows, { name = 'auto', flags = [] } = {}) {
  const list = path.join(dir, 'cases.tsv');
  const lines = [['case', 'log', 'seed', name], ...(rows ?? []).map(([id, ...cells]) => [id, logOf(id), ...cells])];
  fs.writeFileSync(list, lines.map((cells) => `${cells.join('\t')}\n`).join(''));
  return spawnSync('gradle', ['--offline', '--init-script', 'simgate/simgate.gradle', 'simulateAutos', ...flags], {
    cwd: dir,
    env: { ...env, HALSIM_EXTENSIONS: 'gui', ...(rows && { SIMGATE_CASES: list }) },
    encoding: 'utf8',
  });
}

test('by hand it runs the default auto, and nothing of the harness is in the jar', () => {
  const { status, stderr } = simulate(null, { flags: ['jar', '-PrealTime'] });
  assert.equal(status, 0, stderr);
  assert.equal(read('default'), '|1|1|true|true|null|null');
  const [jar] = fs.readdirSync(path.join(dir, 'build/libs'));
  const listing = execFileSync('jar', ['tf', path.join(dir, 'build/libs', jar)], { encoding: 'utf8' });
  assert.deepEqual(listing.match(/\w+\.class/g), ['Robot.class']);
});

test('one start serves every case, each in a JVM of its own that sees no window and no SIMGATE variable', () => {
  const rows = [
    ['a', 1, 'Two "L4" Größe'],
    ['b', 2147483647, 'Park'],
    ['c', '', 'Park'],
  ];
  const { status, stderr } = simulate(rows);
  assert.equal(status, 0, stderr);
  assert.deepEqual(
    rows.map(([id]) => read(id)),
    rows.map(([, seed, auto]) => `${auto}|${seed || 1}|1|false|true|null|null`),
  );
});

test('a crash and System.exit(0) each fail the run with their place, and the other autos still run', () => {
  const { status, stderr } = simulate([
    ['d', 1, 'crash'],
    ['e', 1, 'exit'],
    ['f', 1, 'Park'],
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /case d failed.*\n.*crashed: .*no piece\n +at frc.robot.Robot.run\(Robot.java:6\)/);
  assert.match(stderr, /case e failed.*\n.*called System.exit.*\n +at frc.robot.Robot.run\(Robot.java:7\)/);
  assert.match(read('f'), /^Park/);
});

test('a name under cases that the harness would ignore is refused', () => {
  const { status, stderr } = simulate([['g', 1, 11.5]], { name: 'battery' });
  assert.deepEqual([status, fs.existsSync(logOf('g'))], [1, false]);
  assert.match(stderr, /"battery" is under cases/);
});
