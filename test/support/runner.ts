// Runs the bundled Action as a runner does: on a depth-1 checkout, with the event, the inputs and the services around it.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { runnerEnv, startGitHub, type LoopbackGitHub } from './github/index.js';
import { dist, folder, node, root, type NodeOptions } from './product.js';
import { Repo, type Files } from './robot.js';

export const ACTION = parse(fs.readFileSync(path.join(root, 'action.yml'), 'utf8'));

/** What starts a workflow, and the workflow run that it starts. */
export interface WorkflowEvent {
  name: string;
  sha: string;
  ref: string;
  payload: Record<string, any>;
  run: any;
  pull?: any;
}

export interface StepOptions extends Pick<NodeOptions, 'env' | 'onSpawn'> {
  /** An input that is undefined is not passed at all. */
  inputs?: Record<string, string | undefined>;
  /** The commit to check out, by default the event's; null for a job without a checkout. */
  checkout?: string | null;
  /** The folder of the workspace that gets the checkout. */
  checkoutPath?: string;
  token?: string;
  /** Whether the runner offers artifacts and the cache, which take a second to load. */
  services?: boolean;
  /** An earlier step of the job. */
  before?: (workspace: string) => void;
}

export type Step = Awaited<ReturnType<Team['step']>>;

/** A robot's repository, and the GitHub that hosts it. */
export class Team {
  private constructor(
    readonly robot: Repo,
    readonly github: LoopbackGitHub,
  ) {}

  static async start(files: Files = {}) {
    const robot = new Repo(files);
    robot.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    return new Team(robot, await startGitHub({ dir: robot.dir }));
  }

  get repo() {
    return this.github.repo;
  }

  /** Opens a pull request with one commit. */
  propose(files: Files, { branch = 'change', message, ...fields }: Record<string, any> = {}) {
    this.robot.propose(files, branch, message);
    return this.pullRequest(this.repo.addPull({ head: branch, ...fields }));
  }

  /** The event of a pull request as its branch is now, with a new test merge. */
  pullRequest(pull: any, name = 'pull_request', payload = {}): WorkflowEvent {
    pull.head.sha = this.repo.sha(pull.head.ref);
    const ref = `refs/pull/${pull.number}/merge`;
    const sha = this.mergeOntoBase(pull, ref);
    return { ...this.event(name, sha, ref, { pull_request: pull, ...payload }, { pull }), pull };
  }

  mergeGroup(pull: any): WorkflowEvent {
    const base_sha = this.repo.sha('main');
    const branch = `gh-readonly-queue/main/pr-${pull.number}-${base_sha}`;
    const head_ref = `refs/heads/${branch}`;
    const head_sha = this.mergeOntoBase(pull, head_ref);
    const merge_group = { head_sha, head_ref, base_sha, base_ref: 'refs/heads/main' };
    return this.event('merge_group', head_sha, head_ref, { merge_group }, { head_sha, head_branch: branch });
  }

  /** Commits to main, and gives the push. */
  push(files: Files, message?: string) {
    const before = this.repo.sha('main');
    this.robot.git('checkout', '-q', 'main');
    this.robot.commit(files, message);
    return this.on('push', 'refs/heads/main', { before });
  }

  /** Merges a pull request, and gives the push. */
  merge(pull: any) {
    const before = this.repo.sha('main');
    this.repo.markMerged(pull, this.mergeOntoBase(pull, 'refs/heads/main'));
    return this.on('push', 'refs/heads/main', { before });
  }

