import { formatDuration } from '../shared/duration.js';
import { table, text, type Block, type Report, type Section } from '../report/blocks.js';
import { clip, oneLine } from '../report/escape.js';
import { markdownOf } from '../report/markdown.js';
import { terminalOf, type Style } from '../report/terminal.js';
import { formatMove, formatNumber, formatRange } from '../shared/numbers.js';
import { counted, listed, printable, shortSha } from '../shared/words.js';
import type { LoopReport, Status, StopReport } from './report.js';
import { formatScore, reaches, type Ending, type FreshReport, type Iteration } from './state.js';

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

/** What `offer` answers. */
export function renderOffer(row: Iteration, report: Status): string {
  const { status, iteration, commit, reason, detail, milestones } = row;
  const lines = [
    `${status === 'keep' ? 'Kept' : 'Reverted'} iteration ${iteration}, commit ${shortSha(commit)}. ${oneLine(reason)}`,
    detail?.trimEnd().replace(/^/gm, '    '),
    ...milestones.map((milestone) => `Milestone: ${oneLine(milestone.text)}`),
    `The working tree holds the best so far: ${formatScore(report.best.metric, report.objective.unit)}.`,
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
  const { interval = null, guardrails = [] } = (report.stopped && report.fresh) || {};
  const isUnproven = (interval !== null && interval[0] <= 0) || guardrails.some(({ status }) => status === 'unknown');
  return {
    title: titleOf(report),
    tone:
      isUnproven || report.best.metric === null || (report.best.iteration === 0 && report.rows[0]?.reason)
        ? 'warning'
        : 'good',
    lead: leadOf(report),
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}

function leadOf(report: LoopReport): Block[] {
  const { objective, baseline, counts, facts, rows } = report;
  const { unit } = objective;
  const tally = `${counts.kept} kept and ${counts.reverted} reverted, in ${formatDuration(report.seconds)}`;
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
      `${formatScore(baseline.metric, unit)}, commit ${shortSha(baseline.commit)}${fault ? `. ${fault}` : ''}`,
    ],
    ['Best', bestLine(report)],
    ...(report.stopped ? seedLines(report) : []),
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
    .map(({ iteration, commit, metric, status, description, reason }) => [
      String(iteration),
      shortSha(commit),
      formatScore(metric, objective.unit, ''),
      status,
      clip(description, LONGEST_CELL),
      withReasons ? clip(reason, LONGEST_CELL) : '',
    ]);
  return table(['#', 'Commit', 'Metric', 'Status', 'Description', 'Why'], cells);
}

/** How much the score shows. */
function seedLines({ fresh, best, objective: { unit } }: StopReport): [label: string, words: string][] {
  if (!fresh) {
    const line = 'none, so this score is that of these runs only, and the robot may do worse on any other.';
    return [['Seeds', best.reproduced ? line : '']];
  }
  const { seeds, interval, improvement, guardrails } = fresh;
  const meanOf = (name: string, side: FreshReport['best']): string =>
    side.mean === null
      ? ''
      : `${name} ${formatScore(side.mean, unit)} (${formatRange(side.interval ?? [side.mean, side.mean], unit, 4)})`;
  const means = [best.iteration > 0 && meanOf('baseline', fresh.baseline), meanOf('best', fresh.best)].filter(Boolean);
  const percent = (share: number): string => `${formatNumber(100 * share, 4)} %`;
  const shares = guardrails.map(({ name, status, share, baselineShare }) => {
    const before =
      best.iteration > 0 && baselineShare !== null && baselineShare !== share
        ? ` (baseline ${percent(baselineShare)})`
        : '';
    return share === null
      ? `${name} ${status}`
      : `${name} ${percent(share)}${before}${status === 'holds' ? '' : `, ${status}`}`;
  });
  const gain =
    interval && improvement !== null ? `${formatScore(improvement, unit)} (${formatRange(interval, unit, 2)})` : '';
  return [
    [`On ${seeds} fresh seeds`, means.join(', ') || 'no score'],
    ['Gain', gain && interval![0] <= 0 ? `${gain}, so no gain is shown` : gain],
    ['Guardrails held in', shares.join('; ')],
  ];
}

function titleOf(report: LoopReport): string {
  const { scenario, baseline, best, stopped } = report;
  const { unit } = report.objective;
  const fresh = report.stopped ? report.fresh : null;
  if ('reproduced' in best && best.reproduced === false)
    return `${scenario}: the best ${fresh ? 'failed on fresh seeds' : 'did not reproduce'}, so it has no score`;
  if (fresh?.interval && fresh.baseline.mean !== null && best.metric !== null) {
    const move = formatMove(fresh.baseline.mean, best.metric, unit);
    return `${scenario}: ${move} (gain ${formatRange(fresh.interval, unit, 2)}, ${fresh.seeds} fresh seeds)`;
  }
  const [before, after] = [formatScore(baseline.metric, unit), formatScore(best.metric, unit)];
  const move = before === after ? after : `${before} -> ${after}`;
  if (!stopped) return `${scenario}: ${move} so far`;
  return `${scenario}: ${move}${before === after && best.metric !== null ? ', as at the start' : ''}`;
}

function bestLine({ best, objective, branch }: LoopReport): string {
  const place = `commit ${shortSha(best.commit)} on ${branch}, from iteration ${best.iteration}`;
  if (!('reproduced' in best)) return `${formatScore(best.metric, objective.unit)}, ${place}`;
  if (best.reproduced) return `${formatScore(best.metric, objective.unit)}, ${place}; reproduced at the end`;
  const diagnosis = best.reproduced === false && formatNumber(best.unreproducedScoreForDiagnosis, 6);
  return `no score; ${place}. ${best.reason}${diagnosis ? ` Unreproduced total, for diagnosis only: ${diagnosis}.` : ''}`;
}

function marginsLine({ best: { scenarios } }: Status): string {
  const margins = scenarios.flatMap(({ name: scenario, guardrails }) =>
    guardrails
      .filter(({ margin, status }) => margin !== null || status !== 'holds')
      .map(({ name, reason }) => `${scenarios.length > 1 ? `${scenario} ` : ''}${name} ${reason}`),
  );
  return margins.join('; ');
}

function nextStep({ pid, due, driver }: Status): string {
  if (pid !== null) return `wait; process ${pid} is working on it.`;
  if (due) return `run "simgate loop stop", since ${STOPPED[due]}.`;
  return driver === 'run'
    ? 'it was interrupted. The same "simgate loop run" carries on, and "simgate loop stop" ends it.'
    : 'edit, then run "simgate loop offer -m TEXT". "simgate loop stop" ends the loop.';
}
