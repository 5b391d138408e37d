import { createHash } from 'node:crypto';
import { zipSync } from 'fflate';
import { Git } from './git.js';
import { ACTIONS_APP, userOf } from './tokens.js';

/**
 * One repository on GitHub. Its lists hold the objects that the API gives, oldest first, and a test may change them.
 * Each `add` method takes any further fields of its object. A commit may be named by a branch.
 */
export class Repository {
  checkRuns = [];
  statuses = [];
  pulls = [];
  /** These three have the `pull_number` that they belong to. */
  reviews = [];
  events = [];
  comments = [];
  workflowRuns = [];
  artifacts = [];
  caches = [];
  /** By login: "admin", "maintain", "write", "triage" or "read". */
  roles = new Map([
    ['mentor', 'admin'],
    ['student', 'write'],
    ['visitor', 'read'],
  ]);
  #suites = new Map();

  /** @param {{ dir?: string, owner?: string, name?: string, defaultBranch?: string }} [options] */
  constructor(github, { dir, owner = 'team', name = 'robot', defaultBranch = 'main' } = {}) {
    Object.assign(this, { github, owner, name, defaultBranch, fullName: `${owner}/${name}`, id: github.nextId() });
    this.git = new Git(dir, defaultBranch);
    this.htmlUrl = `${github.url}/${this.fullName}`;
  }

  /** As the API and deliveries give it; with another owner, that owner's fork. */
  json(owner = this.owner) {
    const fork = owner !== this.owner;
    const full_name = `${owner}/${this.name}`;
    const id = fork ? this.id + 1_000_000 : this.id;
    return {
      id,
      name: this.name,
      full_name,
      owner: userOf(owner),
      fork,
      archived: false,
      default_branch: this.defaultBranch,
      html_url: `${this.github.url}/${full_name}`,
    };
  }

  /** A full hash is taken as it is, so that a test needs no real commit where none is read. */
  sha(ref) {
    return /^[0-9a-f]{40,64}$/.test(ref) ? ref : this.git.sync('rev-parse', `${ref}^{commit}`);
  }

  pull(number) {
    return this.pulls.find((pull) => pull.number === Number(number));
  }