  /** An event about the tip of a branch or tag. */
  on(name: string, ref: string, payload = {}) {
    const head_sha = this.repo.sha(ref);
    return this.event(name, head_sha, ref, payload, { head_sha, head_branch: ref.replace(/^refs\/\w+\//, '') });
  }

  workflowRun({ run }: WorkflowEvent, action = 'completed') {
    return this.on('workflow_run', 'refs/heads/main', { action, workflow_run: run });
  }

  /** Runs the Action in a new job of the event's workflow run. */
  async step(event: WorkflowEvent, options: StepOptions = {}) {
    const { checkout = event.sha, checkoutPath = '.', token = this.github.token(), services = false } = options;
    const [workspace, temp] = [folder(), folder()];
    if (checkout) this.checkOut(checkout, path.join(workspace, checkoutPath));
    options.before?.(workspace);
    const file = (name: string, text = '') => (fs.writeFileSync(path.join(temp, name), text), path.join(temp, name));
    const defaults = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, input.default ?? '']);
    const inputs = { ...Object.fromEntries(defaults), 'github-token': token, ...options.inputs };
    const env = {
      ...runnerEnv(this.github, event.run, { ref: event.ref }),
      ...(services ? {} : { ACTIONS_RESULTS_URL: undefined, ACTIONS_RUNTIME_TOKEN: undefined }),
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_ACTIONS: 'true',
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
      GITHUB_SHA: event.sha,
      GITHUB_REF: event.ref,
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary'),
      RUNNER_TEMP: temp,
      RUNS_FILE: this.robot.runsFile,
      ...options.env,
    };
    const earlierChecks = this.repo.checkRuns.length;
    const main = path.join(dist, path.relative('dist', ACTION.runs.main));
    const finished = await node(main, [], { cwd: workspace, env, onSpawn: options.onSpawn });
    const outputs = outputsIn(fs.readFileSync(env.GITHUB_OUTPUT, 'utf8'));
    const checks: any[] = this.repo.checkRuns.slice(earlierChecks).filter((check: any) => check.external_id);
    const commands = commandsIn(finished.all);
    return {
      ...finished,
      workspace,
      outputs,
      result: outputs.result && JSON.parse(fs.readFileSync(outputs.result, 'utf8')),
      summary: fs.readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
      /** The check runs that this step made. */
      checks,
      check: checks[0],
      commands,
      warnings: commands.filter(({ name }) => name === 'warning').map(({ text }) => text),
      replays: this.robot.takeRuns().length,
    };
  }

  private event(name: string, sha: string, ref: string, payload: object, run: object): WorkflowEvent {
    const copy = JSON.parse(JSON.stringify({ repository: this.repo.json(), ...payload }));
    return { name, sha, ref, payload: copy, run: this.repo.addWorkflowRun({ event: name, ...run }) };
  }

  private mergeOntoBase(pull: any, ref: string) {
    // In a stack, GitHub builds on the test merge of the pull request `below`.
    this.robot.git('checkout', '-q', '--detach', pull.below ? `refs/pull/${pull.below}/merge` : pull.base.ref);
    this.robot.git('merge', '-q', '--no-ff', '-m', `Merge pull request ${pull.number}`, pull.head.sha);
    this.robot.git('update-ref', ref, 'HEAD');
    return this.robot.git('rev-parse', 'HEAD');
  }

  private checkOut(sha: string, dir: string) {
    this.robot.git('init', '-q', dir);
    fs.appendFileSync(path.join(dir, '.git/config'), `[remote "origin"]\nurl = ${pathToFileURL(this.robot.dir)}\n`);
    this.robot.git('-C', dir, 'fetch', '-q', '--no-tags', '--depth=1', 'origin', sha);
    this.robot.git('-C', dir, 'checkout', '-q', '--detach', 'FETCH_HEAD');
  }
}

/** The exit code, the conclusion of each check that the step made, and its verdict. */
export const ending = ({ code, checks, outputs }: Step) => [
  code,
  ...checks.map(({ conclusion }) => conclusion),
  outputs.verdict,
];

function outputsIn(text: string): Record<string, string> {
  const blocks = text.replaceAll('\r\n', '\n').matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms);
  return Object.fromEntries([...blocks].map(([, name, , value]) => [name, value]));
}

/** The lines that a runner would obey. */
function commandsIn(output: string) {
  return output.split(/[\r\n]+/).flatMap((line) => {
    const [, name, properties, text] =
      /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    return name ? [{ name, properties, text }] : [];
  });
}
