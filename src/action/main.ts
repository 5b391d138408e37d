import { setTimeout as sleep } from 'node:timers/promises';
import { debug } from '@actions/core';
import { isRefusal } from '../github/client.js';
import { loadStringWidth } from '../report/text-table.js';
import { Interrupted, UserError, interruptSignal, messageOf } from '../shared/errors.js';
import { printable } from '../shared/words.js';
import { leaveClosed } from './current-pull.js';
import { readInputs, unusedInputs } from './inputs.js';
import { readJob, type Job } from './job.js';
import { measure, replayAndJudge } from './replay-modes.js';
import { reportOnEvidence } from './report-mode.js';
import { StepCheck, publishToGitHub, publishToRunner } from './publish.js';
import { reportOf, type StepReport, type StepOutcome } from './report.js';
import { showError, warn } from './runner.js';

const WORK_OF_MODE = { check: replayAndJudge, measure, report: reportOnEvidence };

/** A runner kills a cancelled step after ten seconds. */
const CLEAN_UP_MS = 8000;

/**
 * The whole step: however the work ends, it is reported. Returns whether the step passes. `signal` stops the work; its
 * reason is an `Interrupted`, or the error that nothing caught.
 */
async function runStep(signal: AbortSignal): Promise<boolean> {
  const inputs = readInputs();
  unusedInputs(inputs).forEach(warn);
  let failure: string | null;
  try {
    failure = await runJob(readJob(inputs), signal);
  } catch (error) {
    const report = reportOf(outcomeOf(error), null);
    await publishToRunner(report);
    failure = report.title;
  }
  if (failure === null) return true;
  if (inputs.enforce) showError(failure);
  else warn(`${failure} (not enforced)`);
  return !inputs.enforce;
}

/** Returns why the step fails; null if it passes. */
async function runJob(job: Job, signal: AbortSignal): Promise<string | null> {
  const check = new StepCheck(job);
  const work = perform(job, check, signal).catch((error: unknown) => outcomeOf(signal.aborted ? signal.reason : error));
  // The check is concluded while the work cleans up, since the runner may not wait for both.
  const stopped = new Promise<StepOutcome>((resolve) => {
    signal.addEventListener('abort', () => resolve(outcomeOf(signal.reason)));
  });
  let outcome = await Promise.race([work, stopped]);
  let report: StepReport;
  try {
    report = reportOf(outcome, job);
  } catch (error) {
    outcome = outcomeOf(error);
    report = reportOf(outcome, job);
  }
  await publishToRunner(report);
  // GitHub shows a job's result on the head commit, where a pass counts for every pull request that has it.
  const heldBack = report.verdict === 'keep' ? await check.whyHeldBack() : null;
  const published = publishToGitHub(job, check, outcome, report, heldBack);
  await Promise.all([published, Promise.race([work, sleep(CLEAN_UP_MS)])]);
  return report.verdict === null || report.verdict === 'keep' ? heldBack : report.title;
}

async function perform(job: Job, check: StepCheck, signal: AbortSignal): Promise<StepOutcome> {
  const { inputs, trigger } = job;
  if (inputs.problems.length > 0) throw new UserError(inputs.problems.join('\n'));
  if (trigger.kind === 'refused') throw new UserError(trigger.reason);
  if (trigger.kind === 'closed') return leaveClosed(job, trigger.headSha);
  return trigger.kind === 'nothing' ? trigger : WORK_OF_MODE[inputs.mode]({ job, change: trigger, check, signal });
}

function outcomeOf(error: unknown): StepOutcome {
  if (error instanceof Interrupted) return { kind: 'cancelled' };
  if (error instanceof UserError) return { kind: 'problem', message: error.message };
  if (isRefusal(error)) {
    const rights = '"actions: read", "contents: read" and "pull-requests: read"';
    return { kind: 'problem', message: `GitHub refused a request (${messageOf(error)}). The job needs ${rights}.` };
  }
  if (error instanceof Error) debug(printable(`${error.stack}`));
  const message = `simgate could not finish: ${messageOf(error)}\nA re-run with debug logging shows where.`;
  return { kind: 'problem', message };
}

const stop = new AbortController();
interruptSignal().addEventListener('abort', () => stop.abort(new Interrupted()));
// A crash outside the work's own promises must conclude the check too.
process.on('uncaughtException', (error) => stop.abort(error));

// Should the process end in any other way, the step must not pass.
process.exitCode = 1;
void loadStringWidth()
  .then(() => runStep(stop.signal))
  .then((passes) => {
    // The toolkit's clients can leave sockets open, which would keep the step alive for minutes.
    process.stdout.write('', () => process.exit(passes ? 0 : 1));
  });
