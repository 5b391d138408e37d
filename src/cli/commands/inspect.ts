import type { Command } from 'commander';
import { isSchemaKey, keyMatcher, normalizeKey, suggestKeys } from '../../log/keys.js';
import { summarizeLog, type KeySummary, type LogSummary } from '../../log/summary.js';
import { clip, oneLine } from '../../report/escape.js';
import { textTable, wrap } from '../../report/text-table.js';
import { UserError } from '../../shared/errors.js';
import { entryOf } from '../../shared/maps.js';
import { formatNumber } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';
import { clockColumnOption, clockOf, clockUnitOption, type ClockFlags } from '../clock-flags.js';
import { keyPattern } from '../flags.js';
import { print, printJson, terminalStyle } from '../output.js';

interface InspectFlags extends ClockFlags {
  filter?: string[];
  all?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  simgate inspect run.rlog                       every key, with its first, final, min, max and mean
  simgate inspect run.rlog slide                 the keys that contain "slide", in any letter case
  simgate inspect run.wpilog "**/Module*/*Amps"  the keys that match a pattern`;

export function register(program: Command): void {
  program
    .command('inspect')
    .description("list a log's keys and what their values come to")
    .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
    .argument('[filters...]', 'show only the keys that contain one of these texts, or match one of these patterns')
    .option('--filter <text...>', 'the same as a filter after the log')
    .option('--all', 'also list schemas and every element of long arrays')
    .addOption(clockColumnOption())
    .addOption(clockUnitOption())
    .option('--json', 'print one JSON document')
    .addHelpText('after', EXAMPLES)
    .action((file: string, words: string[], flags: InspectFlags) => {
      const filters = [...words, ...(flags.filter ?? [])].map(keyPattern);
      const log = summarizeLog({ file, clock: clockOf(flags) });
      const keys = filters.length > 0 ? filtered(file, log.keys, filters) : log.keys;
      if (flags.json)
        return printJson({ ...log, keys: Object.fromEntries(keys.map(({ key, ...rest }) => [key, rest])) });
      print(renderInspection(file, log, keys, flags.all === true || filters.length > 0));
    });
}

function filtered(file: string, keys: KeySummary[], filters: string[]): KeySummary[] {
  const matches = keyMatcher(filters);
  const texts = filters.map((filter) => normalizeKey(filter).toLowerCase());
  const kept = keys.filter(({ key }) => matches(key) || texts.some((text) => key.toLowerCase().includes(text)));
  if (kept.length > 0) return kept;
  const names = keys.map(({ key }) => key);
  const [meant] = filters.flatMap((filter) => suggestKeys(filter, names));
  const fix = meant === undefined ? 'Leave the filter out to see them all.' : `Did you mean ${meant}?`;
  throw new UserError(`No key of ${file} matches ${filters.join(' or ')}. ${fix}`);
}

const HEADER = ['key', 'type', 'first', 'final', 'min', 'max', 'mean'];
const INDENT = '  ';
const NUMBER_COLUMNS = [2, 3, 4, 5, 6];
/** Unless everything is asked for, a longer array shows only its first few elements. */
const MOST_ELEMENTS = 4;
const LONG_LIST = 100;
const MOST_TEXT_CHARACTERS = 24;

/** These keys of a log as one table for each folder, so that long paths are written once. */
function renderInspection(file: string, log: LogSummary, keys: KeySummary[], everything: boolean): string {
  const { width } = terminalStyle();
  const groups = new Set(log.keys.filter(({ kind }) => kind === 'group').map(({ key }) => key));
  const folders = new Map<string, KeySummary[]>();
  let hidden = 0;
  for (const each of keys) {
    const owner = ownerOf(each.key, groups);
    const element = Number(each.key.slice(owner.length + 1).split('/')[0]);
    const folder = owner.slice(0, owner.lastIndexOf('/') + 1);
    if (!everything && (element >= MOST_ELEMENTS || isSchemaKey(each.key))) hidden++;
    else entryOf(folders, folder, () => []).push(each);
  }
  const notes = notesOn(log, keys);
  if (hidden > 0)
    notes.push(`${counted(hidden, 'key')} not shown (schemas and later array elements); --all shows them.`);
  if (!everything && keys.length - hidden > LONG_LIST)
    notes.push('To see fewer keys, add a word from their names to the command.');
  return [
    ...[...folders].map(([folder, members]) => renderFolder(folder, members, width)),
    // Last, since that is what stays on the screen.
    [headline(file, log, keys.length), ...notes].flatMap((line) => wrap(oneLine(line), width)).join('\n'),
  ].join('\n\n');
}

/** The array or struct that a key is part of, or the key itself. */
function ownerOf(key: string, groups: Set<string>): string {
  for (let end = key.lastIndexOf('/'); end > 0; end = key.lastIndexOf('/', end - 1)) {
    if (groups.has(key.slice(0, end))) return key.slice(0, end);
  }
  return key;
}

function renderFolder(folder: string, keys: KeySummary[], width: number): string {
  const rows = keys.map((each) => [each.key.slice(folder.length) + (each.volatile ? ' ~' : ''), ...figuresOf(each)]);
  const [header = '', ...lines] = textTable([HEADER, ...rows], { right: NUMBER_COLUMNS }).split('\n');
  // Texts and the names of structs run across the columns, which they would otherwise push apart.
  const typeColumn = header.indexOf('type');
  const room = Math.max(2 * MOST_TEXT_CHARACTERS, width - typeColumn - INDENT.length);
  const filled = keys.map((each, index) => {
    const [line = '', text] = [lines[index], textOf(each)];
    return text === null ? line : `${line}  `.padEnd(typeColumn) + clip(oneLine(text), room);
  });
  return [oneLine(folder) || '(top level)', ...[header, ...filled].map((line) => INDENT + line)].join('\n');
}

function figuresOf(key: KeySummary): string[] {
  if (key.kind !== 'number' && key.kind !== 'boolean') return [];
  const spell = key.kind === 'boolean' ? (value: number): string => String(value === 1) : figure;
  const final = key.lost ? 'none' : spell(key.final);
  return [key.type, spell(key.first), final, spell(key.min), spell(key.max), figure(key.mean)];
}

/** What stands in place of the type and the figures. */
function textOf(key: KeySummary): string | null {
  if (key.kind === 'group') return key.type;
  if (key.kind === 'undecoded') return `not decoded: ${key.type}`;
  if (key.kind !== 'string') return null;
  const lost = key.lost ? ', then none' : '';
  if (key.changes === 0) return `${key.type}  ${JSON.stringify(key.first)}${lost}`;
  const quote = (text: string): string => JSON.stringify(clip(text, MOST_TEXT_CHARACTERS));
  const others = key.values.map(({ text }) => text).filter((text) => text !== key.first && text !== key.final);
  const between = others.length > 0 ? `, also ${others.map(quote).join(', ')}` : '';
  return `${key.type}  ${quote(key.first)} to ${quote(key.final)}${lost}${between}`;
}

function figure(value: number): string {
  const size = Math.abs(value);
  return size >= 1e10 || (size > 0 && size < 1e-3) ? value.toExponential(2) : formatNumber(value);
}

function headline(file: string, { format, frames, start, end, keys }: LogSummary, shown: number): string {
  const length = frames === null ? 'no frames' : counted(frames, 'frame');
  const count = `${shown < keys.length ? `${shown} of ` : ''}${counted(keys.length, 'key')}`;
  return `${file}: ${format === 'roadrunner' ? 'Road Runner' : format.toUpperCase()}, ${length}, ${formatNumber(start, 6)} s to ${formatNumber(end, 6)} s, ${count}`;
}

function notesOn(log: LogSummary, keys: KeySummary[]): string[] {
  const nonFinite = keys.filter((each) => 'nonFinite' in each && each.nonFinite > 0).map(({ key }) => key);
  const reasons = new Map<string, string[]>();
  for (const each of keys) {
    if (each.kind === 'undecoded' && !isSchemaKey(each.key)) entryOf(reasons, each.reason, () => []).push(each.key);
  }
  return [
    log.truncated && 'The log is cut off. It was read as far as it is whole.',
    log.isReplay && 'This is a replay: ReplayOutputs/ is the code under test, RealOutputs/ the old recording.',
    nonFinite.length > 0 && `NaN or infinite in places: ${listed(nonFinite, 5)}.`,
    ...[...reasons].map(([reason, names]) => `Not decoded: ${listed(names)}: ${reason}.`),
    keys.some((each) => each.volatile) && '~ differs from run to run, and is left out when runs are compared.',
  ].filter((note) => note !== false);
}
