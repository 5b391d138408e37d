import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { folder, simgate } from '../support/product.js';
import { SLIDE, config } from '../support/robot.js';

const logOf = (peak: number) =>
  `time,RealOutputs/Slide/height,RealOutputs/Slide/state\n0,0,MOVING\n0.5,${peak},HOLDING\n1,24,HOLDING\n`;
const slide = { ...SLIDE, frames: 3 };

/** Calls simgate in a folder with a config and two logs. `files` replaces its files, and null leaves one out. */
function call(args: string[], files: Record<string, string | null> = {}) {
  const cwd = folder();
  const all = { 'simgate.yml': config(slide), 'good.csv': logOf(25), 'high.csv': logOf(31), ...files };
  for (const [name, text] of Object.entries(all)) if (text !== null) fs.writeFileSync(path.join(cwd, name), text);
  return simgate(args, { cwd });
}

const other = { run: 'sim', log: 'hi*.csv', signals: { height: 'RealOutputs/Slide/state' } };
const twoScenarios = { 'simgate.yml': config({}, { scenarios: { slide, other } }) };

describe('simgate score', () => {
  test('gives the numbers of one log, which nothing has reproduced', async () => {
    const run = await call(['score', 'good.csv', '--json']);
    expect(run.code).toBe(0);
    expect(run.json()).toMatchObject({
      metric: 0.5,
      total: -0.5,
      reproduced: null,
      guardrails: ['travel', 'complete', 'finite'].map((name) => ({ name, status: 'holds', penalty: 0 })),
    });
  });

  test('exits 1 on a violation', async () => {
    const [text, json] = await Promise.all([call(['score', 'high.csv']), call(['score', 'high.csv', '--json'])]);
    expect([text.code, json.code]).toEqual([1, 1]);
    expect(text.stdout).toContain('reached 31 at 0.5 s, limit 30');
    expect(json.json()).toMatchObject({ metric: null, total: '-Infinity' });
  });

  test('exits 3 on a missing key, and offers the one under RealOutputs/', async () => {
    const rules = config({ ...slide, signals: { ...SLIDE.signals, height: 'Slide/height' } });
    const run = await call(['score', 'good.csv', '--config', 'rules.yml'], { 'rules.yml': rules });
    expect(run).toMatchObject({ code: 3, stdout: expect.stringContaining('RealOutputs/Slide/height') });
  });

  test('compares with a base and a reference beside the config, and warns of a state that never comes', async () => {
    const guardrails = {
      same: { unchanged: '**' },
      real: { bound: 'abs(height - reference(height))', max: 0 },
      typo: { never: 'state == "HOLDNIG"' },
    };
    const files = { 'simgate.yml': config({ ...slide, guardrails, reference: { log: 'good.csv' } }) };
    const alone = await call(['score', 'good.csv'], files);
    expect(alone).toMatchObject({ code: 0, stdout: expect.stringMatching(/Warning: .*"HOLDNIG".*"HOLDING"/s) });
    const against = await call(['score', 'good.csv', '--base', 'high.csv', '--json'], files);
    expect(against.json()).toMatchObject({ warnings: [expect.any(String)] });
    expect(against.json().guardrails.slice(0, 2)).toMatchObject([
      { status: 'violated', worst: 6 },
      { status: 'holds' },
    ]);
    const gap = await call(['eval', 'good.csv', 'max(base(height) - reference(height))', '--base', 'high.csv'], files);
    expect(gap.stdout).toBe('6\n');
  });

  test('of several scenarios, takes the one that is named or that writes the log', async () => {
    expect((await call(['score', 'high.csv'], twoScenarios)).code).toBe(0);
    expect((await call(['score', 'high.csv', '--scenario', 'slide'], twoScenarios)).code).toBe(1);
    const unclear = await call(['score', 'good.csv'], twoScenarios);
    expect(unclear).toMatchObject({ code: 2, stderr: expect.stringContaining('--scenario') });
  });

  test.each<[string, Record<string, string | null>, string]>([
    ['no config', { 'simgate.yml': null }, 'simgate init'],
    ['a bad config', { 'simgate.yml': config({ frame: 1 }) }, 'simgate.yml:'],
    ['no log', { 'good.csv': null }, 'good.csv'],
  ])('exits 2 with %s', async (_, files, message) => {
    expect(await call(['score', 'good.csv', '--json'], files)).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('simgate eval', () => {
  const peak = "max(key('RealOutputs/Slide/height'))";

  test.each<[string[], number, string, string]>([
    [['max(height)'], 0, '25\n', ''],
    [['-max(height)', '--json'], 0, '-25\n', ''],
    [['0.1 + 0.2'], 0, '0.3\n', ''],
    [['0 / 0', '--json'], 0, '"NaN"\n', ''],
    [['time_when(height > 99)'], 3, '', 'undefined: height > 99 is never true'],
    [['max(key("nothing"))', '--json'], 3, 'null\n', 'unknown: the log has no key nothing'],
    [['final(state)'], 3, '', 'the text "HOLDING"'],
    [['max(base(height))'], 2, '', '--base LOG'],
    [['height'], 2, '', 'as in max(height)'],
    [['max(hieght)'], 2, '', 'did you mean height?'],
  ])('%j exits %d', async (args, code, stdout, message) => {
    expect(await call(['eval', 'good.csv', ...args])).toMatchObject({
      code,
      stdout,
      stderr: expect.stringContaining(message),
    });
  });

  test('needs no config, and goes on past a broken one that was not asked for', async () => {
    const broken = { 'simgate.yml': 'version: 1\n' };
    expect(await call(['eval', 'good.csv', peak], { 'simgate.yml': null })).toMatchObject({ code: 0, all: '25\n' });
    expect(await call(['eval', 'good.csv', peak], broken)).toMatchObject({ code: 0, stdout: '25\n' });
    expect((await call(['eval', 'good.csv', peak, '--config', 'simgate.yml'], broken)).code).toBe(2);
  });

  test('does not guess between two signals of one name', async () => {
    expect((await call(['eval', 'good.csv', 'max(height)'], twoScenarios)).code).toBe(2);
    expect((await call(['eval', 'good.csv', 'max(height)', '--scenario', 'slide'], twoScenarios)).stdout).toBe('25\n');
    expect((await call(['eval', 'good.csv', 'count(state == "MOVING")'], twoScenarios)).stdout).toBe('1\n');
  });
});
