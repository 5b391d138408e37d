import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Pull } from '../github/pulls.js';
import type { WorkflowRun } from '../github/runs.js';
import type { LogFields } from './log.js';

export interface InstalledRepo {
  installation: number;
  owner: string;
  repo: string;
  defaultBranch: string;
}

export const BUTTON_IDS = ['replay', 'accept-rules', 'accept', 'revert'] as const;

export interface Press {
  button: (typeof BUTTON_IDS)[number];
  sender: string;
  /** The check's external id when it was pressed. */
  externalId: string | null;
}

/**
 * "Look at this commit." What is there is read afresh from GitHub, which is why duplicate and out-of-order deliveries
 * are harmless. But reads can lag behind a delivery, so its pull request and run stand in until GitHub shows them.
 */
export interface CommitJob extends InstalledRepo {
  sha: string;
  pull?: Pull;
  /** Runs that have ended. */
  ended?: WorkflowRun[];
  mergeGroup?: { ref: string; baseSha: string | null };
  /** Nothing happened but that other checks changed, which matters only to a config with `check` facts. */
  onlyChecks?: boolean;
  /** When to look at the whole commit again, even so. */
  lookAt?: number;
  /** Whether a delivery has come since the last look. */
  delivered?: boolean;
  presses?: Press[];
  /** How many times in a row GitHub has failed it. */
  failures?: number;
}

const MOST_KEPT = 20;

function keyOf({ owner, repo, sha }: CommitJob): string {
  return `${owner}/${repo}@${sha}`.toLowerCase();
}

export function fieldsOf({ owner, repo, sha }: CommitJob): LogFields {
  return { repository: `${owner}/${repo}`, sha };
}

/** One job that does the work of two for the same commit. */
function combine(older: CommitJob, newer: CommitJob): CommitJob {
  return {
    ...older,
    ...newer,
    onlyChecks: older.onlyChecks && newer.onlyChecks,
    delivered: older.delivered || newer.delivered,
    ended: [...(older.ended ?? []), ...(newer.ended ?? [])].slice(-MOST_KEPT),
    presses: [...(older.presses ?? []), ...(newer.presses ?? [])].slice(-MOST_KEPT),
  };
}

/** What is left of a job that must come back. */
export interface LaterJob {
  job: CommitJob;
  seconds: number;
}

interface QueueLimits {
  /** Commits that are worked on at once. */
  concurrency: number;
  /** Commits that may wait. */
  capacity: number;
}

/** Runs one job at a time for each commit. Jobs that wait for the same commit become one. */
export class JobQueue {
  readonly #waiting = new Map<string, { job: CommitJob; timer?: NodeJS.Timeout }>();
  readonly #running = new Set<string>();
  readonly #workers: PQueue;

  /** `work` must not reject. */
  constructor(
    private readonly work: (job: CommitJob) => Promise<LaterJob | null>,
    private readonly limits: QueueLimits,
  ) {
    this.#workers = new PQueue({ concurrency: limits.concurrency });
  }

  /** The commits that are being worked on or wait for a worker, and those that are put off until later. */
  get load(): { busy: number; later: number } {
    const later = [...this.#waiting.values()].filter(({ timer }) => timer).length;
    return { busy: this.#workers.size + this.#workers.pending, later };
  }

  /** False if the queue is full. */
  add(job: CommitJob): boolean {
    const key = keyOf(job);
    const earlier = this.#waiting.get(key);
    if (!earlier && this.#waiting.size >= this.limits.capacity) return false;
    clearTimeout(earlier?.timer);
    this.#waiting.set(key, { job: earlier ? combine(earlier.job, job) : job });
    if (!this.#running.has(key) && (!earlier || earlier.timer)) this.#start(key);
    return true;
  }

  /** Waits for the jobs that are due. Those that are put off are found again at the next start. */
  drain(): Promise<void> {
    return this.#workers.onIdle();
  }

  #start(key: string): void {
    void this.#workers.add(async () => {
      // The delivery that brought the job is answered first, and so is any other that has arrived.
      await nextTurn();
      const due = this.#waiting.get(key);
      if (!due) return;
      this.#waiting.delete(key);
      this.#running.add(key);
      const later = await this.work(due.job);
      this.#running.delete(key);
      const arrived = this.#waiting.get(key);
      if (arrived) {
        if (later) arrived.job = combine(later.job, arrived.job);
        this.#start(key);
      } else if (later) {
        const wake = (): void => {
          this.#waiting.set(key, { job: later.job });
          this.#start(key);
        };
        this.#waiting.set(key, { job: later.job, timer: setTimeout(wake, later.seconds * 1000).unref() });
      }
    });
  }
}
