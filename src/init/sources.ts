import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { THIRD_PARTY } from './project.js';

export interface SourceFile {
  /** From the project's folder, with forward slashes. */
  path: string;
  /** Without its folder and extension; for Java, the class. */
  name: string;
  text: string;
}

const MAX_SOURCE_BYTES = 1_000_000;

export function readSources(folder: string, language: 'jvm' | 'script'): SourceFile[] {
  const pattern = language === 'jvm' ? '**/*.{java,kt}' : '**/*.{js,mjs,cjs,py,sh}';
  const ignore = [...THIRD_PARTY, '**/{build,dist,bin}/**', 'FtcRobotController/**'];
  return globSync(pattern, { cwd: folder, ignore, followSymbolicLinks: false })
    .filter((file) => fs.statSync(path.join(folder, file)).size <= MAX_SOURCE_BYTES)
    .sort()
    .map((file) => ({
      path: file,
      name: path.parse(file).name,
      text: fs.readFileSync(path.join(folder, file), 'utf8'),
    }));
}

/** Lines keep their numbers. */
export function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(\/\/|\/?\*|#).*/gm, '');
}

/** The class with its package. Gradle's `--tests` takes that without quotes, which differ between shells. */
export function qualifiedName({ name, text }: SourceFile): string {
  const [, inPackage] = /^\s*package\s+([\w.]+)/m.exec(text) ?? [];
  return inPackage ? `${inPackage}.${name}` : name;
}
