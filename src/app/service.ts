import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { AppClients } from './clients.js';
import { jobOf } from './deliveries.js';
import { log } from './log.js';
import { JobQueue, fieldsOf } from './queue.js';
import { recoverUntil } from './recovery.js';
import { createServer, listen, type Delivery } from './server.js';
import type { Settings } from './settings.js';
import { updateCheck } from './update-check.js';

const LIMITS = { concurrency: 8, capacity: 5000 };
const REMEMBERED_PRESSES = 1000;
/** Under the 30 seconds that most supervisors allow. */
const DRAIN_SECONDS = 25;

/** Runs the App until `stop`, then finishes the work that it has taken. */
export async function serve(settings: Settings, stop: AbortSignal): Promise<void> {
  const clients = new AppClients(settings);
  const queue = new JobQueue((job) => updateCheck(clients, settings, job), LIMITS);
  const presses = new Set<string>();

  function take({ id, event, payload }: Delivery): 'queued' | 'ignored' | 'full' {
    const job = jobOf(event, payload, settings);
    if (!job || (job.presses && presses.has(id))) return 'ignored';
    if (stop.aborted || !queue.add(job)) return 'full';
    if (job.presses && id) presses.add(id);
    for (const oldest of presses) if (presses.size > REMEMBERED_PRESSES) presses.delete(oldest);
    log('info', 'delivery queued', { delivery: id, event, ...fieldsOf(job) });
    return 'queued';
  }

  const server = createServer({ secret: settings.webhookSecret, take, health: () => queue.load });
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