  /** `fork` is the owner of the fork that it comes from. Its commits are in this repository all the same, as on GitHub. */
  addPull({ head, base = this.defaultBranch, branch = head, fork, user = fork ?? 'student', ...fields }) {
    const number = fields.number ?? Math.max(0, ...this.pulls.map((pull) => pull.number)) + 1;
    const side = (ref, name, owner) => ({
      ref: name,
      sha: this.sha(ref),
      label: `${owner}:${name}`,
      user: userOf(owner),
      repo: this.json(owner),
    });
    return this.#add(this.pulls, {
      number,
      node_id: `PR_${this.id}_${number}`,
      html_url: `${this.htmlUrl}/pull/${number}`,
      title: 'Tune the slide',
      body: null,
      state: 'open',
      draft: false,
      merged: false,
      merged_at: null,
      merge_commit_sha: null,
      labels: [],
      user: userOf(user),
      head: side(head, branch, fork ?? this.owner),
      base: side(base, base, this.owner),
      ...fields,
    });
  }

  /** Records that `commit`, which the test made, merged the pull request. */
  markMerged(pull, commit = this.defaultBranch) {
    return Object.assign(pull, {
      state: 'closed',
      merged: true,
      merged_at: this.github.now(),
      merge_commit_sha: this.sha(commit),
    });
  }

  changeBase(pull, branch, event = 'base_ref_changed') {
    Object.assign(pull.base, { ref: branch, sha: this.sha(branch) });
    return this.#add(this.events, { pull_number: pull.number, event });
  }

  /**
   * Whether a branch rule that requires `name` lets the commit merge, on the worst reading of GitHub: a check run is
   * overlooked once a later run of its workflow has begun, and a check run and a status of one name must both pass.
   */
  passes(commit, name) {
    const sha = this.sha(commit);
    const runs = this.workflowRuns.filter((run) => run.head_sha === sha);
    const isHidden = ({ suite }) =>
      runs.some(({ id, path }) => id === suite && runs.findLast((run) => run.path === path).id > id);
    const check = this.checkRuns.findLast((run) => run.head_sha === sha && run.name === name && !isHidden(run));
    const status = this.statuses.findLast((it) => it.sha === sha && it.context === name);
    const endings = [check && check.conclusion, status?.state].filter((ending) => ending !== undefined);
    return endings.length > 0 && endings.every((ending) => ['success', 'neutral', 'skipped'].includes(ending));
  }

  addReview(pull, login, state = 'APPROVED', fields = {}) {
    const review = { user: login && userOf(login), state, commit_id: pull.head.sha, submitted_at: this.github.now() };
    return this.#add(this.reviews, { pull_number: pull.number, ...review, ...fields });
  }

  addLabel(pull, name, login, fields = {}) {
    if (!pull.labels.some((label) => label.name === name)) pull.labels.push({ name });
    return this.#add(this.events, {
      pull_number: pull.number,
      event: 'labeled',
      label: { name },
      actor: userOf(login),
      ...fields,
    });
  }

  removeLabel(pull, name, login) {
    pull.labels = pull.labels.filter((label) => label.name !== name);
    return this.#add(this.events, {
      pull_number: pull.number,
      event: 'unlabeled',
      label: { name },
      actor: userOf(login),
    });
  }

  addComment(pull, login, body, fields = {}) {
    const comment = this.#add(this.comments, { pull_number: pull.number, user: userOf(login), body, ...fields });
    return Object.assign(comment, { html_url: `${pull.html_url}#issuecomment-${comment.id}` });
  }

  /** Runs of one App on one commit share a suite, unless `suite` names others. A workflow run's is its id. */
  addCheckRun({ head_sha, app = ACTIONS_APP, suite = '', conclusion = null, ...fields }) {
    const sha = this.sha(head_sha);
    const run = this.#add(this.checkRuns, {
      head_sha: sha,
      app,
      check_suite: { id: this.#suiteId(app, sha, suite) },
      suite,
      status: conclusion ? 'completed' : 'queued',
      conclusion,
      external_id: '',
      started_at: this.github.now(),
      completed_at: conclusion && this.github.now(),
      output: { title: null, summary: null, text: null, annotations_count: 0 },
      annotations: [],
      actions: [],
      pull_requests: this.#ownPulls(sha),
      ...fields,
    });
    return Object.assign(run, { html_url: `${this.htmlUrl}/runs/${run.id}` });
  }

  addStatus(commit, context, state, fields = {}) {
    return this.#add(this.statuses, { sha: this.sha(commit), context, state, description: null, ...fields });
  }

  /**
   * With `pull`, it is that pull request's run. With `listed: false` the search index behind the lists lacks it. One
   * that waits for approval is completed, with the conclusion "action_required".
   */
  addWorkflowRun({ pull, head_sha = pull?.head.sha ?? this.defaultBranch, ...fields } = {}) {
    const sha = this.sha(head_sha);
    const status = fields.status ?? 'completed';
    const run = this.#add(this.workflowRuns, {
      name: 'simgate',
      path: '.github/workflows/simgate.yml',
      workflow_id: 1,
      event: pull ? 'pull_request' : 'push',
      status,
      conclusion: status === 'completed' ? 'success' : null,
      run_attempt: 1,
      run_started_at: this.github.now(),
      head_sha: sha,
      head_branch: pull?.head.ref ?? this.defaultBranch,
      head_repository: pull?.head.repo ?? this.json(),
      repository: this.json(),
      pull_requests: this.#ownPulls(sha),
      ...fields,
    });
    const check_suite_id = this.#suiteId(ACTIONS_APP, sha, run.id);
    return Object.assign(run, { check_suite_id, html_url: `${this.htmlUrl}/actions/runs/${run.id}` });
  }

  /** @param {Buffer | Record<string, string | Buffer>} content The download's bytes, or files to zip. */
  addArtifact(run, name, content, { type = 'application/zip', ...fields } = {}) {
    const zip = () =>
      zipSync(Object.fromEntries(Object.entries(content).map(([file, data]) => [file, Buffer.from(data)])));
    const bytes = Buffer.isBuffer(content) ? content : Buffer.from(zip());
    const artifact = this.#add(this.artifacts, {
      name,
      size_in_bytes: bytes.length,
      digest: `sha256:${createHash('sha256').update(bytes).digest('hex')}`,
      expired: false,
      workflow_run: { id: run.id, head_sha: run.head_sha, head_branch: run.head_branch },
      ...fields,
    });
    this.github.blobs.set(`artifact-${artifact.id}`, { bytes, type });
    return artifact;
  }

  /** @returns {Buffer} */
  artifactBytes(artifact) {
    return this.github.blobs.get(`artifact-${artifact.id}`).bytes;
  }

  #suiteId(app, sha, suite) {
    const key = `${app.id} ${sha} ${suite}`;
    if (!this.#suites.has(key)) this.#suites.set(key, this.github.nextId());
    return this.#suites.get(key);
  }

  /** GitHub leaves a fork's pull requests out of runs. */
  #ownPulls(sha) {
    const own = this.pulls.filter(({ state, head }) => state === 'open' && head.sha === sha && !head.repo?.fork);
    return own.map(({ id, number, head, base }) => structuredClone({ id, number, head, base }));
  }

  #add(list, fields) {
    const now = this.github.now();
    list.push({ id: this.github.nextId(), created_at: now, updated_at: now, ...fields });
    return list.at(-1);
  }
}
