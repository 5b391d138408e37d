import fs from 'node:fs/promises';
import path from 'node:path';
import { setOutput, summary } from '@actions/core';
import { CONCLUSIONS, type Conclusion } from '../github/check-run.js';
import { keepComment } from '../github/comment.js';
import { appendHistory } from '../github/history-branch.js';
import { getPull, pullOf } from '../github/pulls.js';
import { isUnchanged } from '../report/markdown.js';
import { toJson } from '../shared/json.js';
import { printable } from '../shared/words.js';
import type { StepCheck } from './check.js';
import type { Job } from './job.js';
import type { Outcome, StepReport } from './report.js';
import { annotate, orWarn, say, scratchFolder } from './runner.js';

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
