import { randomUUID } from 'node:crypto';
import fs from 'node:fs/promises';
import path from 'node:path';
import { setOutput, summary } from '@actions/core';
import {
  CONCLUSIONS,
  concludeCheck,
  findCheck,
  startCheck,
  type CheckReport,
  type CheckRun,
  type CheckTarget,
  type Conclusion,
} from '../github/check-run.js';
import { isRefusal } from '../github/client.js';
import { keepComment } from '../github/comment.js';
import { appendHistory } from '../github/history-branch.js';
import { getPull, pullOf } from '../github/pulls.js';
import { isUnchanged } from '../report/markdown.js';
import { messageOf } from '../shared/errors.js';
import { toJson } from '../shared/json.js';
import type { Job } from './job.js';
import type { StepReport, Outcome } from './report.js';
import { annotate, orWarn, say, scratchFolder, warn } from './runner.js';

/** The log, the job summary and the outputs, which need no token. */
export async function publishToRunner({ verdict, markdown, log, document, milestone }: StepReport): Promise<void> {
  say(log);
  await orWarn('The job summary was not written', () => summary.addRaw(markdown.summary).write());
  await orWarn('The outputs were not set', async () => {
    setOutput('verdict', verdict ?? '');
    setOutput('milestone', milestone);
    const file = path.join(scratchFolder(), 'result.json');
    await fs.writeFile(file, `${toJson(document)}\n`);
    setOutput('result', file);
  });
}

/** The check first, then the comment and the history. Each that fails only warns. */
export async function publishToGitHub(job: Job, check: StepCheck, outcome: Outcome, report: StepReport): Promise<void> {
  const { github, inputs } = job;
  const { verdict, title, markdown } = report;
  if (verdict === null) return;
  const enforced: Conclusion = outcome.kind === 'cancelled' ? 'cancelled' : CONCLUSIONS[verdict];
  const conclusion = inputs.enforce ? enforced : 'neutral';
  const annotations = report.annotations.map((annotation) =>
    inputs.enforce || annotation.level !== 'failure' ? annotation : { ...annotation, level: 'warning' as const },
  );
  const posted = await check.conclude({ conclusion, title, summary: markdown.check, annotations });
  if (!posted) annotations.forEach(annotate);

  if (inputs.comment && inputs.mode !== 'measure' && outcome.kind !== 'cancelled') {
    await orWarn('The comment was not posted', () => comment(job, outcome, markdown.comment), 'pull-requests: write');
  }
  if (inputs.history && outcome.kind === 'judged' && outcome.subject.kind === 'push') {
    await orWarn('The history was not written', () => appendHistory(github, outcome.result), 'contents: write');
  }
}

async function comment({ github, inputs, trigger }: Job, outcome: Outcome, markdown: string): Promise<void> {
  if (trigger.kind !== 'change' || trigger.subject.kind !== 'pull-request') return;
  const pull = await pullOf(github, outcome.kind === 'judged' ? outcome.subject : trigger.subject);
  if (!pull) return;
  // A slow run, or a re-run, must not replace the report on a newer commit.
  const now = await getPull(github, pull.number).catch(() => pull);
  if (now.headSha !== pull.headSha) return say('The pull request has a newer commit, so its comment stays as it is.');
  const onlyIfExists = outcome.kind === 'judged' && isUnchanged(outcome.result);
  await keepComment(github, pull.number, inputs.checkName, markdown, { onlyIfExists });
}

/** The step's one check run. Nothing that goes wrong with it changes the verdict. */
export class StepCheck {
  private starting: Promise<CheckRun> | null = null;
  private target: CheckTarget | null;

  constructor(private readonly job: Job) {
    const { trigger, inputs } = job;
    const headSha = trigger.kind === 'change' ? trigger.subject.headSha : trigger.kind === 'refused' && trigger.headSha;
    const posts = headSha && inputs.mode !== 'measure';
    this.target = posts ? { name: inputs.checkName, headSha, externalId: `simgate-action-${randomUUID()}` } : null;
  }

  /** Shows the check as running. A failure waits for `conclude`, which tries again. */
  async start(): Promise<void> {
    if (this.target) await (this.starting ??= this.create(this.target)).catch(() => null);
  }

  /** Leaves the commit's existing check as the last word on it. */
  withdraw(): void {
    this.target = null;
  }

  /** Whether the report is now on the commit. */
  async conclude(report: CheckReport): Promise<boolean> {
    const { target, job } = this;
    if (!target) return false;
    try {
      const started = await (this.starting ??= this.create(target)).catch(async (error: unknown) => {
        if (isRefusal(error)) throw error;
        return (await findCheck(job.github, target)) ?? this.create(target);
      });
      const { url } = await concludeCheck(job.github, started, report);
      if (url) say(`The check: ${url}`);
      return true;
    } catch (error) {
      const why = isRefusal(error)
        ? 'the token may not write checks. The job needs "checks: write", which forks and Dependabot do not get'
        : `GitHub answered "${messageOf(error)}". Run the job again`;
      warn(`The check "${target.name}" was not posted: ${why}. The report is in the job summary.`);
      return false;
    }
  }

  private create(target: CheckTarget): Promise<CheckRun> {
    const { github, runUrl } = this.job;
    return startCheck(github, target, { title: 'Judging the change', summary: `[Follow the workflow run](${runUrl})` });
  }
}
