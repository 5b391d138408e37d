import type { Evidence } from '../gate/evidence.js';
import type { Result, Verdict } from '../result/types.js';
import { withNote } from '../github/check-run.js';
import type { Subject } from '../github/pulls.js';
import { annotationsOf, type Annotation } from '../report/annotations.js';
import { escapeMarkdown } from '../report/escape.js';
import { renderMarkdown, renderProblem, type BestOnRecord, type MarkdownOptions } from '../report/markdown.js';
import { renderTerminal } from '../report/terminal.js';
import { isUnchanged, titleOf } from '../report/title.js';
import { counted, shortSha } from '../shared/words.js';
import type { ReportLink } from './artifacts.js';
import type { Job } from './job.js';

/** What a report shows that the Result does not hold. */
export interface ReportExtras {
  links: ReportLink[];
  notes: string[];
}

export interface JudgedOutcome extends ReportExtras {
  kind: 'judged';
  result: Result;
  subject: Subject;
  record: BestOnRecord[];
}

/** How the step's work ended. */
export type StepOutcome =
  | JudgedOutcome
  | { kind: 'measured'; evidence: Evidence; artifact: string; links: ReportLink[] }
  | { kind: 'nothing'; reason: string }
  /** simgate could not judge: a bad input, a wrong checkout, missing evidence, or a fault of ours. */
  | { kind: 'problem'; message: string }
  | { kind: 'cancelled' };

type MarkdownTarget = MarkdownOptions['target'];

/** An outcome in words, for each place where it is shown. */
export interface StepReport {
  /** Null if the step was not there to judge. */
  verdict: Verdict | null;
  title: string;
  markdown: Record<MarkdownTarget, string>;
  log: string;
  annotations: Annotation[];
  /** What the output `result` points to. */
  document: object;
  milestone: string;
}

const LOG_STYLE = { color: false, width: 120 };

export function reportOf(outcome: StepOutcome, job: Job | null): StepReport {
  switch (outcome.kind) {
    case 'judged':
      return ofResult(outcome, job);
    case 'problem':
      return ofProblem(outcome.message, job);
    case 'cancelled':
      return ofProblem('The run was cancelled before simgate could judge the change.', job);
    case 'nothing':
      return withoutVerdict(`Nothing to judge: ${outcome.reason}.`, []);
    case 'measured': {
      const { evidence, artifact, links } = outcome;
      const measured = `Measured ${counted(evidence.scenarios.length, 'scenario')} on ${shortSha(evidence.headSha)}`;
      const next = 'The verdict comes from the step with "mode: report", or from the App.';
      return withoutVerdict(`${measured}, and uploaded the evidence as ${artifact}. ${next}`, links);
    }
  }
}

function ofResult({ result, subject, links, record, notes }: JudgedOutcome, job: Job | null): StepReport {
  const options = { record, merged: subject.kind === 'push', enforce: job?.inputs.enforce };
  return {
    verdict: result.verdict,
    title: titleOf(result),
    markdown: forEachTarget(job, (target, run) =>
      withNote(notes[0], renderMarkdown(result, { ...options, target, links: [...links, ...run] })),
    ),
    log: [...notes, renderTerminal(result, LOG_STYLE, { ...options, verbose: !isUnchanged(result) })].join('\n\n'),
    annotations: annotationsOf(result, options.merged),
    document: result,
    milestone: result.scenarios.flatMap(({ milestone }) => milestone?.text ?? []).join('\n'),
  };
}

function ofProblem(message: string, job: Job | null): StepReport {
  const { title, markdown } = renderProblem(message);
  return {
    ...withoutResult('blocked', message),
    title,
    markdown: forEachTarget(job, (_, run) => withLinks(markdown, run)),
  };
}

function withoutVerdict(text: string, links: ReportLink[]): StepReport {
  const markdown = forEachTarget(null, () => withLinks(escapeMarkdown(text), links));
  return { ...withoutResult(null, text), title: text, markdown };
}

function withoutResult(verdict: Verdict | null, reason: string): Omit<StepReport, 'title' | 'markdown'> {
  // It has a Result's lists, so that a later step which reads them needs no special case.
  const document = {
    version: 1,
    verdict,
    reason,
    baseSha: null,
    headSha: null,
    facts: [],
    ruleChanges: [],
    scenarios: [],
  };
  return { verdict, log: reason, annotations: [], document, milestone: '' };
}

/** The summary is on the run's own page. The others link to it, since GitHub ignores a job's `details_url`. */
function forEachTarget(
  job: Job | null,
  render: (target: MarkdownTarget, run: ReportLink[]) => string,
): Record<MarkdownTarget, string> {
  const run = job ? [{ label: 'Workflow run', url: job.runUrl }] : [];
  return { check: render('check', run), comment: render('comment', run), summary: render('summary', []) };
}

function withLinks(markdown: string, links: ReportLink[]): string {
  return `${[markdown.trimEnd(), ...links.map(({ label, url }) => `[${label}](${url})`)].join('\n\n')}\n`;
}
