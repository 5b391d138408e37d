import fs from 'node:fs';
import type { Command } from 'commander';
import { Repository } from '../../git/repository.js';
import { findHistory } from '../../history/branch.js';
import { HISTORY_BRANCH } from '../../history/record.js';
import { renderTrends } from '../../history/render.js';
import { parseRows } from '../../history/rows.js';
import { seriesIn, type Series } from '../../history/series.js';
import { oneLine } from '../../report/escape.js';
import { UserError, codeOf, messageOf } from '../../shared/errors.js';
import { listed, nearest } from '../../shared/words.js';
import { repeated } from '../flags.js';
import { requireOutputFile, writeOutputFile, type OutputFile } from '../output-file.js';
import { print, printJson, progress, terminalStyle } from '../output.js';

interface Options {
  scenario?: string[];
  all?: boolean;
  fetch?: boolean;
  html?: string;
  json?: boolean;
}

const ROWS_SHOWN = 20;
/** GitHub holds no larger file, so no history is. */
const MOST_MEGABYTES = 100;

const EXAMPLES = `
Examples:
  simgate history --fetch                    the default branch's scores, as the Action recorded them
  simgate history --scenario auto --html history.html
  simgate history autoresearch-results.tsv   what the loop tried`;

export function register(program: Command): void {
  program
    .command('history')
    .description('show the scores on record, with their trend')
    .argument('[file]', `a results file; by default the one on the branch ${HISTORY_BRANCH}`)
    .option('--scenario <name>', 'only this scenario; may be repeated', repeated)
    .option('--all', `every row, not only the last ${ROWS_SHOWN} of each series`)
    .option('--fetch', 'fetch the branch from origin first')
    .option('--html <file>', 'also write a page with a chart of each series')
    .option('--json', 'print one JSON document')
    .addHelpText('after', EXAMPLES)
    .action(showHistory);
}

async function showHistory(file: string | undefined, options: Options): Promise<void> {
  const { fetch = false, html } = options;
  if (file !== undefined && fetch) throw new UserError('--fetch is for the branch. Leave it out, or the file.');
  const page =
    html === undefined ? null : ({ flag: '--html', file: html, kind: 'html', inputs: [file] } satisfies OutputFile);
  if (page) requireOutputFile(page);
  const { text, place, fresh } =
    file === undefined
      ? await findHistory(await Repository.open(process.cwd()), { fetch })
      : { text: readResults(file), place: file, fresh: true };
  const series = picked(seriesIn(parseRows(text, place)), options.scenario ?? [], place);
  const unclear = series.find(({ doubt }) => doubt);
  if (unclear)
    throw new UserError(oneLine(`${[place, unclear.scenario].filter(Boolean).join(', ')}: ${unclear.doubt}.`));
  if (page) await writePage(page, series);
  if (options.json) return printJson({ version: 1, source: place, series });
  if (series.length === 0) return print(oneLine(`${place} has no rows yet.`));
  print(renderTrends(series, { width: terminalStyle().width, most: options.all ? Infinity : ROWS_SHOWN }));
  if (!fresh) print(`This is ${place} as your clone has it. --fetch brings it up to date.`);
}

function readResults(file: string): Buffer {
  try {
    if (fs.statSync(file).size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MOST_MEGABYTES} MB`);
    return fs.readFileSync(file);
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'it does not exist' : messageOf(error);
    throw new UserError(
      `Cannot read ${file}: ${cause}. Name a results file, or none for the branch ${HISTORY_BRANCH}.`,
    );
  }
}

/** The series of these scenarios, or of all; those of one scenario together, the present one last. */
function picked(all: Series[], asked: string[], place: string): Series[] {
  const known = [...new Set(all.map(({ scenario }) => scenario))].filter(Boolean);
  const names = asked.map(oneLine);
  // Under `each`, the name in the config stands for all of its scenarios.
  const isNamed = (scenario: string, name: string): boolean => scenario === name || scenario.startsWith(`${name}/`);
  const unknown = names.find((name) => !known.some((scenario) => isNamed(scenario, name)));
  if (unknown !== undefined)
    throw new UserError(`${place} has no scenario ${unknown}. ${scenarioToTry(unknown, known)}`);
  return all
    .filter(({ scenario }) => names.length === 0 || names.some((name) => isNamed(scenario, name)))
    .sort((a, b) => a.config.localeCompare(b.config) || a.scenario.localeCompare(b.scenario));
}

function scenarioToTry(unknown: string, known: string[]): string {
  const [meant] = nearest(unknown, known);
  if (meant) return `Did you mean ${meant}?`;
  return known.length > 0 ? `It has ${listed(known, 10)}.` : 'Leave out --scenario.';
}

async function writePage(page: OutputFile, series: Series[]): Promise<void> {
  const { renderHistoryHtml } = await import('../../history/page.js');
  await writeOutputFile(page, renderHistoryHtml(series));
  progress(`Wrote ${page.file}`);
}
