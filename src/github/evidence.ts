import { types } from 'node:util';
import { Unzip, UnzipInflate } from 'fflate';
import { parseEvidence } from '../gate/evidence-file.js';
import type { Evidence } from '../gate/evidence.js';
import { mergeShards } from '../gate/shards.js';
import { UserError, messageOf } from '../shared/errors.js';
import { shortHash } from '../shared/words.js';
import { statusOf, type GitHubRepo } from './client.js';
import type { Subject } from './pulls.js';
import { listRuns } from './repository.js';
import { verifyEvidence } from './verify-evidence.js';

/** The one file in an evidence artifact: an Evidence, as `toJson` writes it. */
export const EVIDENCE_FILE = 'evidence.json';
/** For all the evidence of one workflow run, zipped and unzipped alike. A case takes 1 to 3 kB, and there can be 10,000. */
export const MAX_EVIDENCE_BYTES = 64 * 2 ** 20;
/** The largest matrix that GitHub runs. */
export const MAX_SHARDS = 256;
/** Deflate packs about a thousand to one at most, so this bounds what is unpacked past the limit. */
const UNZIP_STEP = 4096;

const ARTIFACT_NAME =
  /^simgate-evidence-(?<config>[0-9a-f]{8})-(?<shard>(?:all|[0-9a-f]{12})(?:\.\d+of\d+)?)-(?<attempt>\d+)$/;

export interface EvidenceArtifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
}

/**
 * The name of a measuring job's artifact, less the attempt at its end. A run keeps the artifacts of all its attempts and
 * refuses a name twice. `scenarios` is the job's input, empty for all. Names may be any text, hence the hashes.
 */
export function evidencePrefix(
  configPath: string,
  scenarios: readonly string[],
  shard?: { index: number; count: number },
): string {
  const names = scenarios.length === 0 ? 'all' : shortHash(JSON.stringify(scenarios.toSorted()));
  return `simgate-evidence-${shortHash(configPath, 8)}-${names}${shard ? `.${shard.index}of${shard.count}` : ''}-`;
}

