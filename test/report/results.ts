// Results for the renderers' tests, from real logs and the real gate, in this process.
import type { Scenario } from '../../src/config/types.js';
import { batchesOf } from '../../src/gate/batches.js';
import type { Replay, RunId } from '../../src/gate/evidence.js';
import { parseConfigs } from '../../src/gate/configs.js';
import { acceptanceOf } from '../../src/gate/gate.js';
import { rulesInForce } from '../../src/gate/rules.js';
import { firstDivergence } from '../../src/log/diff.js';
import { RecordedRuns } from '../../src/replay/recorded-runs.js';
import { type LogFile } from '../../src/replay/scenario-logs.js';
import { showLogs } from '../../src/replay/shown-logs.js';
import { renderHtml } from '../../src/report/html.js';
import { measureLog } from '../../src/score/measure.js';
import { check, fileOf, type Situation } from '../gate/check.js';
import type { Behaviour } from '../support/robot.js';

/** One of each thing that could break out of a table, a page or a shell, or notify someone. */
export const HOSTILE = `a|b \`c\` <script>alert(1)</script> @octocat #12 *d* $(e) it's "f"`;

export const supplied = (name: string, word: 'passed' | 'failed') => ({
  supplied: [{ name, word, status: word === 'passed' ? 'holds' : 'failed' }],
});

/** What each run does, in order, with the last repeating; or what each case does. A string is a whole log. */
type Robot = (Behaviour | string)[] | ((values: any) => Behaviour | string);
type Replayed = Omit<Situation, 'base' | 'head'> & { base?: Robot; head?: Robot; reference?: string };

function runOf(robot: Robot, { case: { values }, repeat }: RunId) {
  const act = Array.isArray(robot) ? robot[Math.min(repeat, robot.length) - 1]! : robot(values);
  if (typeof act === 'string' || !act.crash) return { kind: 'log', log: { file: fileOf(act), seconds: 0.5 } } as const;
  return { kind: 'failed', step: 'run', command: 'sim', ending: 'exited with code 1', output: act.crash } as const;
}

/** Many cases write the same log, which is read once. */
function recorderFor(scenarios: Scenario[], referenceLog: string | undefined) {
  const measured = new Map<string, ReturnType<typeof measureLog>>();
  return new RecordedRuns<LogFile>({
    measure(log, base) {
      const key = `${log.file} ${base?.file}`;
      const options = { baseLog: base?.file, referenceLog, digest: { volatile: [] } };
      if (!measured.has(key)) measured.set(key, measureLog(log.file, scenarios, options));
      const { measurement, digest } = measured.get(key)!;
      log.digest = digest;
      return { measurement, digest };
    },
    compare: (a, b) => (a.file === b.file ? null : firstDivergence(a.file, b.file, [])),
  });
}

/** A check with all that a replay adds for the reader: what ran, the deciding run's logs, and how they differ. */
export function replayed({ base = [{}], head = [{}], reference, ...situation }: Replayed = {}) {
  const { configs, change } = check({ ...situation, budget: 0 }).evidence;
  const parsed = parseConfigs(configs);
  const referenceLog = reference && fileOf(reference);
  const replays: Replay[] = [];
  const scenarios = rulesInForce(parsed, change, acceptanceOf(situation.options ?? {}).accepted).scenarios;
  const recorders = new Map(
    scenarios.map(({ name }) => {
      const written = [parsed.base, parsed.head].flatMap(
        (it) => it?.scenarios.filter((one) => one.name === name) ?? [],
      );
      return [name, recorderFor(written, referenceLog)];
    }),
  );
  const batches = batchesOf(
    scenarios.map((rules) => ({ rules, runSet: recorders.get(rules.name)!.runSetOf(rules) })),
    { optionsFor: () => ({ baseProblem: null, ...situation.options }), seeds: { key: 'reports' }, now: () => 0 },
  );
  let step = batches.next();
  for (; !step.done; step = batches.next()) {
    const { side, runs, isEnough } = step.value;
    for (const run of runs) {
      const { name } = run.rules;
      const record = recorders.get(name)!.add(run.rules, run, runOf({ base, head }[side], run));
      const cases = run.case.id ? 1 : undefined;
      replays.push({ side, step: 'run', names: [name], number: run.repeat, cases, cached: false, seconds: 0.5 });
      if (isEnough(run, record)) break;
    }
  }
  const all = step.value.map((decision) => {
    const { name } = decision.rules;
    const recorded = recorders.get(name)!;
    const { files, ...shown } = showLogs(recorded, decision);
    const logs = { scenario: name, reference: referenceLog, ...files };
    return { logs, measured: { name, runSets: recorded.runSets, harnessDigest: '', ...shown } };
  });
  const evidence = { scenarios: all.map(({ measured }) => measured), replays, ...situation.evidence };
  const { result } = check({ ...situation, evidence });
  return {
    result,
    page: () =>
      renderHtml(
        result,
        all.map(({ logs }) => logs),
        configs,
      ),
  };
}

export const judged = (situation?: Replayed) => replayed(situation).result;
