import { App, Octokit } from 'octokit';
import { Transport, clientOptions, statusOf, type GitHubClient } from '../github/client.js';
import { entryOf } from '../shared/maps.js';
import { log } from './log.js';
import { GITHUB_COM_API, type AppSettings } from './settings.js';

/** GitHub allows 80. GitHub Enterprise Server sets no limit unless its administrator does, and then says so. */
const GITHUB_COM_WRITES_PER_MINUTE = 60;

interface Session {
  octokit: GitHubClient;
  /** Whether a read failed for a transient reason, even one that its caller then took for "unknown". */
  missedRead: () => boolean;
}

/** Whether the same request might succeed later. */
export function isTransient(error: unknown): boolean {
  return statusOf(error) >= 500 || statusOf(error) === 401;
}

/** Octokit's own warnings must be JSON lines too. */
function optionsOf(apiUrl: string, transport: Transport): ConstructorParameters<typeof Octokit>[0] {
  const warn = (message: string): void => log('warn', message);
  const logger = { debug: () => undefined, info: () => undefined, warn, error: warn };
  const options = clientOptions(apiUrl, transport);
  return { ...options, log: logger, request: { ...options.request, log: logger } };
}

/** The App's clients: its own, and one for each piece of work in an installation. */
export class AppClients {
  /** Signs with the App's key. */
  readonly app: Octokit;
  readonly #installations = new Map<number, { transport: Transport; tokenRefused: boolean }>();

  constructor(private readonly settings: Pick<AppSettings, 'appId' | 'privateKey' | 'apiUrl'>) {
    const { appId, privateKey, apiUrl } = settings;
    const Client = Octokit.defaults({ ...optionsOf(apiUrl, this.#newTransport()) });
    this.app = new App({ appId, privateKey, Octokit: Client }).octokit;
  }

  pausedSeconds(installationId: number): number {
    return this.#installations.get(installationId)?.transport.pausedSeconds ?? 0;
  }

  async open(id: number): Promise<Session> {
    const known = entryOf(this.#installations, id, () => ({ transport: this.#newTransport(), tokenRefused: false }));
    const request = { type: 'installation', installationId: id, refresh: known.tokenRefused };
    const { token } = (await this.app.auth(request)) as { token: string };
    known.tokenRefused = false;

    const octokit = new Octokit({ ...optionsOf(this.settings.apiUrl, known.transport), auth: token });
    let missedRead = false;
    octokit.hook.error('request', (error, { method }) => {
      known.tokenRefused ||= statusOf(error) === 401;
      missedRead ||= method === 'GET' && isTransient(error);
      throw error;
    });
    // The two packages describe the same client, but only `octokit` types an id as possibly a bigint.
    return { octokit: octokit as unknown as GitHubClient, missedRead: () => missedRead };
  }

  #newTransport(): Transport {
    return new Transport(
      this.settings.apiUrl === GITHUB_COM_API ? { writesPerMinute: GITHUB_COM_WRITES_PER_MINUTE } : {},
    );
  }
}
