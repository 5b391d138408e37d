import { createHash } from 'node:crypto';
import { types } from 'node:util';
import { Unzip, UnzipInflate } from 'fflate';
import { parseEvidence } from '../gate/evidence-file.js';
import type { Evidence } from '../gate/evidence.js';
import { mergeShards } from '../gate/shards.js';
import { UserError, messageOf } from '../shared/errors.js';
import { shortSha } from '../shared/words.js';
import { statusOf, type GitHubRepo } from './client.js';
import { parseQueueRef, pullOf, type Pull, type Subject } from './pulls.js';
import { isAncestor, mergeBaseOf, parentsOf, readFileAt } from './repository.js';

/** The one file in an evidence artifact: an Evidence, as `toJson` writes it. */
export const EVIDENCE_FILE = 'evidence.json';
/** For all the evidence of one workflow run, zipped and unzipped alike. */
export const MAX_EVIDENCE_BYTES = 16 * 1024 * 1024;
/** The largest matrix that GitHub runs. */
const MAX_SHARDS = 256;
/** Deflate packs about a thousand to one at most, so this bounds what is unpacked past the limit. */
const UNZIP_STEP = 4096;

const ARTIFACT_NAME = /^simgate-evidence-(?<config>[0-9a-f]{8})-(?<shard>all|[0-9a-f]{12})-(?<attempt>\d+)$/;

export interface EvidenceArtifact {
  id: number;
  name: string;
  size_in_bytes: number;
  expired: boolean;
}

/**
 * A run keeps the artifacts of all its attempts and refuses a name twice, so the name tells configs, shards and
 * attempts apart. `scenarios` is the job's input, empty for all. Names may be any text, hence the hashes.
 */
export function evidenceArtifactName(configPath: string, scenarios: readonly string[], attempt: number): string {
  const shard = scenarios.length === 0 ? 'all' : hash(JSON.stringify(scenarios.toSorted()), 12);
  return `simgate-evidence-${hash(configPath, 8)}-${shard}-${attempt}`;
}

/** A workflow run's evidence, checked and merged. Evidence that is missing or does not fit is a UserError. */
export async function fetchEvidence(
  github: GitHubRepo,
  runId: number,
  subject: Subject,
  configPath: string,
): Promise<Evidence> {
  return readEvidence(github, await listEvidence(github, runId, configPath), subject, configPath);
}

/** The newest artifact of each shard that measured this config. */
export async function listEvidence(github: GitHubRepo, runId: number, configPath: string): Promise<EvidenceArtifact[]> {
  const { octokit, owner, repo } = github;
  const query = { owner, repo, run_id: runId, per_page: 100 };
  const named = (await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, query))
    .map((artifact) => ({ artifact, parts: ARTIFACT_NAME.exec(artifact.name)?.groups }))
    .filter(({ parts }) => parts?.config === hash(configPath, 8))
    .sort((a, b) => Number(a.parts?.attempt) - Number(b.parts?.attempt) || a.artifact.id - b.artifact.id);
  const newest = new Map(named.map(({ artifact, parts }) => [parts?.shard, artifact]));
  return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}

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
    `The run's evidence is larger than the limit of ${limit}. Split its scenarios over two configs.`,
  );
}

function hash(text: string, digits: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, digits);
}

/**
 * Holds evidence against what GitHub knows: its commits must be the subject's, and its rules those that are committed.
 * The measurements themselves cannot be checked. Throws a UserError that says what does not fit.
 */