/** The newest artifact of each shard that measured this config. */
export async function listEvidence(github: GitHubRepo, runId: number, configPath: string): Promise<EvidenceArtifact[]> {
  const named = (await listArtifacts(github, runId))
    .map((artifact) => ({ artifact, parts: ARTIFACT_NAME.exec(artifact.name)?.groups }))
    .filter(({ parts }) => parts?.config === shortHash(configPath, 8))
    .sort((a, b) => Number(a.parts?.attempt) - Number(b.parts?.attempt) || a.artifact.id - b.artifact.id);
  const newest = new Map(named.map(({ artifact, parts }) => [parts?.shard, artifact]));
  return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** A workflow run's evidence, checked and merged. Evidence that is missing or does not fit is a UserError. */
export async function readEvidence(
  github: GitHubRepo,
  artifacts: EvidenceArtifact[],
  subject: Subject,
  configPath: string,
): Promise<Evidence> {
  if (artifacts.length > MAX_SHARDS) {
    throw new UserError(
      `The run has ${artifacts.length} evidence artifacts; the limit is ${MAX_SHARDS}. Use fewer jobs.`,
    );
  }
  if (artifacts.reduce((sum, artifact) => sum + artifact.size_in_bytes, 0) > MAX_EVIDENCE_BYTES) throw tooLarge();
  const shards: Evidence[] = [];
  let room = MAX_EVIDENCE_BYTES;
  for (const artifact of artifacts) {
    const source = `The artifact ${artifact.name}`;
    const json = unzipEvidence(await download(github, artifact), room, source);
    room -= json.length;
    shards.push(parseEvidence(json.toString(), source));
  }
  const [first, ...others] = shards;
  if (!first) {
    throw new UserError(
      `The workflow run left no evidence for ${configPath}. ` +
        'See in its log why the step with "mode: measure" did not finish, or which "config" it has, and replay again.',
    );
  }
  const evidence = mergeShards(first, ...others);
  await verifyEvidence(github, evidence, subject, configPath);
  return evidence;
}

interface LastRun {
  id: number;
  /** Undefined for a re-run that is still going, or was cancelled. */
  passed?: boolean;
  /** Null if it left none, or that has expired. */
  evidence: Evidence | null;
  /** Whether the run was started again after it left the evidence. */
  rerun: boolean;
}

/** A run that ended in any other way, or has not ended, gave no verdict. */
const PASSED: Record<string, boolean> = { success: true, failure: false, timed_out: false };

/**
 * The last other run of this workflow that got to judge the commit, with its newest artifact whose name is `prefix` and
 * an attempt. An older run never stands in for one that left none, since it could hide why. Runs whose evidence
 * `isForeign` are passed over.
 */
export async function findLastRun(
  github: GitHubRepo,
  { runId, headSha, prefix }: { runId: number; headSha: string; prefix: string },
  isForeign: (evidence: Evidence) => boolean,
): Promise<LastRun | null> {
  const runs = await listRuns(github, headSha);
  const path = runs.find(({ id }) => id === runId)?.path;
  const others = runs
    .filter((run) => run.id !== runId && run.path === path && run.event.startsWith('pull_request'))
    .sort((a, b) => Date.parse(b.run_started_at ?? b.created_at) - Date.parse(a.run_started_at ?? a.created_at));
  for (const { id, conclusion, run_attempt = 1 } of others) {
    const passed = PASSED[conclusion ?? ''];
    const named = (await listArtifacts(github, id)).filter(({ name }) => name.startsWith(prefix));
    const [artifact] = named.sort((a, b) => b.id - a.id);
    if (!artifact && passed === undefined) continue;
    const last = { id, passed, evidence: null, rerun: artifact?.name !== `${prefix}${run_attempt}` };
    if (!artifact || artifact.expired || artifact.size_in_bytes > MAX_EVIDENCE_BYTES) return last;
    const json = unzipEvidence(await download(github, artifact), MAX_EVIDENCE_BYTES, artifact.name);
    const evidence = parseEvidence(json.toString(), artifact.name);
    if (!isForeign(evidence)) return { ...last, evidence };
  }
  return null;
}

function listArtifacts({ octokit, owner, repo }: GitHubRepo, run_id: number): Promise<EvidenceArtifact[]> {
  return octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, { owner, repo, run_id, per_page: 100 });
}

async function download({ octokit, owner, repo }: GitHubRepo, artifact: EvidenceArtifact): Promise<Uint8Array> {
  const expired = new UserError(`The evidence in ${artifact.name} has expired. Replay again, or push a new commit.`);
  if (artifact.expired) throw expired;
  try {
    const query = { owner, repo, artifact_id: artifact.id, archive_format: 'zip' };
    const { data } = await octokit.rest.actions.downloadArtifact(query);
    return new Uint8Array(types.isArrayBuffer(data) ? data : new ArrayBuffer(0));
  } catch (error) {
    throw statusOf(error) === 410 ? expired : error;
  }
}

/** The sizes that a zip declares can lie, so this counts the bytes as they come out. */
function unzipEvidence(zip: Uint8Array, room: number, source: string): Buffer {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let whole = false;
  const reader = new Unzip((file) => {
    if (file.name !== EVIDENCE_FILE) return;
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
      whole = final;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && size <= room && !whole; at += UNZIP_STEP) {
      reader.push(zip.subarray(at, at + UNZIP_STEP), at + UNZIP_STEP >= zip.length);
    }
  } catch (error) {
    throw new UserError(`${source} is a damaged zip file (${messageOf(error)}). Replay again.`);
  }
  if (size > room) throw tooLarge();
  if (!whole) throw new UserError(`${source} is not a zip file that holds ${EVIDENCE_FILE}. Replay again.`);
  return Buffer.concat(chunks);
}

function tooLarge(): UserError {
  const limit = `${MAX_EVIDENCE_BYTES / 2 ** 20} MiB`;
  return new UserError(
    `The run's evidence is larger than the limit of ${limit}. Use fewer seeds, or split its scenarios over two configs.`,
  );
}
