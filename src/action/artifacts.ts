import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Evidence } from '../gate/evidence.js';
import type { Result } from '../result/types.js';
import { EVIDENCE_FILE } from '../github/evidence-artifacts.js';
import type { Replayed } from '../replay/replay.js';
import { toJson } from '../shared/json.js';
import type { Job } from './job.js';
import { orWarn, say, scratchFolder } from './runner.js';

export interface ReportLink {
  label: string;
  url: string;
}

/** Evidence is small, and is judged again for as long as its pull request waits for a review. */
const EVIDENCE_DAYS = 30;
/** A free account has 500 MB for the artifacts of all its private repositories. */
const MOST_LOG_BYTES = 50 * 2 ** 20;

export async function uploadEvidence(name: string, evidence: Evidence): Promise<void> {
  await upload(name, EVIDENCE_DAYS, (folder) =>
    fs.writeFileSync(path.join(folder, EVIDENCE_FILE), toJson(evidence, 0)),
  );
}

/** Uploads the page as it is, not zipped, so that its link opens it. A failure only warns. */
export async function uploadPlots(job: Job, html: () => string): Promise<ReportLink[]> {
  const name = `${uniqueName('report')}.html`;
  const write = (folder: string): void => fs.writeFileSync(path.join(folder, name), html());
  const id = await orWarn('The plots were not uploaded', () =>
    upload(name, job.inputs.retentionDays, write, { skipArchive: true }),
  );
  return id ? [{ label: 'Open the plots', url: `${job.runUrl}/artifacts/${id}` }] : [];
}

/** Uploads the logs that explain the result. A failure only warns. */
export async function uploadLogs(job: Job, result: Result, all: Replayed['logs']): Promise<ReportLink[]> {
  const logs = logsThatExplain(result, all, job.inputs.shard?.count ?? 1);
  const files = logFiles(logs);
  if (files.length === 0) return [];
  const [only] = logs.length === 1 ? logs : [];
  const name = uniqueName(only ? `logs-${fileName(only.scenario)}` : 'logs');
  const id = await orWarn('The logs were not uploaded', () =>
    upload(name, job.inputs.retentionDays, (folder) => {
      for (const { from, to } of files) fs.copyFileSync(from, path.join(folder, to));
    }),
  );
  return id ? [{ label: 'Download the logs', url: `${job.runUrl}/artifacts/${id}` }] : [];
}

/** Each job, step and attempt of a run needs a name of its own. */
function uniqueName(what: string): string {
  return `simgate-${what}-${randomBytes(3).toString('hex')}`;
}

/** Those of the scenarios that did not pass, and then of those that behave differently, while they fit. */
function logsThatExplain({ scenarios }: Result, logs: Replayed['logs'], shards: number): Replayed['logs'] {
  // A shard alone is always blocked, for want of the others.
  const failing = scenarios.filter(({ verdict, shown }) => (shards > 1 ? shown?.hasFault : verdict !== 'keep'));
  const changed = scenarios.filter((it) => !failing.includes(it) && (it.behaviour?.divergence || it.improvement));
  const limit = MOST_LOG_BYTES / shards;
  let room = limit;
  return [...failing, ...changed]
    .flatMap(({ name }) => logs.filter(({ scenario }) => scenario === name))
    .filter(({ scenario, base, head }) => {
      const size = [base, head].reduce((sum, file) => sum + (file === null ? 0 : fs.statSync(file).size), 0);
      const fits = size <= room;
      if (fits) room -= size;
      else say(`The logs of ${scenario} are not uploaded: this job's limit is ${(limit / 2 ** 20).toFixed(1)} MiB.`);
      return fits;
    });
}

/** Each log keeps its extension, by which AdvantageScope knows the format. */
function logFiles(logs: Replayed['logs']): { from: string; to: string }[] {
  const stems = logs.map(({ scenario }) => fileName(scenario));
  const distinct = new Set(stems.map((stem) => stem.toLowerCase())).size === stems.length;
  return logs.flatMap((log, index) =>
    (['base', 'head'] as const).flatMap((side) => {
      const from = log[side];
      const stem = distinct ? stems[index] : `${index + 1}-${stems[index]}`;
      return from === null ? [] : [{ from, to: `${stem}-${side}.${fileName(path.extname(from).slice(1) || 'log')}` }];
    }),
  );
}

/** Valid on every system, and safe for the uploader to print. */
function fileName(text: string): string {
  return text.slice(0, 60).replace(/[^\p{L}\p{N}_]+/gu, '-');
}

async function upload(
  name: string,
  days: number,
  fill: (folder: string) => void,
  { skipArchive = false } = {},
): Promise<number | undefined> {
  if (!process.env.ACTIONS_RESULTS_URL || !process.env.ACTIONS_RUNTIME_TOKEN) {
    throw new Error('this runner does not offer artifacts');
  }
  const folder = scratchFolder();
  try {
    fill(folder);
    const { DefaultArtifactClient } = await import('@actions/artifact');
    const files = fs.readdirSync(folder).map((file) => path.join(folder, file));
    // More than the repository's own setting is cut down with a warning.
    const retentionDays = Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || days);
    return (await new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays, skipArchive })).id;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
