import { formatDuration } from '../shared/duration.js';
import { describeStatus } from '../history/row-words.js';
import { table, text, type Block, type Report, type Section } from '../report/blocks.js';
import { clip, oneLine } from '../report/escape.js';
import { markdownOf } from '../report/markdown.js';
import { terminalOf, type Style } from '../report/terminal.js';
import { formatNumber } from '../shared/numbers.js';
import { counted, listed, printable, shortSha } from '../shared/words.js';
import type { LoopReport, LoopStatus, OfferAnswer } from './report.js';
import { formatMetric, formatScore, reaches, type Ending } from './state.js';
import { seedLines, titleOf } from './summary.js';

/** A report shows the newest; the results file has them all. */
const MOST = { rows: 60, milestones: 25 };
const LONGEST_CELL = 200;

const STOPPED: Record<Ending['stopped'], string> = {
  target: 'the target is reached',
  budget: 'the iterations are used up',
  time: 'the time is used up',
  patience: 'too many iterations brought no gain',
  request: 'it was asked to stop',
  baseline: 'nothing can be compared with the baseline',
};

export function renderLoopText(report: LoopReport, style: Style): string {
  // A terminal has no room for the reasons, and has shown each as it came.
  return terminalOf(outlineOf(report, false), style);
}

/** The body of a pull request, which has the limit of a comment. */
export function renderLoopMarkdown(report: LoopReport): string {
  return markdownOf(outlineOf(report, true), 'comment');
}

export function renderOffer({ row, lastProof, milestones }: OfferAnswer, report: LoopStatus): string {
  const { status, iteration, commit, reason, detail } = row;
  const lines = [
    `${status === 'keep' ? 'Kept' : 'Reverted'} iteration ${iteration}, commit ${shortSha(commit)}. ${oneLine(reason)}`,
    detail?.trimEnd().replace(/^/gm, '    '),
    lastProof && oneLine(lastProof),
    ...milestones.map((milestone) => `Milestone: ${oneLine(milestone.text)}`),
    `The working tree holds the best so far: ${formatMetric(report.best.metric, report.best, report.objective.unit)}.`,
    report.due && `Next: ${nextStep(report)}`,
  ];
  return printable(lines.filter(Boolean).join('\n'));
}

