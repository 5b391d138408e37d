// Writes the manual's reference tables from the code: npm run docs. With --check, it only names the stale pages.
// A table stands under a line such as <!--generated:functions-->, which names an entry of TABLES.
import fs from 'node:fs';
import { Command } from 'commander';
import { format, resolveConfig } from 'prettier';
import { parse } from 'yaml';
import { FACT } from '../src/config/facts.ts';
import { ANY_GUARDRAIL, GUARDRAIL, OBJECTIVE, SCENARIO, TOP, kindsWith } from '../src/config/schema.ts';
import { FUNCTIONS } from '../src/metric/functions.ts';

const at = (path) => new URL(`../${path}`, import.meta.url);
const code = (text) => `\`${text}\``;

const action = parse(fs.readFileSync(at('action.yml'), 'utf8'));
const program = new Command('simgate');
for (const file of fs.readdirSync(at('src/cli/commands')).sort()) {
  (await import(at(`src/cli/commands/${file}`))).register(program);
}

function keys(fields, nameOf = code) {
  return [['Key', 'Meaning'], ...Object.entries(fields).map(([key, { description }]) => [nameOf(key), description])];
}

function guardrailKey(key) {
  const kinds = kindsWith(key);
  return kinds.includes(key) || key in ANY_GUARDRAIL ? code(key) : `${code(key)} (${kinds.join(', ')})`;
}

const LETTERS = { number: 'xy', value: 'x', condition: 'c', branch: 'ab', percent: 'p' };
/** Where the order of the letters is not the alphabet's. */
const USAGES = { atan2: 'atan2(y, x)' };

function usageOf(name, { takes }) {
  const letters = takes.map((kind, index) => LETTERS[kind]?.[index - takes.indexOf(kind)] ?? kind);
  return USAGES[name] ?? `${name}(${letters.join(', ')})`;
}

function functions(isWanted) {
  const wanted = Object.entries(FUNCTIONS).filter(([, { shape }]) => isWanted(shape));
  return [['Function', 'Gives'], ...wanted.map(([name, it]) => [code(usageOf(name, it)), it.help])];
}

function commandRows(command, parents = []) {
  const names = [...parents, command.name()];
  const args = command.registeredArguments.map((it) => (it.required ? it.name().toUpperCase() : `[${it.name()}]`));
  const flags = command.options.map(({ long }) => code(long)).join(' ');
  const row = [code([...names, ...args].join(' ')), command.description(), flags];
  return [row, ...command.commands.flatMap((it) => commandRows(it, names))];
}

const check = program.commands.find((command) => command.name() === 'check');

const TABLES = {
  top: keys(TOP),
  facts: keys(FACT),
  scenario: keys(SCENARIO),
  objective: keys(OBJECTIVE),
  guardrails: keys(GUARDRAIL, guardrailKey),
  functions: functions((shape) => shape !== 'reducer'),
  reducers: functions((shape) => shape === 'reducer'),
  commands: [['Command', 'Does', 'Flags'], ...program.commands.flatMap((command) => commandRows(command))],
  check: [['Flag', 'Meaning'], ...check.options.map(({ flags, description }) => [code(flags), description])],
  inputs: [
    ['Input: default', 'Meaning'],
    ...Object.entries(action.inputs).map(([name, it]) => [
      code(it.default ? `${name}: ${it.default}` : name),
      it.description,
    ]),
  ],
  outputs: [['Output', 'Value'], ...Object.entries(action.outputs).map(([name, it]) => [code(name), it.description])],
};

function markdownOf([header, ...rows]) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [header, header.map(() => '-'), ...rows].map(line).join('');
}

const unused = new Set(Object.keys(TABLES));
const faults = [];
for (const page of fs.readdirSync(at('docs')).filter((file) => file.endsWith('.md'))) {
  const file = at(`docs/${page}`);
  const old = fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
  if (!old.includes('<!--generated:')) continue;
  const filled = old.replace(/(<!--generated:(\w+)-->)\n+(?:\|.*\n)*/g, (_, marker, name) => {
    unused.delete(name);
    return `${marker}\n\n${markdownOf(TABLES[name])}\n`;
  });
  const fresh = await format(filled, { ...(await resolveConfig(file)), parser: 'markdown' });
  if (!process.argv.includes('--check')) fs.writeFileSync(file, fresh);
  else if (fresh !== old) faults.push(`docs/${page} is stale. Run: npm run docs`);
}
for (const name of unused) faults.push(`No page has the line <!--generated:${name}-->.`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
