import * as z from 'zod';
import { isAcceptLabel } from '../github/acceptance.js';
import { subjectOfRun, toPull } from '../github/pulls.js';
import type { WorkflowRun } from '../github/runs.js';
import { BUTTON_IDS, type InstalledRepo, type CommitJob, type Press } from './queue.js';
import type { AppSettings } from './settings.js';

/** The events that the App subscribes to. */
export const EVENTS = [
  'check_run',
  'check_suite',
  'merge_group',
  'pull_request',
  'pull_request_review',
  'status',
  'workflow_run',
];

const PULL_ACTIONS = ['opened', 'closed', 'reopened', 'synchronize', 'ready_for_review'];

const sha = z.string().regex(/^[0-9a-f]{40,64}$/);
const login = z.object({ login: z.string() });
const app = z.object({ id: z.number() }).nullish();
const text = z.string().default('');
const label = z.object({ name: z.string() });

const repo = z.object({ full_name: text, default_branch: z.string().optional() }).nullish();

const pullSchema = z.object({
  number: z.number(),
  node_id: text,
  state: text,
  head: z.object({ sha, ref: text, repo }),
  base: z.object({ sha: text, ref: text, repo }),
  labels: z.array(label).optional(),
});

const runSchema = z.object({
  id: z.number(),
  name: z.string().nullish(),
  path: text,
  event: z.string(),
  head_sha: sha,
  head_branch: z.string().nullable().default(null),
  head_repository: z.object({ owner: login.nullish() }).nullish(),
  status: z.string().nullable().default(null),
  conclusion: z.string().nullable().default(null),
  run_attempt: z.number().optional(),
  created_at: text,
  run_started_at: z.string().optional(),
  html_url: text,
});

/** The few fields that are read of any event. */
const payloadSchema = z.object({
  action: text,
  installation: z.object({ id: z.number() }),
  repository: z.object({ name: z.string(), owner: login, default_branch: z.string() }),
  sender: login.nullish(),
  sha: sha.optional(),
  label: label.nullish(),
  changes: z.object({ base: z.unknown().optional() }).nullish(),
  pull_request: pullSchema.optional(),
  merge_group: z.object({ head_sha: sha, head_ref: text, base_sha: sha }).optional(),
  workflow_run: runSchema.optional(),
  check_run: z.object({ head_sha: sha, name: z.string(), external_id: z.string().nullish(), app }).optional(),
  check_suite: z.object({ head_sha: sha, app }).optional(),
  requested_action: z.object({ identifier: z.string() }).nullish(),
});

type Payload = z.infer<typeof payloadSchema>;

/** The work that a delivery asks for; null if it asks for none. */
export function jobOf(
  event: string,
  body: unknown,
  settings: Pick<AppSettings, 'appId' | 'checkName'>,
): CommitJob | null {
  const payload = payloadSchema.safeParse(body).data;
  if (!payload) return null;
  const { action, repository, pull_request: pull, merge_group: group, workflow_run: run, check_run: check } = payload;
  const at: InstalledRepo = {
    installation: payload.installation.id,
    owner: repository.owner.login,
    repo: repository.name,
    defaultBranch: repository.default_branch,
  };

  if (pull && (event === 'pull_request_review' || (event === 'pull_request' && bearsOnVerdict(payload)))) {
    return { ...at, sha: pull.head.sha, pull: toPull(pull) };
  }
  if (group && event === 'merge_group' && action === 'checks_requested') {
    return { ...at, sha: group.head_sha, mergeGroup: { ref: group.head_ref, baseSha: group.base_sha } };
  }
  if (run && event === 'workflow_run') {
    const job = jobOfRun(at, run);
    return job && action === 'completed' ? { ...job, ended: [{ ...run, status: action }] } : job;
  }
  if (payload.sha && event === 'status') return { ...at, sha: payload.sha, onlyChecks: true };
  if (check && event === 'check_run') {
    if (check.app?.id !== settings.appId) return { ...at, sha: check.head_sha, onlyChecks: true };
    return check.name === settings.checkName ? jobOfPress(at, check.head_sha, payload) : null;
  }
  const suite = event === 'check_suite' ? payload.check_suite : undefined;
  return suite?.app?.id === settings.appId ? jobOfPress(at, suite.head_sha, payload) : null;
}

export function jobOfRun(at: InstalledRepo, run: WorkflowRun): CommitJob | null {
  return subjectOfRun(run, at.defaultBranch).kind === 'branch' ? null : { ...at, sha: run.head_sha };
}

export function isPress(event: string, action: string | null): boolean {
  return event === 'check_run' && (action === 'requested_action' || action === 'rerequested');
}

function bearsOnVerdict({ action, label, changes }: Payload): boolean {
  if (action === 'labeled' || action === 'unlabeled') return isAcceptLabel(label?.name);
  return PULL_ACTIONS.includes(action) || (action === 'edited' && changes?.base !== undefined);
}

/** GitHub's own "Re-run" is the same as "Replay again". */
function jobOfPress(at: InstalledRepo, sha: string, payload: Payload): CommitJob | null {
  const { action, sender, requested_action: requested, check_run: check } = payload;
  const pressed = action === 'requested_action' ? BUTTON_IDS.find((id) => id === requested?.identifier) : undefined;
  const button: Press['button'] | undefined = action === 'rerequested' ? 'replay' : pressed;
  if (!button || !sender) return null;
  return { ...at, sha, presses: [{ button, sender: sender.login, externalId: check?.external_id ?? null }] };
}
