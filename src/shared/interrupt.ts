/** The work was stopped from outside, and has been cleaned up. */
export class Interrupted extends Error {
  override name = 'Interrupted';

  constructor() {
    super('Interrupted.');
  }
}

export function stopIfInterrupted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new Interrupted();
}

/** Turns Ctrl-C, Ctrl-Break and their kin into a signal, so that the work can end its commands and remove its checkouts first. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const) process.on(name, () => controller.abort());
  return controller.signal;
}