async function verifyEvidence(
  github: GitHubRepo,
  evidence: Evidence,
  subject: Subject,
  configPath: string,
): Promise<void> {
  const { headSha, testedSha, baseSha, configs } = evidence;
  if (headSha !== subject.headSha) {
    refuse(`is for another commit: ${shortSha(headSha)}, not ${shortSha(subject.headSha)}`);
  }
  if (evidence.dirty) refuse('was measured with uncommitted changes');
  if (configs.path !== configPath) refuse(`is for other rules: ${configs.path}, not ${configPath}`);

  if (subject.kind === 'pull-request') {
    const pull = await pullOf(github, subject);
    if (!pull) refuse(`is for ${shortSha(headSha)}, which is no longer the head of a pull request`, '');
    await verifyPullBase(github, evidence, pull);
  } else if (testedSha !== headSha) {
    refuse(`was measured on another commit: ${shortSha(testedSha)}, not ${shortSha(headSha)}`);
  } else if (!(await isRightBase(github, baseSha, subject))) {
    refuseBase(baseSha, `the base of ${shortSha(headSha)}`);
  }

  for (const [sha, text] of [
    [baseSha, configs.base],
    [testedSha, configs.head],
  ] as const) {
    if (!sameText(text, sha && (await readFileAt(github, sha, configPath)))) {
      refuse(`is for other rules than those in ${configPath} at ${sha ? shortSha(sha) : 'the base'}`);
    }
  }
}

async function verifyPullBase(github: GitHubRepo, evidence: Evidence, pull: Pull): Promise<void> {
  const { headSha, testedSha, baseSha, configs } = evidence;
  const branch = pull.baseRef;
  if (baseSha === null) refuseBase(baseSha, `a commit of ${branch}`);
  if (testedSha !== headSha && (await parentsOf(github, testedSha))?.join() !== [baseSha, headSha].join()) {
    refuse(
      `was measured on ${shortSha(testedSha)}, which is no merge of ${shortSha(headSha)} into ${shortSha(baseSha)}`,
    );
  }
  if (testedSha === headSha && baseSha !== (await mergeBaseOf(github, pull.baseSha, headSha))) {
    if (baseSha !== (await mergeBaseOf(github, branch, headSha))) refuseBase(baseSha, `the merge base with ${branch}`);
  }
  if (baseSha === pull.baseSha) return;
  if (!(await isAncestor(github, baseSha, branch))) refuseBase(baseSha, `a commit of ${branch}`);
  if (await isAncestor(github, pull.baseSha, baseSha)) return;

  // A test merge may trail its branch. But no change may pick an old base for its lower score or its laxer rules.
  const forkedAt = await mergeBaseOf(github, pull.baseSha, headSha);
  if (forkedAt === null || !(await isAncestor(github, forkedAt, baseSha))) {
    refuseBase(baseSha, `the commit of ${branch} that the change builds on, or a later one`);
  }
  if (!sameText(configs.base, await readFileAt(github, pull.baseSha, configs.path))) {
    refuse(
      `is for other rules: ${configs.path} has changed on ${branch} since ${shortSha(baseSha)}`,
      'Update the branch.',
    );
  }
}

async function isRightBase(
  github: GitHubRepo,
  baseSha: string | null,
  subject: Exclude<Subject, { kind: 'pull-request' }>,
): Promise<boolean> {
  const { headSha } = subject;
  switch (subject.kind) {
    case 'merge-group':
      if (baseSha === null || subject.baseSha !== null) return baseSha === subject.baseSha && baseSha !== null;
      return baseSha === parseQueueRef(subject.ref)?.baseSha || baseSha === (await parentsOf(github, headSha))?.[0];
    case 'push':
      if (baseSha === subject.before) return true;
      // A workflow run does not say what came before its push; but that workflow is the default branch's own.
      return subject.before === null && baseSha !== null && !(await isAncestor(github, headSha, baseSha));
    case 'branch':
      return baseSha !== null && baseSha === (await mergeBaseOf(github, subject.defaultBranch, headSha));
  }
}

/** Readers differ in whether they keep a byte order mark and the last line break. */
function sameText(a: string | null, b: string | null): boolean {
  const bare = (text: string | null): string | undefined => text?.replace(/^\uFEFF|\r?\n$/g, '');
  return bare(a) === bare(b);
}

function refuseBase(baseSha: string | null, needed: string): never {
  const fix = "Leave the checkout's ref at its default, then push again or update the branch.";
  refuse(`compares with ${baseSha ? shortSha(baseSha) : 'no base'}, not with ${needed}`, fix);
}

function refuse(why: string, fix = 'Replay again.'): never {
  throw new UserError(`The evidence ${why}. ${fix}`.trim());
}
