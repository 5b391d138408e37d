#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import module from 'node:module';
import { Command, CommanderError } from 'commander';
import { loadStringWidth } from '../report/text-table.js';
import { Interrupted, UserError, codeOf, messageOf } from '../shared/errors.js';
import { packageFile } from '../shared/package-root.js';
import { EXIT_CODES, EXIT_WRONG_CALL, print, progress } from './output.js';

const EXIT_INTERRUPTED = 130;

/** Each command is loaded only when it is called, which keeps start-up short. */
const COMMANDS: Record<string, () => Promise<{ register(program: Command): void }>> = {
  check: () => import('./commands/check.js'),
  init: () => import('./commands/init.js'),
  run: () => import('./commands/run.js'),
  calibrate: () => import('./commands/calibrate.js'),
  score: () => import('./commands/score.js'),
  inspect: () => import('./commands/inspect.js'),
  eval: () => import('./commands/eval.js'),
  diff: () => import('./commands/diff.js'),
  history: () => import('./commands/history.js'),
  loop: () => import('./commands/loop.js'),
  demo: () => import('./commands/demo.js'),
  app: () => import('./commands/app.js'),
};

const EPILOGUE = `
Examples:
  simgate demo                        see a milestone, a revert and a blocked change
  simgate init                        set this repository up from its newest log
  simgate check --fact tests=passed   judge the working tree against the default branch

Exit codes: 0 keep, 1 revert, 3 blocked, 2 a wrong call, a bad config or an unreadable file.`;

async function main(args: string[]): Promise<void> {
  // From version 22 on, Node can keep a command's compiled code for its next start.
  (module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
  const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
  const program = new Command('simgate')
    .description('Did the robot get better, and is it still safe? Replays a simulation on a change and on its base.')
    .version(version)
    .addHelpText('after', EPILOGUE)
    .exitOverride();
  // No command need be loaded for this.
  if (args[0] === '--version') return print(version);
  const called = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
  for (const [, load] of called.length > 0 ? called : Object.entries(COMMANDS)) (await load()).register(program);
  if (args[0] !== 'score' && !args.includes('--json')) await loadStringWidth();
  await program.parseAsync(args, { from: 'user' });
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_WRONG_CALL;
  if (error instanceof Interrupted) {
    progress(error.message);
    return EXIT_INTERRUPTED;
  }
  if (error instanceof UserError) {
    progress(`simgate: ${error.message}`);
    return EXIT_WRONG_CALL;
  }
  // Never 1: a fault of ours says nothing about the change.
  progress(`simgate could not finish: ${messageOf(error)}`);
  progress(process.env.SIMGATE_DEBUG && error instanceof Error ? `${error.stack}` : 'SIMGATE_DEBUG=1 shows where.');
  return EXIT_CODES.blocked;
}

// A reader such as `head` may close the pipe early.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') throw error;
  });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = exitCodeOf(error);
});
