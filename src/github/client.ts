import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import PQueue from 'p-queue';
import pRetry from 'p-retry';
import { messageOf } from '../shared/errors.js';

/** What the Action's client and the App's have in common. */
export type GitHubClient = Pick<ReturnType<typeof getOctokit>, 'rest' | 'paginate' | 'request' | 'graphql'>;

/** One repository on GitHub, and a client with rights in it. */
export interface GitHubRepo {
  octokit: GitHubClient;
  owner: string;
  repo: string;
}

const REQUEST_TIMEOUT_MS = 60_000;
const RETRIES = { retries: 3, minTimeout: 200, randomize: true };

interface TransportOptions {
  /** A rate limit that lasts longer is not waited out: requests fail until it lifts. */
  longestWaitSeconds?: number;
  writesPerMinute?: number;
  fetch?: typeof fetch;
}

/** GitHub refused the request for now, so nothing was done and even a write can be sent again. */
class RateLimited extends Error {}

/**
 * The requests of one token. Octokit's own plugins would repeat a write that landed, and take a reply that breaks off
 * for an empty one; here only reads are repeated, and a rate limit holds back every request.
 */
export class Transport {
  #pausedUntil = 0;
  readonly #writes: PQueue;

  constructor(private readonly options: TransportOptions = {}) {
    const { writesPerMinute } = options;
    this.#writes = new PQueue(writesPerMinute ? { intervalCap: writesPerMinute, interval: 60_000 } : {});
  }

  get pausedSeconds(): number {
    return Math.max(0, this.#pausedUntil - Date.now()) / 1000;
  }

  /** Rejects whenever a later try might go better, which Octokit reports as the status 500. */
  readonly fetch = (url: string, init: RequestInit): Promise<Response> => {
    const repeatable = init.method === 'GET' || url.endsWith('/access_tokens');
    const send = (): Promise<Response> => this.#send(url, init);
    return pRetry(() => (repeatable ? send() : this.#writes.add(send)), {
      ...RETRIES,
      shouldRetry: ({ error }) => (repeatable || error instanceof RateLimited) && !this.#pausedForLong(),
    });
  };

  #pausedForLong(): boolean {
    return this.pausedSeconds > (this.options.longestWaitSeconds ?? 10);
  }

  async #send(url: string, init: RequestInit): Promise<Response> {
    if (this.#pausedForLong()) throw new RateLimited('GitHub has set a rate limit');
    if (this.pausedSeconds > 0) await sleep(this.pausedSeconds * 1000);

    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error('it did not answer in time')), REQUEST_TIMEOUT_MS);
    const { response, body } = await (this.options.fetch ?? fetch)(url, { ...init, signal: timeout.signal })
      .then(async (response) => ({ response, body: Buffer.from(await response.arrayBuffer()) }))
      .catch((error: Error) => {
        // fetch fails with a TypeError, which p-retry would take for a bug.
        throw new Error(`GitHub could not be reached: ${messageOf(error.cause ?? error)}`);
      })
      .finally(() => clearTimeout(timer));
    const { status, headers } = response;
    const pause = pauseOf(response, body);
    if (pause !== null) {
      this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pause);
      throw new RateLimited('GitHub has set a rate limit');
    }
    if (status >= 500) throw new Error(`GitHub answered ${status}`);
    const whole = new Response(body.length > 0 ? body : null, { status, headers: [...headers] });
    // Octokit's pagination reads the URL, which the constructor cannot set.
    return Object.defineProperty(whole, 'url', { value: response.url });
  }
}

/** How many milliseconds a rate limit asks for; null if this is none. Other 403s mean missing rights. */
function pauseOf({ status, headers }: Response, body: Buffer): number | null {
  if (status !== 403 && status !== 429) return null;
  const seconds = (header: string): number => parseFloat(headers.get(header) ?? '');
  if (seconds('retry-after') >= 0) return seconds('retry-after') * 1000;
  if (seconds('x-ratelimit-remaining') === 0 && seconds('x-ratelimit-reset') > 0) {
    return Math.max(1000, seconds('x-ratelimit-reset') * 1000 - Date.now());
  }
  // GitHub's advice for a limit that does not say when it lifts.
  if (/rate limit/i.test(body.toString())) return 60_000;
  return status === 429 ? 1000 : null;
}

/** Options for any Octokit, so that the transport alone repeats and waits. */
export function clientOptions(
  apiUrl: string,
  transport: Transport,
): Parameters<typeof getOctokit>[1] & { request: object } {
  return {
    baseUrl: apiUrl,
    userAgent: 'simgate',
    retry: { enabled: false },
    throttle: { enabled: false, onRateLimit: () => false, onSecondaryRateLimit: () => false },
    request: { fetch: transport.fetch },
  };
}

/** Repeats a write that must not land twice. With `again` it must first look whether it landed. */
export function writeOnce<T>(write: (again: boolean) => Promise<T>): Promise<T> {
  return pRetry((attempt) => write(attempt > 1), { ...RETRIES, shouldRetry: ({ error }) => isLostWrite(error) });
}

/** A write that may or may not have landed. A read that fails has been repeated by the transport already. */
export function isLostWrite(error: unknown): boolean {
  return statusOf(error) >= 500 && (error as { request?: { method?: string } }).request?.method !== 'GET';
}

/** The HTTP status of a failed request; 0 for any other error. */
export function statusOf(error: unknown): number {
  return Number((error as { status?: unknown } | null)?.status) || 0;
}

/** Whether the token lacks the right. A private repository hides behind 404. */
export function isRefusal(error: unknown): boolean {
  return [401, 403, 404].includes(statusOf(error));
}

/** Null for a 404. */
export function unlessMissing<T>(request: Promise<T>): Promise<T | null> {
  return request.catch((error: unknown) => {
    if (statusOf(error) === 404) return null;
    throw error;
  });
}
