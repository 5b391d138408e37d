// A team's repository on the GitHub on loopback, with the App installed, and the things that happen in it.
import { afterEach } from '@jest/globals';
import { AppProcess, evidenceOf, payloadOf, testMerge, uploadEvidence } from '../support/app.js';
import { startGitHub } from '../support/github/index.js';
import { dist } from '../support/product.js';
import { Repo, config, robot, type Files } from '../support/robot.js';

export const NEEDS_REVIEW = { 'simgate.yml': config({}, { facts: { review: { approvals: 1 } } }) };
export const NEEDS_BUILD = { 'simgate.yml': config({}, { facts: { build: { check: 'build' } } }) };

const WORKFLOWS = {
  '.github/workflows/simgate.yml': 'jobs:\n  replay:\n    steps:\n      - with:\n          mode: measure\n',
  '.github/workflows/docs.yml': '# Not mode: measure\njobs: {}\n',
};

const running: AppProcess[] = [];
afterEach(() => Promise.all(running.splice(0).map((app) => app.stop())));

export async function startTeam(files: Files = {}, env: Record<string, string> = {}) {
  const git = new Repo({ ...WORKFLOWS, ...files });
  const github = await startGitHub({ dir: git.dir });
  const repo: any = github.repo;
  const team = {
    git,
    github,
    repo,
    app: undefined as any,

    async start({ wait = true } = {}) {
      running.push((team.app = await AppProcess.start(github, dist, env)));
      if (wait) await team.app.idle();
    },

    /** Delivers an event and waits for the work that it causes. */
    async send(event: string, action: string | undefined, fields: object, options = {}) {
      const delivery = await github.app.deliver(event, payloadOf(repo, event, action, fields), options);
      if (delivery.status_code !== 0) await team.app.idle();
      return delivery;
    },

    checks: (sha: string) => repo.checkRuns.filter((run: any) => run.head_sha === sha && run.app.id === github.app.id),

    /** Always reads as the App's newest check run on the commit. No older one may be left unfinished. */
    check(sha: string): any {
      const newest = () => {
        const checks = team.checks(sha);
        if (checks.length > 0 && checks.slice(0, -1).every((run: any) => run.conclusion)) return checks.at(-1);
        throw new Error(`${checks.length} checks. Log: ${JSON.stringify(team.app.lines)}`);
      };
      const fields = Object.keys({ ...newest(), details_url: '' });
      return Object.defineProperties(
        {},
        Object.fromEntries(fields.map((field) => [field, { enumerable: true, get: () => newest()[field] }])),
      );
    },

    propose(changes: Files = robot({ seconds: 0.8 }), fields = {}) {
      const branch = `change-${repo.pulls.length}`;
      git.propose({ ...changes, [branch]: '' }, branch);
      return repo.addPull({ head: branch, ...fields });
    },

    async open(changes?: Files, fields = {}) {
      const pull = team.propose(changes, fields);
      await team.send('pull_request', 'opened', { pull_request: pull });
      return pull;
    },

    /** A finished run of the pull request with its evidence, of which the App has not heard. */
    measure(pull: any, behaviour = {}) {
      const [base, head] = [pull.base.sha, pull.head.sha];
      const run = repo.addWorkflowRun({ pull });
      uploadEvidence(repo, run, evidenceOf(repo, { base, head, tested: testMerge(repo, base, head), ...behaviour }));
      return run;
    },

    ended: (run: any) => team.send('workflow_run', 'completed', { workflow_run: run }),

    /** Opens a pull request and has it measured and judged. */
    async judged(behaviour = {}, changes?: Files) {
      const pull = await team.open(changes);
      const run = team.measure(pull, behaviour);
      await team.ended(run);
      return { pull, run, check: team.check(pull.head.sha) };
    },

    /** Merges the pull request, and has the push measured and judged. */
    async land(pull: any, behaviour = {}, head = testMerge(repo, pull.base.sha, pull.head.sha)) {
      git.git('update-ref', 'refs/heads/main', head);
      repo.markMerged(pull);
      const run = repo.addWorkflowRun({ head_sha: head });
      uploadEvidence(repo, run, evidenceOf(repo, { base: pull.base.sha, head, ...behaviour }));
      await team.ended(run);
      return team.check(head);
    },

    /** Puts the pull request into the merge queue; `measured` then ends the group's run. */
    async enqueue(pull: any) {
      const base = pull.base.sha;
      const head = repo.git.sync('commit-tree', `${pull.head.sha}^{tree}`, '-p', base, '-m', 'Queued');
      const branch = `gh-readonly-queue/main/pr-${pull.number}-${base}`;
      const merge_group = { head_sha: head, head_ref: `refs/heads/${branch}`, base_sha: base };
      await team.send('merge_group', 'checks_requested', { merge_group });
      const measured = (behaviour = {}) => {
        const run = repo.addWorkflowRun({ event: 'merge_group', head_sha: head, head_branch: branch });
        uploadEvidence(repo, run, evidenceOf(repo, { base, head, ...behaviour }));
        return team.ended(run);
      };
      return { head, measured };
    },

    press(check: any, label: string, login: string, options = {}) {
      const requested_action = { identifier: check.actions.find((it: any) => it.label === label).identifier };
      return team.send(
        'check_run',
        'requested_action',
        { check_run: check, requested_action, sender: { login } },
        options,
      );
    },

    review(pull: any, login: string, state = 'APPROVED') {
      const review = repo.addReview(pull, login, state);
      return team.send('pull_request_review', 'submitted', { pull_request: pull, review });
    },

    otherCheck(sha: string, conclusion: string | null) {
      const check_run = repo.addCheckRun({ head_sha: sha, name: 'build', conclusion });
      return team.send('check_run', conclusion ? 'completed' : 'created', { check_run });
    },
  };
  await team.start();
  return team;
}

export const labelsOf = (check: any) => check.actions.map(({ label }: any) => label);
