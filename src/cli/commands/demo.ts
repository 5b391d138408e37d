import fs from 'node:fs';
import path from 'node:path';
import { Option, type Command } from 'commander';
import { makeTemporaryFolder, removeTemporaryFolder } from '../../command/temporary.js';
import { CHANGES, isAsExpected, misleadingRun, tryChange, tryLoop } from '../../demo/changes.js';
import { Example } from '../../demo/example.js';
import { renderLoopText } from '../../loop/render.js';
import { renderMarkdown } from '../../report/markdown.js';
import { renderTerminal } from '../../report/terminal.js';
import { titleOf } from '../../report/title.js';
import { UserError, interruptSignal, messageOf } from '../../shared/errors.js';
import { packageFile } from '../../shared/package-root.js';
import { writeOutputFile } from '../output-file.js';
import { EXIT_CODES, print, terminalStyle } from '../output.js';

interface DemoFlags {
  loop?: boolean;
  keep?: string;
  reports?: string;
}

const EXAMPLES = `
Examples:
  simgate demo                      replay four changes in a temporary repository
  simgate demo --reports reports    also write each report as Markdown and HTML
  simgate demo --keep slide         leave the repository in ./slide, to try changes of your own
  simgate demo --loop               let the keep-or-revert loop tune the slide

It needs only Node and git. It exits 0 if everything went as it should, and 3 if not.`;

export function register(program: Command): void {
  program
    .command('demo')
    .description('see a milestone, a revert, a blocked change and what seeds catch, on small simulated robots')
    .option('--loop', 'show the keep-or-revert loop instead')
    .option('--keep <folder>', 'make the repository in this new or empty folder, and leave it there')
    .addOption(new Option('--reports <folder>', 'write the reports there as Markdown and HTML').conflicts('loop'))
    .addHelpText('after', EXAMPLES)
    .action(demo);
}

async function demo(flags: DemoFlags): Promise<void> {
  const signal = interruptSignal();
  const kept = flags.keep === undefined ? null : makeFolder(flags.keep, '--keep');
  if (kept && fs.readdirSync(kept).length > 0) {
    throw new UserError(`${kept} is not empty. Give --keep a new or empty folder.`);
  }
  const reports = flags.reports === undefined ? null : makeFolder(flags.reports, '--reports');
  const temporary = makeTemporaryFolder();
  const folder = kept ?? makeFolder(path.join(temporary, 'robot'), '--keep');
  try {
    const example = await Example.create(folder, temporary, signal);
    print('A simulated robot lifts a slide to 28 in. Sooner is better, and it must never pass 30 in.');
    if (await (flags.loop ? showLoop(example) : showChanges(example, reports))) {
      print(nextSteps(flags, kept, reports));
    } else {
      print('\nThe demo did not go as it should. Run it with --keep FOLDER to look into its repository.');
      process.exitCode = EXIT_CODES.blocked;
    }
  } finally {
    removeTemporaryFolder(temporary);
  }
}

function makeFolder(folder: string, flag: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true });
    return path.resolve(folder);
  } catch (error) {
    throw new UserError(`Cannot make the folder "${folder}" (${messageOf(error)}). Give ${flag} another.`);
  }
}

async function showLoop(example: Example): Promise<boolean> {
  print('A script changes one gain at random in each iteration. simgate only decides what stays.\n');
  const report = await tryLoop(example);
  print(renderLoopText(report, terminalStyle()));
  return report.best.reproduced === true && report.milestones.length > 0;
}

async function showChanges(example: Example, reports: string | null): Promise<boolean> {
  const summary: string[] = [];
  let passed = true;
  for (const [index, change] of CHANGES.entries()) {
    print(`\n=== Change ${index + 1} of ${CHANGES.length}: ${change.story} ===\n\n`);
    const report = reports && path.join(reports, change.name);
    const result = await tryChange(example, change, report ? ['--html', `${report}.html`] : []);
    print(`\n${renderTerminal(result, terminalStyle(), { lacksFlags: true })}`);
    const lesson = misleadingRun(result);
    if (lesson) print(`\n${lesson}`);
    if (report)
      await writeOutputFile(
        { flag: '--reports', file: `${report}.md`, kind: 'md' },
        renderMarkdown(result, { target: 'summary' }),
      );
    const expected = isAsExpected(change, result);
    summary.push(`  ${index + 1}. ${titleOf(result)}${expected ? '' : ` (should be: ${change.name})`}`);
    passed &&= expected;
  }
  print(`\n=== On GitHub, these would be the titles of four checks ===\n\n${summary.join('\n')}`);
  return passed;
}

function nextSteps({ loop }: DemoFlags, kept: string | null, reports: string | null): string {
  const steps = [
    kept
      ? `Try a change of your own: in ${kept}, edit robot/gains.json and run simgate check${loop ? '' : ' --fact tests=passed'}`
      : 'Try a change of your own: simgate demo --keep slide',
    ...(loop
      ? [`Hand the loop to a coding agent: ${packageFile('docs', 'loop.md')}`]
      : [
          reports
            ? `See the plots: ${path.join(reports, 'revert.html')}`
            : 'See the plots: simgate demo --reports reports',
          'Watch the loop tune the slide: simgate demo --loop',
        ]),
    'Gate your own robot: run its simulation once, then simgate init in its repository',
    `Read how to get to a required check: ${packageFile('docs', 'getting-started.md')}`,
  ];
  const install = `No simgate command yet? Run npm install --global . in ${packageFile()}`;
  return ['\nNext:', ...steps.map((step) => `  - ${step}`), ...(isClone() ? [install] : [])].join('\n');
}

function isClone(): boolean {
  return fs.existsSync(packageFile('src'));
}
