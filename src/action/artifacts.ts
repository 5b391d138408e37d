import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Evidence } from '../gate/evidence.js';
import { EVIDENCE_FILE, evidenceArtifactName } from '../github/evidence.js';
import type { Replayed } from '../replay/replay.js';
import { UserError, messageOf } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import type { Job } from './job.js';
import { orWarn, scratchFolder } from './runner.js';

export interface Link {
  label: string;
  url: string;
}

/** Returns the artifact's name. Without its evidence a measuring job is of no use, so this failure is an error. */
export async function uploadEvidence(job: Job, evidence: Evidence, scenarios: string[]): Promise<string> {
  const name = evidenceArtifactName(evidence.configs.path, scenarios, job.attempt);
  try {
    await upload(name, (folder) => fs.writeFileSync(path.join(folder, EVIDENCE_FILE), toJson(evidence, 0)));
  } catch (error) {
    const fix = /\b409\b/.test(messageOf(error))
      ? 'Another job of this run measured the same scenarios; give each job its own "scenarios".'
      : 'Run the job again, or use "mode: check", which needs no artifacts.';
    throw new UserError(`The evidence could not be uploaded (${messageOf(error)}). ${fix}`);
  }
  return name;
}

/** Uploads each side's log, and the page that `html` gives if there is one. A failure only warns. */
export async function uploadReport(job: Job, logs: Replayed['logs'], html?: () => string): Promise<Link[]> {
  const files = logFiles(logs);
  if (files.length === 0 && !html) return [];
  const label = [html && 'plots', files.length > 0 && 'logs'].filter(Boolean).join(' and ');
  const [scenario] = logs.length === 1 ? logs : [];
  // Each job, step and attempt of a run needs a name of its own.
  const name = [
    'simgate',
    html ? 'report' : 'logs',
    scenario && fileName(scenario.scenario),
    randomBytes(3).toString('hex'),
  ];
  const id = await orWarn(`The ${label} were not uploaded`, () =>
    upload(name.filter(Boolean).join('-'), (folder) => {
      for (const { from, to } of files) fs.copyFileSync(from, path.join(folder, to));
      if (html) fs.writeFileSync(path.join(folder, 'report.html'), html());
    }),
  );
  return id ? [{ label: `Download the ${label}`, url: `${job.runUrl}/artifacts/${id}` }] : [];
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

async function upload(name: string, fill: (folder: string) => void): Promise<number | undefined> {
  if (!process.env.ACTIONS_RESULTS_URL || !process.env.ACTIONS_RUNTIME_TOKEN) {
    throw new Error('this runner does not offer artifacts');
  }
  const folder = scratchFolder();
  try {
    fill(folder);
    const { DefaultArtifactClient } = await import('@actions/artifact');
    const files = fs.readdirSync(folder).map((file) => path.join(folder, file));
    return (await new DefaultArtifactClient().uploadArtifact(name, files, folder)).id;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
