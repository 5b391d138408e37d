// The rules that need more than one log, through real replays of several cases and then as uploaded evidence.
import { expect, test } from '@jest/globals';
import { parseEvidence } from '../../src/gate/evidence-file.js';
import { Repository } from '../../src/git/repository.js';
import { replayChange } from '../../src/replay/replay.js';
import { judge } from '../../src/result/judge.js';
import { toJson } from '../../src/shared/json.js';
import { Repo, type Files } from '../support/robot.js';

/** Only red shoots. It is ready after `delay`, and each alliance drives a path of its own. */
const logOf = (alliance: string, { drift = 0, delay = 1, start = 0 } = {}) => {
  const isRed = alliance === 'red';
  const rows = [0, 1, 2, 3, 4].map((t) => [
    start + t,
    (isRed ? t : -t) + (t > 2 ? drift : 0),
    t >= 1,
    isRed && t === 1,
    t >= 1 + delay,
  ]);
  return ['time,x,enabled,shoot,ready', ...rows, ''].join('\n');
};

const SIM = `const fs = require('node:fs');
fs.mkdirSync('out', { recursive: true });
for (const row of fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trimEnd().split('\\n').slice(1)) {
  const [id, log] = row.split('\\t');
  fs.writeFileSync(log, fs.readFileSync('robot/' + id + '.txt'));
}
`;

const configOf = (within = 2) =>
  JSON.stringify({
    version: 1,
    scenarios: {
      auto: {
        run: 'node sim.cjs',
        log: 'out/{case}.csv',
        cases: { alliance: ['red', 'blue'] },
        signals: { x: 'x', enabled: 'enabled', shoot: 'shoot', ready: 'ready' },
        reference: { log: 'match.csv', align: 'enabled' },
        guardrails: {
          path: { bound: 'abs(x - base(x))', max: 0.5 },
          same: { unchanged: 'x', tolerance: 0.5 },
          real: { bound: 'abs(abs(x) - reference(x))', max: 2 },
          shot: { when: 'shoot', then: 'ready', within },
        },
      },
    },
  });

async function check(change: Files, judging = {}) {
  const robot = { 'robot/red.txt': logOf('red'), 'robot/blue.txt': logOf('blue') };
  const repo = new Repo({
    'simgate.yml': configOf(),
    'sim.cjs': SIM,
    'match.csv': logOf('red', { start: 90 }),
    ...robot,
  });
  repo.propose(change);
  const [baseSha, testedSha] = ['main', 'HEAD'].map((ref) => repo.git('rev-parse', ref)) as [string, string];
  const commits = { repository: await Repository.open(repo.dir), baseSha, testedSha };
  const configs = { path: 'simgate.yml', base: configOf(), head: repo.read('simgate.yml') };
  const options = {
    commits,
    configs,
    judging,
    commands: { progress() {}, signal: new AbortController().signal },
    cache: false as const,
  };
  const evidence = await replayChange(options, (replayed) => replayed.evidence);
  const result = judge(evidence, judging);
  expect(toJson(judge(parseEvidence(toJson(evidence), 'the upload'), judging))).toBe(toJson(result));
  const failing = result.scenarios[0]!.head!.guardrails.filter(({ status }) => status !== 'holds');
  return [result.verdict, ...failing.map(({ name, status, failing }) => `${name} ${status} ${failing}`)];
}

const blue = (drift: number) => ({ 'robot/blue.txt': logOf('blue', { drift }) });
/** The verdict was settled before the base had run every case. */
const UNCOMPARED = ['path unknown ', 'same unknown '];
const REBASELINE = { rebaseline: { kind: 'accepted', by: 'mentor' } };

test.each<[string, Files, object, string[]]>([
  ['a small drift, though one alliance never shoots', blue(0.5), {}, ['keep']],
  ["a drift from the base's run of the same case", blue(1), {}, ['revert', 'path violated blue', 'same violated blue']],
  ['that drift after a rebaseline', blue(1), REBASELINE, ['keep']],
  ['a drift from the reference, even after a rebaseline', blue(3), REBASELINE, ['revert', 'real violated blue']],
  ['a reference that is edited to fit', { 'match.csv': logOf('red', { drift: 9 }) }, {}, ['blocked']],
  [
    'a slower shot under a tighter limit',
    { 'robot/red.txt': logOf('red', { delay: 2 }), 'simgate.yml': configOf(1.5) },
    {},
    ['revert', ...UNCOMPARED, 'shot violated red'],
  ],
  [
    'a robot that never shoots',
    { 'robot/red.txt': logOf('red').replace('true,true,false', 'true,false,false') },
    {},
    ['blocked', 'shot unknown '],
  ],
])('%s', async (_, change, judging, expected) => expect(await check(change, judging)).toEqual(expected));
