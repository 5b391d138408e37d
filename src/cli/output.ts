import type { Verdict } from '../result/types.js';
import type { Style } from '../report/terminal.js';
import { toJson } from '../shared/json.js';
import { printable } from '../shared/words.js';

export const EXIT_CODES = { keep: 0, revert: 1, blocked: 3 } as const satisfies Record<Verdict, number>;
export const EXIT_WRONG_CALL = 2;

export function terminalStyle(): Style {
  const { stdout } = process;
  return stdout.isTTY ? { color: stdout.hasColors(), width: stdout.columns || 100 } : { color: false, width: 100 };
}

export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(toJson(value));
}

/** Progress and errors go to standard error, so that standard output can be one JSON document. */
export function progress(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
