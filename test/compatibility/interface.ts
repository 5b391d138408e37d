// What a user can call and read. record-v1.ts lists it for the old build, and the tests list it for this one.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@jest/globals';
import { parse } from 'yaml';
import { dist, folder, node, root, simgate } from '../support/product.js';
import { Repo, logOf, robot } from '../support/robot.js';

export const FIXTURES = path.join(root, 'test/compatibility/v1');
export const fixture = (name: string) => fs.readFileSync(path.join(FIXTURES, name), 'utf8');

const readJson = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));

/** The path of every field, such as "scenarios[].head.total". */
export function fieldsOf(value: unknown, at = ''): string[] {
  if (value === null || typeof value !== 'object') return [];
  const fields = Array.isArray(value)
    ? value.flatMap((item) => fieldsOf(item, `${at}[]`))
    : Object.entries(value).flatMap(([key, item]) => [`${at}.${key}`, ...fieldsOf(item, `${at}.${key}`)]);
  return [...new Set(fields)];
}

/** Fields that hold sentences or times. A Result's clauses may be split or joined, so long as the same kinds decide. */
const FREE = ['reason', 'brief', 'text', 'next', 'detail', 'problem', 'note', 'notes', 'seconds', 'clauses'];

function meaningOf(value: any, free: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => meaningOf(item, free));
  if (value === null || typeof value !== 'object') return value;
  const fields = Object.entries(value).filter(([key]) => !free.includes(key));
  const deciding = value.clauses
    ?.filter(({ verdict }: any) => verdict !== 'keep')
    .map(({ verdict, kind, scenario }: any) => `${verdict} ${kind} ${scenario}`);
  return {
    ...Object.fromEntries(fields.map(([key, item]) => [key, meaningOf(item, free)])),
    ...(deciding && { clauses: [...new Set(deciding)].sort() }),
  };
}

/** Every old field is there, with the same value unless it is wording, a time or one of `free`. */
export function expectSameMeaning(now: unknown, old: unknown, free: string[] = []) {
  const present = fieldsOf(now);
  expect(fieldsOf(old).filter((field) => !present.includes(field))).toEqual([]);
  expect(meaningOf(now, [...FREE, ...free])).toMatchObject(meaningOf(old, [...FREE, ...free]) as any);
}

/** Every command and flag that the help shows, such as "loop run --propose <>". */
export async function commandsOf(command: string[] = []): Promise<string[]> {
  const { stdout } = await simgate([...command, '--help']);
  const lines = (heading: string) => stdout.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '';
  const flags = [...lines('Options').matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) =>
    [short, long].filter(Boolean).map((flag) => [...command, flag, ...(value ? ['<>'] : [])].join(' ')),
  );
  const names = [...lines('Commands').matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  const inner = await Promise.all(names.map((name) => commandsOf([...command, name])));
  return [command.join(' '), ...flags, ...inner.flat()].filter(Boolean);
}

export function actionOf(build: string) {
  const { inputs, outputs } = parse(fs.readFileSync(path.join(build, 'action.yml'), 'utf8'));
  return [
    ...Object.entries<any>(inputs).map(([name, input]) => `input ${name}=${input.default ?? ''}`),
    ...Object.keys(outputs).map((name) => `output ${name}`),
  ];
}

export function packageOf(build: string) {
  const { bin, exports } = readJson(path.join(build, 'package.json'));
  return fieldsOf({ bin, exports });
}

export function configKeysOf(schema = readJson(path.join(dist, 'simgate.schema.json'))): string[] {
  if (schema === null || typeof schema !== 'object') return [];
  return [...new Set([...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(configKeysOf)])];
}

/** The library's classes with their methods and getters, and the names of its types. */
export async function exportsOf() {
  const script = path.join(folder(), 'exports.mjs');
  fs.writeFileSync(
    script,
    `import * as library from '${pathToFileURL(path.join(dist, 'library/index.js'))}';
    const members = (it) => !it || it === Object.prototype || it === Function.prototype || it === Error || it === Error.prototype
      ? [] : [...Object.getOwnPropertyNames(it), ...members(Object.getPrototypeOf(it))];
    const own = (it) => members(it).filter((name) => !['length', 'name', 'prototype', 'constructor'].includes(name));
    console.log(JSON.stringify(Object.entries(library).flatMap(([name, it]) =>
      [name, ...own(it).map((member) => name + '.' + member), ...own(it.prototype).map((member) => name + '#' + member)])));`,
  );
  const types = fs.readFileSync(path.join(dist, 'types/index.d.ts'), 'utf8').matchAll(/\{(.*?)\}/gs);
  const names = [...types].flatMap(([, list]) => list.match(/\b[A-Z]\w+/g) ?? []);
  return [...new Set([...(await node(script, [])).json(), ...names])];
}

/** The exit code and the JSON of each command that needs no loop and no history. */
export async function outputsOf() {
  const repo = new Repo().propose(robot({ seconds: 0.6 }));
  repo.write({ 'out/a.csv': logOf({}), 'out/b.csv': logOf({ peak: 31 }), 'out/all.yml': fixture('every-key.yml') });
  const calls = [
    'score out/a.csv',
    'score out/b.csv',
    'score out/a.csv --config out/all.yml --scenario exact',
    'score out/a.csv --config out/all.yml --scenario noisy',
    'inspect out/a.csv',
    'eval out/b.csv max(key("RealOutputs/Slide/height"))',
    'diff out/a.csv out/b.csv',
    'check --base main --fact tests=passed',
  ];
  const runs = await Promise.all(calls.map((call) => repo.simgate([...call.split(' '), '--json'])));
  return Object.fromEntries(runs.map((run, index) => [calls[index], { code: run.code, json: run.json() }]));
}
