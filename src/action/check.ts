import { randomUUID } from 'node:crypto';
import { concludeCheck, findCheck, startCheck } from '../github/check-run.js';
import type { CheckReport, CheckRun, CheckTarget } from '../github/check-run.js';
import { isRefusal } from '../github/client.js';
import { concludeStatus, startStatus, statusNameOf, type StatusTarget } from '../github/commit-status.js';
import { messageOf } from '../shared/errors.js';
import type { Job } from './job.js';
import { say, warn } from './runner.js';

const RUNNING = 'Judging the change';

/**
 * The step's one check run, which holds the report, and its commit status. GitHub files a job's check run under the
 * commit's oldest workflow run, where a branch rule can overlook it; a status belongs to no run. Nothing that goes wrong
 * with either changes the verdict.
 */
export class StepCheck {
  private starting: Promise<CheckRun> | null = null;
  private pending: Promise<unknown> | null = null;
  private target: CheckTarget | null;

  constructor(private readonly job: Job) {
    const { trigger, inputs } = job;
    const headSha = trigger.kind === 'change' ? trigger.subject.headSha : trigger.kind === 'refused' && trigger.headSha;
    const posts = headSha && inputs.mode !== 'measure';
    this.target = posts ? { name: inputs.checkName, headSha, externalId: `simgate-action-${randomUUID()}` } : null;
  }

  /** Shows both as running. A failure waits for `conclude`, which tries again. */
  async start(): Promise<void> {
    const { target, job } = this;
    if (!target) return;
    this.pending ??= startStatus(job.github, this.statusOf(target), RUNNING).catch(() => null);
    await Promise.allSettled([this.pending, (this.starting ??= this.create(target))]);
  }

  /** Leaves the commit's existing check as the last word on it. */
  withdraw(): void {
    this.target = null;
  }

  /** Whether the report is now on the commit. */
  async conclude(report: CheckReport): Promise<boolean> {
    const { target } = this;
    if (!target) return false;
    const [posted] = await Promise.all([this.concludeRun(target, report), this.concludeStatus(target, report)]);
    return posted;
  }

  private async concludeRun(target: CheckTarget, report: CheckReport): Promise<boolean> {
    const { github } = this.job;
    try {
      const started = await (this.starting ??= this.create(target)).catch(async (error: unknown) => {
        if (isRefusal(error)) throw error;
        return (await findCheck(github, target)) ?? this.create(target);
      });
      const { url } = await concludeCheck(github, started, report);
      if (url) say(`The check: ${url}`);
      return true;
    } catch (error) {
      warn(`The check "${target.name}" was not posted: ${whyNot(error, 'checks')}. The report is in the job summary.`);
      return false;
    }
  }

  private async concludeStatus(target: CheckTarget, { conclusion, title }: CheckReport): Promise<void> {
    const { github } = this.job;
    const status = this.statusOf(target);
    await this.pending;
    try {
      if (!(await concludeStatus(github, status, conclusion, title))) say(`A later run sets "${status.context}".`);
    } catch (error) {
      // Where the job is what is required, the token needs no right to statuses.
      (isRefusal(error) ? say : warn)(`The status "${status.context}" was not posted: ${whyNot(error, 'statuses')}.`);
    }
  }

  private statusOf({ name, headSha }: CheckTarget): StatusTarget {
    const { stepId, runUrl, attempt } = this.job;
    return { sha: headSha, context: statusNameOf(name), stepId, url: `${runUrl}/attempts/${attempt}` };
  }

  private create(target: CheckTarget): Promise<CheckRun> {
    const { github, runUrl } = this.job;
    return startCheck(github, target, { title: RUNNING, summary: `[Follow the workflow run](${runUrl})` });
  }
}

function whyNot(error: unknown, scope: string): string {
  return isRefusal(error)
    ? `the job needs "${scope}: write", which a fork's pull request does not get`
    : `GitHub answered "${messageOf(error)}". Run the job again`;
}
