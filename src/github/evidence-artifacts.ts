// Evidence as the artifacts of a workflow run: their names, their limits, and how they are read.
import { createHash } from 'node:crypto';
import { types } from 'node:util';
import { parseEvidence } from '../gate/evidence-file.js';
import type { Evidence } from '../gate/evidence.js';
import type { Shard } from '../gate/plan.js';
import { mergeShards } from '../gate/shards.js';
import { UserError } from '../shared/errors.js';
import { shortHash } from '../shared/words.js';
import { statusOf, type GitHubRepo } from './client.js';
import { unzipFile } from './unzip.js';

/** The one file in an evidence artifact. */
export const EVIDENCE_FILE = 'evidence.json';
/** For all the evidence of one workflow run, zipped and unzipped alike. */
export const MAX_EVIDENCE_BYTES = 64 * 2 ** 20;
/** Parsed, the three bytes of `{},` take over sixty, so a limit on bytes alone is no limit on memory. */
export const MAX_EVIDENCE_VALUES = 5_000_000;
/** The largest matrix that GitHub runs. */
export const MAX_SHARDS = 256;

export interface EvidenceArtifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
  digest?: string | null;
  /** The attempt of the run that uploaded it. */
  attempt: number;
}

/** How the artifacts of all jobs that measure this config begin. Names may be any text, hence the hashes. */
export function prefixOfConfig(configPath: string): string {
  return `simgate-evidence-${shortHash(configPath, 8)}-`;
}

/**
 * The name of one measuring job's artifact, less the attempt at its end. A run keeps the artifacts of all its attempts
 * and refuses a name twice. `scenarios` is the job's input, empty for all.
 */
export function prefixOfJob(configPath: string, scenarios: readonly string[], shard?: Shard): string {
  const names = scenarios.length === 0 ? 'all' : shortHash(JSON.stringify(scenarios.toSorted()));
  const part = shard ? `.${shard.index}of${shard.count}` : '';
  return `${prefixOfConfig(configPath)}${names}${part}-`;
}

/** Of the run's artifacts whose names begin with `prefix`, the newest of each job. */
export async function listEvidence(github: GitHubRepo, run_id: number, prefix: string): Promise<EvidenceArtifact[]> {
  const { octokit, owner, repo } = github;
  const query = { owner, repo, run_id, per_page: 100 };
  const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, query);
  const newest = new Map<string, EvidenceArtifact>();
  for (const artifact of all.sort((a, b) => a.id - b.id)) {
    const [, job, attempt] = /^(.*-)(\d+)$/.exec(artifact.name) ?? [];
    if (!job?.startsWith(prefix) || Number(attempt) < (newest.get(job)?.attempt ?? 0)) continue;
    newest.set(job, { ...artifact, attempt: Number(attempt) });
  }
  return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** The artifacts as one Evidence; null if there are none. One that cannot be used is a UserError. */
export async function readEvidence(
  github: GitHubRepo,
  artifacts: EvidenceArtifact[],
  beforeParsing?: (bytes: number) => Promise<void>,
): Promise<Evidence | null> {
  if (artifacts.length > MAX_SHARDS) {
    throw new UserError(
      `The run has ${artifacts.length} evidence artifacts; the limit is ${MAX_SHARDS}. Use fewer jobs.`,
    );
  }
  if (artifacts.reduce((sum, artifact) => sum + artifact.size_in_bytes, 0) > MAX_EVIDENCE_BYTES) throw tooLarge();
  const shards: Evidence[] = [];
  let bytes = 0;
  let values = 0;
  for (const artifact of artifacts) {
    const json = jsonIn(await download(github, artifact), artifact.name, MAX_EVIDENCE_BYTES - bytes);
    bytes += json.length;
    values += countValues(json);
    if (values > MAX_EVIDENCE_VALUES) throw tooLarge();
    await beforeParsing?.(json.length);
    shards.push(parseEvidence(json.toString(), `The artifact ${artifact.name}`));
  }
  const [first, ...others] = shards;
  return first ? mergeShards(first, ...others) : null;
}

async function download({ octokit, owner, repo }: GitHubRepo, artifact: EvidenceArtifact): Promise<Buffer> {
  const expired = new UserError(`The evidence in ${artifact.name} has expired. Replay again, or push a new commit.`);
  if (artifact.expired) throw expired;
  const query = { owner, repo, artifact_id: artifact.id, archive_format: 'zip' };
  const { data } = await octokit.rest.actions.downloadArtifact(query).catch((error: unknown) => {
    throw statusOf(error) === 410 ? expired : error;
  });
  const zip = types.isArrayBuffer(data) ? Buffer.from(data) : Buffer.alloc(0);
  if (artifact.digest && artifact.digest !== `sha256:${createHash('sha256').update(zip).digest('hex')}`) {
    throw damaged(artifact.name, 'its checksum is not the one that GitHub lists');
  }
  return zip;
}

function jsonIn(zip: Buffer, name: string, mostBytes: number): Buffer {
  const unzipped = unzipFile(zip, EVIDENCE_FILE, mostBytes);
  switch (unzipped.kind) {
    case 'file':
      return unzipped.bytes;
    case 'damaged':
      throw damaged(name, unzipped.reason);
    case 'too-large':
      throw tooLarge();
    case 'absent':
      throw new UserError(`The artifact ${name} is not a zip file that holds ${EVIDENCE_FILE}. Replay again.`);
  }
}

/** Each value of JSON follows a bracket or a comma. Those inside texts are counted too, which does no harm. */
function countValues(json: Buffer): number {
  const [brace, bracket, comma] = Buffer.from('{[,');
  let count = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === brace || byte === bracket || byte === comma) count++;
  }
  return count;
}

function damaged(name: string, reason: string): UserError {
  return new UserError(`The artifact ${name} is a damaged zip file (${reason}). Replay again.`);
}

function tooLarge(): UserError {
  const limit = `${MAX_EVIDENCE_BYTES / 2 ** 20} MiB or ${MAX_EVIDENCE_VALUES / 1e6} million values`;
  return new UserError(
    `The run's evidence is larger than the limit of ${limit}. Lower "max-seeds", or split its scenarios over two configs.`,
  );
}
