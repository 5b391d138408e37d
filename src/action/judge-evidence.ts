// The step's verdict on some evidence, with what GitHub knows at this moment.
import type { Evidence, SuppliedFact } from '../gate/evidence.js';
import { findAcceptances, pressesOfAnyApp, type Acceptances } from '../github/acceptance.js';
import { lookUpFacts } from '../github/facts.js';
import { readHistory } from '../github/history-branch.js';
import type { Subject } from '../github/pulls.js';
import { bestOnRecord } from '../history/record.js';
import type { Replayed } from '../replay/replay.js';
import { renderHtml } from '../report/html.js';
import { judge } from '../result/judge.js';
import type { Result } from '../result/types.js';
import { uploadLogs, uploadPlots, type ReportLink } from './artifacts.js';
import { isOwnBase } from './commits.js';
import { scenariosOf } from './inputs.js';
import type { Job } from './job.js';
import type { JudgedOutcome, ReportExtras } from './report.js';
import { orWarn } from './runner.js';

export function acceptancesOf({ github, inputs }: Job, subject: Subject): Promise<Acceptances> {
  return findAcceptances(github, subject, pressesOfAnyApp(github, inputs.checkName));
}

/** GitHub's facts are read last, since other checks and reviews come in while the scenarios run. */
export async function judgeNow(
  job: Job,
  subject: Subject,
  evidence: Evidence,
  supplied: SuppliedFact[] = [],
): Promise<Result> {
  const { github, inputs } = job;
  const { configs, baseSha } = evidence;
  return judge(evidence, {
    lookups: await lookUpFacts(github, subject, configs, { baseSha, checkName: inputs.checkName }),
    ...(await acceptancesOf(job, subject)),
    supplied,
    scenarios: scenariosOf(inputs.scenarios, configs),
    requireImprovement: inputs.requireImprovement && !isOwnBase(subject, baseSha),
  });
}

/** Uploads the plots and logs of a result, and reads the history that its report shows. */
export async function outcomeOfResult(
  job: Job,
  subject: Subject,
  result: Result,
  { evidence, logs }: Replayed,
  extras: ReportExtras,
): Promise<JudgedOutcome> {
  const outcome: JudgedOutcome = { kind: 'judged', result, subject, record: [], ...extras };
  if (result.scenarios.every(({ head }) => head === null)) return outcome;
  const page = (): string => renderHtml(result, logs, evidence.configs, { merged: subject.kind === 'push' });
  const links = [...(await uploadPlots(job, page)), ...(await uploadLogs(job, result, logs)), ...extras.links];
  if (subject.kind !== 'pull-request') return { ...outcome, links };
  const readRecord = async (): Promise<JudgedOutcome['record']> => bestOnRecord(await readHistory(job.github), result);
  return { ...outcome, links, record: (await orWarn('The history could not be read', readRecord)) ?? [] };
}

export function logsOfRun(job: Job, runId: number): ReportLink {
  return { label: 'Logs of the measuring run', url: `${job.runsUrl}/${runId}#artifacts` };
}
