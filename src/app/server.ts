import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { verify } from '@octokit/webhooks-methods';
import { UserError, messageOf } from '../shared/errors.js';
import { AppClients } from './clients.js';
import { jobOf } from './deliveries.js';
import { log } from './log.js';
import { JobQueue, fieldsOf } from './queue.js';
import { recoverUntil } from './recovery.js';
import type { AppSettings } from './settings.js';
import { updateCheck } from './update-check.js';

export const WEBHOOK_PATH = '/api/github/webhooks';

/** GitHub sends nothing larger. */
const MOST_BODY_BYTES = 25 * 2 ** 20;
/** A body is held before its signature can be checked, so strangers must not be able to fill the memory. */
const MOST_HELD_BYTES = 2 * MOST_BODY_BYTES;
/** GitHub itself gives up after 10 seconds, and GitHub Enterprise Server after 30. */
const REQUEST_TIMEOUT_MS = 30_000;
const LIMITS = { concurrency: 8, capacity: 5000 };
const REMEMBERED_PRESSES = 1000;
/** Under the 30 seconds that most supervisors allow. */
const DRAIN_SECONDS = 25;

type Answer = [status: number, body: Record<string, string | number>];

const TOO_LARGE: Answer = [413, { error: `The body is larger than ${MOST_BODY_BYTES / 2 ** 20} MiB.` }];
const BUSY: Answer = [503, { error: 'Too much work is waiting. The delivery will be asked for again.' }];
const UNSIGNED: Answer = [401, { error: 'The signature does not match WEBHOOK_SECRET.' }];
const IGNORED: Answer = [202, { status: 'ignored' }];

/** Runs the App until `stop`, then finishes the work that it has taken. */
export async function serve(settings: AppSettings, stop: AbortSignal): Promise<void> {
  const clients = new AppClients(settings);
  const queue = new JobQueue((job) => updateCheck(clients, settings, job), LIMITS);
  const server = createServer(settings, queue, stop);
  const port = await listen(server, settings.host, settings.port, 'Set another HOST or PORT.');
  log('info', 'listening', { host: settings.host, port, config: settings.configPath, check: settings.checkName });
  void recoverUntil(stop, clients, queue, settings);

  if (!stop.aborted) await once(stop, 'abort');
  log('info', 'draining', queue.load);
  server.close();
  await Promise.race([queue.drain(), sleep(DRAIN_SECONDS * 1000, undefined, { ref: false })]);
  server.closeAllConnections();
  log('info', 'stopped', queue.load);
}

function createServer(settings: AppSettings, queue: JobQueue, stop: AbortSignal): http.Server {
  const presses = new Set<string>();
  let held = 0;

  /** Must not wait for anything. */
  function take(id: string, event: string, payload: unknown): Answer {
    const job = jobOf(event, payload, settings);
    if (!job || (job.presses && presses.has(id))) return IGNORED;
    if (stop.aborted || !queue.add({ ...job, delivered: true })) return BUSY;
    if (job.presses && id) presses.add(id);
    for (const oldest of presses) if (presses.size > REMEMBERED_PRESSES) presses.delete(oldest);
    log('info', 'delivery queued', { delivery: id, event, ...fieldsOf(job) });
    return [202, { status: 'queued' }];
  }

  async function receive(request: http.IncomingMessage): Promise<Answer> {
    const header = (name: string): string => String(request.headers[name] ?? '');
    if (Number(header('content-length')) > MOST_BODY_BYTES) return TOO_LARGE;
    const signature = header('x-hub-signature-256').toLowerCase();
    if (!signature) return UNSIGNED;

    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        size += chunk.length;
        held += chunk.length;
        if (size > MOST_BODY_BYTES) return TOO_LARGE;
        if (held > MOST_HELD_BYTES) return BUSY;
        chunks.push(chunk);
      }
    } finally {
      held -= size;
    }
    const body = Buffer.concat(chunks).toString();
    if (body === '' || !(await verify(settings.webhookSecret, body, signature))) return UNSIGNED;

    let payload: unknown;
    try {
      payload = JSON.parse(body);
    } catch {
      return [400, { error: 'The body is not JSON.' }];
    }
    return take(header('x-github-delivery'), header('x-github-event'), payload);
  }

  async function answer(request: http.IncomingMessage): Promise<Answer> {
    const route = `${request.method} ${request.url?.split('?')[0]}`;
    if (route === 'GET /healthz' || route === 'HEAD /healthz') return [200, { status: 'ok', ...queue.load }];
    if (route !== `POST ${WEBHOOK_PATH}`)
      return [404, { error: `Only POST ${WEBHOOK_PATH} and GET /healthz are served.` }];
    const [status, body] = await receive(request).catch((error): Answer => [500, { error: messageOf(error) }]);
    if (status >= 400) log('warn', 'delivery refused', { status, ...body });
    return [status, body];
  }

  return http.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    void answer(request).then(([status, body]) => {
      // The rest of a refused body is thrown away as it comes: closing at once would lose the answer.
      request.resume();
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    });
  });
}

/** Returns the port, which the system chooses if it is given as 0. */
export function listen(server: http.Server, host: string, port: number, fix: string): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', (error) =>
      reject(new UserError(`Cannot listen on ${host}:${port} (${error.message}). ${fix}`)),
    );
    server.listen(port, host, () => resolve((server.address() as AddressInfo).port));
  });
}