function outlineOf(report: LoopReport, withReasons: boolean): Report {
  const milestones = report.milestones
    .slice(-MOST.milestones)
    .map(({ iteration, commit, text: words }) => text(words, `Iteration ${iteration} (${shortSha(commit)})`));
  const sections: Section[] = [
    { title: 'Milestones', folded: false, blocks: milestones },
    { title: 'What was tried', folded: true, blocks: report.rows.length > 1 ? rowTable(report, withReasons) : [] },
  ];
  return {
    title: titleOf(report),
    tone: isInDoubt(report) ? 'warning' : 'good',
    lead: leadOf(report),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

function isInDoubt(report: LoopReport): boolean {
  const { best, rows } = report;
  if (best.metric === null || (best.iteration === 0 && rows[0]?.reason)) return true;
  if (!report.stopped) return !report.best.isProven;
  const { interval = null } = report.fresh ?? {};
  return interval !== null && interval[0] <= 0;
}

function leadOf(report: LoopReport): Block[] {
  const { objective, baseline, counts, facts, rows } = report;
  const { unit } = objective;
  const undone = counts.undone > 0 ? ` (${counts.undone} of them undone by a proof)` : '';
  const tally = `${counts.kept} kept${undone} and ${counts.reverted} reverted, in ${formatDuration(report.seconds)}`;
  const changes = report.targetChanges.map(
    ({ iteration, from, to }) =>
      `${formatScore(from, unit, 'none')} to ${formatScore(to, unit, 'none')} in iteration ${iteration}`,
  );
  const fault = report.best.metric !== null && rows[0]?.reason;
  const { metric } = report.best;
  const isMissed =
    report.stopped === 'target' && metric !== null && !reaches(metric, report.target, objective.direction);
  const labelled: [label: string, words: string][] = [
    report.stopped ? ['Stopped', `${report.stopped} (${STOPPED[report.stopped]})`] : ['Next', nextStep(report)],
    ['Objective', `${objective.direction} ${objective.expression}`],
    [
      'Baseline',
      `${formatMetric(baseline.metric, sampleOf(report), unit)}, commit ${shortSha(baseline.commit)}${fault ? `. ${fault}` : ''}`,
    ],
    ['Best', bestLine(report)],
    ...(report.stopped ? seedLines(report) : []),
    ['Reliability', report.stopped ? '' : report.best.reliability],
    ['Margins', report.stopped ? '' : marginsLine(report)],
    [
      'Target',
      `${formatScore(report.target, unit, 'none')}${isMissed ? ', but not reached on the last fresh seeds' : ''}`,
    ],
    ['Target changed', listed(changes, MOST.rows)],
    ['Tried', `${counted(counts.iterations, 'iteration')}: ${tally}. Every row is in ${report.resultsFile}.`],
    ['Facts run', facts.run.join(', ')],
    ['Facts supplied, not checked', facts.supplied.map(({ name, word }) => `${name}=${word}`).join(', ')],
    ['Left to the pull request', facts.leftToPullRequest.join(', ')],
    ['Notes', report.notes.join(' ')],
  ];
  const blocks = labelled.flatMap(([label, words]) => (words ? text(words, label) : []));
  const output = report.stopped === 'baseline' && rows[0]?.detail;
  return output ? [...blocks, { kind: 'output', text: output }] : blocks;
}

function rowTable({ rows, objective }: LoopReport, withReasons: boolean): Block[] {
  const cells = rows
    .slice(-MOST.rows)
    .map(({ iteration, commit, metric, seeds, status, proof, description, reason }) => [
      String(iteration),
      shortSha(commit),
      metric === null ? '' : formatMetric(metric, { seeds }, objective.unit),
      describeStatus(status, proof),
      clip(description, LONGEST_CELL),
      withReasons ? clip(reason, LONGEST_CELL) : '',
    ]);
  return table(['#', 'Commit', 'Metric', 'Status', 'Description', 'Why'], cells);
}

function sampleOf(report: LoopReport): { seeds: number | null } {
  return report.stopped ? (report.fresh ?? { seeds: null }) : report.best;
}

function bestLine(report: LoopReport): string {
  const { best, objective, branch } = report;
  const ties =
    best.lastGain !== null && best.lastGain < best.iteration
      ? ` (the last gain is from iteration ${best.lastGain})`
      : '';
  const place = `commit ${shortSha(best.commit)} on ${branch}, from iteration ${best.iteration}${ties}`;
  const score = `${formatMetric(best.metric, sampleOf(report), objective.unit)}, ${place}`;
  if (!report.stopped) return report.best.isProven ? score : `${score}; kept for now, and not yet proven`;
  const final = report.best;
  if (final.reproduced) return `${score}; reproduced at the end`;
  const line = `no score; ${place}. ${final.reason}`;
  if (final.reproduced === null) return line;
  return `${line} Unreproduced total, for diagnosis only: ${formatNumber(final.unreproducedScoreForDiagnosis, 6)}.`;
}

function marginsLine({ best: { scenarios } }: LoopStatus): string {
  const margins = scenarios.flatMap(({ name: scenario, guardrails }) =>
    guardrails
      .filter(({ margin, status }) => margin !== null || status !== 'holds')
      .map(({ name, reason }) => `${scenarios.length > 1 ? `${scenario} ` : ''}${name} ${reason}`),
  );
  return margins.join('; ');
}

function nextStep({ pid, due, driver }: LoopStatus): string {
  if (pid !== null) return `wait; process ${pid} is working on it.`;
  if (due) return `run "simgate loop stop", since ${STOPPED[due]}.`;
  return driver === 'run'
    ? 'it was interrupted. The same "simgate loop run" carries on, and "simgate loop stop" ends it.'
    : 'edit, then run "simgate loop offer -m TEXT". "simgate loop stop" ends the loop.';
}
