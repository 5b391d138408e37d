// The files that give an FRC robot a simulation.
import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../shared/errors.js';
import { packageFile } from '../../shared/package-root.js';
import type { PlannedFile } from '../config-text.js';
import type { Project } from '../project.js';
import { qualifiedName, readSources, withoutComments, type SourceFile } from '../sources.js';

export const HARNESS_FOLDER = 'simgate';
export const LOG_FOLDER = 'build/simgate';
/** Earlier seasons' classes differ inside, and WPILib 2027 renames its packages. */
const SEASONS = [2025, 2026];

export interface FrcRobot {
  project: Project;
  /** With its package. */
  className: string;
  autoSeconds: number;
  /** Its code, without comments. */
  sources: SourceFile[];
}

export function simulateCommand(isRealTime: boolean): string {
  return `./gradlew --init-script ${HARNESS_FOLDER}/simgate.gradle simulateAutos${isRealTime ? ' -PrealTime' : ''}`;
}

export function findRobot(project: Project): FrcRobot {
  const otherWay =
    'Write a test that steps the clock and writes a log, as the recipes show, and then run simgate init LOG.';
  const year = project.gradle?.frcYear ?? 2026;
  if (!SEASONS.includes(year)) {
    throw new UserError(
      `init can add a simulation for WPILib ${SEASONS.join(' and ')}, and this is ${year}. ${otherWay}`,
    );
  }
  const sources = readSources(project.folder, 'jvm')
    .filter((source) => source.path.startsWith('src/main/'))
    .map((source) => ({ ...source, text: withoutComments(source.text) }));
  const [started] = sources.flatMap(({ text }) => /startRobot\s*\(\s*([\w.]+)\s*::\s*new/.exec(text)?.[1] ?? []);
  const [robot, other] = sources.filter((source) =>
    started
      ? `.${qualifiedName(source)}`.endsWith(`.${started}`)
      : /(extends|:)\s+(Timed|Logged)Robot\b/.test(source.text),
  );
  const chosen = other ? sources.find((source) => isBesideMain(source, started, sources)) : robot;
  if (!chosen) {
    throw new UserError(
      `Found no log, and no one Java class under ${path.join(project.folder, 'src', 'main')} that Main starts with ` +
        `RobotBase.startRobot(Robot::new). ${otherWay}`,
    );
  }
  return { project, className: qualifiedName(chosen), autoSeconds: year === 2026 ? 20 : 15, sources };
}

/** Of several classes with one name, Main means the one in its own package, unless it imports another. */
function isBesideMain(source: SourceFile, started: string | undefined, sources: SourceFile[]): boolean {
  const main = sources.find(({ text }) => text.includes('startRobot'));
  if (!main || source.name !== started) return false;
  const imported = new RegExp(`import\\s+([\\w.]+\\.${started})\\s*;`).exec(main.text)?.[1];
  return imported ? imported === qualifiedName(source) : path.dirname(main.path) === path.dirname(source.path);
}

/** Only those that the project has the libraries for. */
export function harnessFiles({ project, className, autoSeconds, sources }: FrcRobot): PlannedFile[] {
  const uses = (name: string): boolean => sources.some(({ text }) => text.includes(name));
  const needs: Record<string, boolean> = {
    'AutoCommand.java': uses('edu.wpi.first.wpilibj2.command'),
    'LoggedRobotRecorder.java': uses('org.littletonrobotics.junction'),
  };
  return fs
    .readdirSync(packageFile('assets', 'frc'))
    .filter((name) => needs[name] ?? true)
    .map((name) => ({
      file: path.join(project.folder, HARNESS_FOLDER, name),
      text: fs
        .readFileSync(packageFile('assets', 'frc', name), 'utf8')
        .replace(/(?<=^def robotClass = ').*(?=')/m, () => className)
        .replace(/(?<=^def autoSeconds = )\d+/m, String(autoSeconds)),
    }));
}
