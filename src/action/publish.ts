// Puts the step's report where people and later steps read it.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setOutput, summary } from '@actions/core';
import { CONCLUSIONS, concludeCheck, findCheck, startCheck, withNote } from '../github/check-run.js';
import type { CheckReport, CheckRun, CheckTarget, Conclusion } from '../github/check-run.js';
import { isRefusal } from '../github/client.js';
import { keepComment } from '../github/comment.js';
import {
  concludeStatus,
  findFailedPull,
  startStatus,
  statusNameOf,
  type StatusTarget,
} from '../github/commit-status.js';
import { appendHistory } from '../github/history-branch.js';
import { getPull, pullOf } from '../github/pulls.js';
import { isUnchanged } from '../report/markdown.js';
import { messageOf } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import { printable } from '../shared/words.js';
import { isOwnBase } from './commits.js';
import type { Job } from './job.js';
import type { StepOutcome, StepReport } from './report.js';
import { annotate, orWarn, say, scratchFolder, warn } from './runner.js';

/** The log, the job summary and the outputs, which need no token. */
export async function publishToRunner({ verdict, markdown, log, document, milestone }: StepReport): Promise<void> {
  say(log);
  await orWarn('The job summary was not written', () => summary.addRaw(markdown.summary).write());
  await orWarn('The outputs were not set', async () => {
    setOutput('verdict', verdict ?? '');
    // A later step may print either, and the runner obeys `##[` anywhere in a line.
    setOutput('milestone', printable(milestone));
    const file = path.join(scratchFolder(), 'result.json');
    await fs.writeFile(file, `${toJson(document).replaceAll('##[', '##\\u005b')}\n`);
    setOutput('result', file);
  });
}

/** The check first, then the comment and the history. Each that fails only warns. */
export async function publishToGitHub(
  job: Job,
  check: StepCheck,
  outcome: StepOutcome,
  report: StepReport,
  heldBack: string | null,
): Promise<void> {
  const { github, inputs } = job;
  const { verdict, title, markdown } = report;
  if (verdict === null) return;
  const enforced: Conclusion = outcome.kind === 'cancelled' ? 'cancelled' : CONCLUSIONS[verdict];
  const conclusion = inputs.enforce ? enforced : 'neutral';
  const annotations = report.annotations.map((annotation) =>
    inputs.enforce || annotation.level !== 'failure' ? annotation : { ...annotation, level: 'warning' as const },
  );
  const posted = await check.conclude({ conclusion, title, summary: markdown.check, annotations }, heldBack);
  if (!posted) annotations.forEach(annotate);

  if (inputs.comment && inputs.mode !== 'measure' && outcome.kind !== 'cancelled') {
    await orWarn('The comment was not posted', () => comment(job, outcome, markdown.comment), 'pull-requests: write');
  }
  if (inputs.history && outcome.kind === 'judged' && outcome.subject.kind === 'push') {
    await orWarn('The history was not written', () => appendHistory(github, outcome.result), 'contents: write');
  }
}

async function comment({ github, inputs, trigger }: Job, outcome: StepOutcome, markdown: string): Promise<void> {
  if (trigger.kind !== 'change' || trigger.subject.kind !== 'pull-request') return;
  const pull = await pullOf(github, outcome.kind === 'judged' ? outcome.subject : trigger.subject);
  if (!pull) return;
  // A slow run, or a re-run, must not replace the report on a newer commit.
  const now = await getPull(github, pull.number).catch(() => pull);
  if (now.headSha !== pull.headSha) return say('The pull request has a newer commit, so its comment stays as it is.');
  const onlyIfExists = outcome.kind === 'judged' && isUnchanged(outcome.result);
  await keepComment(github, pull.number, inputs.checkName, markdown, { onlyIfExists });
}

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
  async start(baseSha: string | null): Promise<void> {
    const { job } = this;
    // The check that such a commit has already stays the last word on it.
    if (job.trigger.kind === 'change' && isOwnBase(job.trigger.subject, baseSha)) this.target = null;
    const { target } = this;
    if (!target) return;
    this.pending ??= startStatus(job.github, this.statusOf(target), RUNNING).catch(() => null);
    await Promise.allSettled([this.pending, (this.starting ??= this.create(target))]);
  }

  /** Why a keep does not pass: another pull request has the same head, and this step did not pass there. */
  async whyHeldBack(): Promise<string | null> {
    const { target, job } = this;
    const status = target && this.statusOf(target);
    if (status?.pull === undefined) return null;
    const other = await findFailedPull(job.github, status).catch(() => undefined);
    if (other === undefined) return null;
    return `Pull request ${other} has the same head commit, and has not passed. Once it has, or is closed, re-run this job.`;
  }

  /** Whether the report is now on the commit. The status notes the step's own verdict, even one that is held back. */
  async conclude(report: CheckReport, heldBack: string | null): Promise<boolean> {
    const { target } = this;
    if (!target) return false;
    const shown = heldBack === null ? report : heldBackReport(report, heldBack);
    const [posted] = await Promise.all([this.concludeRun(target, shown), this.concludeStatus(target, report)]);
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
    const { stepId, runUrl, attempt, trigger } = this.job;
    const pull = trigger.kind === 'change' ? trigger.subject.pull?.number : undefined;
    return { sha: headSha, context: statusNameOf(name), stepId, pull, url: `${runUrl}/attempts/${attempt}` };
  }

  private create(target: CheckTarget): Promise<CheckRun> {
    const { github, runUrl } = this.job;
    return startCheck(github, target, { title: RUNNING, summary: `[Follow the workflow run](${runUrl})` });
  }
}

function heldBackReport(report: CheckReport, why: string): CheckReport {
  const conclusion = report.conclusion === 'neutral' ? 'neutral' : CONCLUSIONS.blocked;
  return { ...report, conclusion, title: why, summary: withNote(why, report.summary) };
}

function whyNot(error: unknown, scope: string): string {
  return isRefusal(error)
    ? `the job needs "${scope}: write", which a fork's pull request does not get`
    : `GitHub answered "${messageOf(error)}". Run the job again`;
}
