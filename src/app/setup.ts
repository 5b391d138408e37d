import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import { Octokit } from 'octokit';
import PQueue from 'p-queue';
import { Transport, clientOptions, statusOf } from '../github/client.js';
import { Interrupted, UserError, codeOf, messageOf } from '../shared/errors.js';
import { listen } from './server.js';
import { GITHUB_COM_API, parseWebUrl } from './settings.js';
import {
  askPage,
  donePage,
  expiredPage,
  registerPage,
  retryPage,
  unsavedPage,
  wrongAddressPage,
} from './setup-pages.js';

interface SetupOptions {
  /** Where GitHub will reach the App. Null: the page asks. */
  publicUrl: string | null;
  /** Empty for the user's own account. */
  org: string;
  name: string;
  file: string;
  port: number;
  apiUrl: string;
  /** Given the address of the page to open. */
  onReady: (url: string) => void;
  /** Given the credentials, if the set-up is stopped before they could be saved. */
  onUnsaved: (settings: string) => void;
  /** Given advice on an App that GitHub may have, and whose key is not saved. */
  onLeftOver: (advice: string) => void;
  signal: AbortSignal;
}

const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'cache-control': 'no-store',
  connection: 'close',
};

/** Registers the App by GitHub's manifest flow and writes its credentials. Returns where to install it. */
export async function setUp(options: SetupOptions): Promise<string> {
  try {
    requireWritable(options.file);
  } catch (error) {
    throw new UserError(`${messageOf(error)} Or name another file with --out.`);
  }
  const server = http.createServer();
  try {
    const origin = `http://127.0.0.1:${await listen(server, '127.0.0.1', options.port, 'Give another --port.')}`;
    return await runFlow(server, origin, options);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** The command that starts the App, as it can be pasted into this system's shell. */
export function startCommand(file: string): string {
  const quoted = process.platform === 'win32' ? `"${file}"` : `'${file.replaceAll("'", `'\\''`)}'`;
  return `simgate app --credentials ${/^[\w./-]+$/.test(file) ? file : quoted}`;
}

/** The file's text, and where to install the App. */
interface AppCredentials {
  settings: string;
  installUrl: string;
}

const WHERE_APPS_ARE = 'on GitHub, under Settings, Developer settings, GitHub Apps';

function runFlow(server: http.Server, origin: string, options: SetupOptions): Promise<string> {
  const { file } = options;
  // Other pages in the browser can reach this port too, but do not know this.
  const state = randomBytes(16).toString('hex');
  // Each code is of one App. GitHub gives its credentials once, so they are held until they are in the file.
  const apps = new Map<string, AppCredentials | null>();
  let installUrl: string | null = null;
  let hasLedToGitHub = false;

  function leftOver(): string | null {
    if (installUrl === null) {
      const fix = `If you created the App, delete it ${WHERE_APPS_ARE}. Then run the set-up again.`;
      return hasLedToGitHub ? `The set-up did not finish, and no key was saved. ${fix}` : null;
    }
    const kept = installUrl.split('/').at(-3);
    const fix = `The file holds only the key of ${kept}, so delete any other ${WHERE_APPS_ARE}.`;
    return apps.size > 1 ? `You registered more than once. ${fix}` : null;
  }

  async function finish(code: string, here: string, start: string): Promise<[number, string]> {
    hasLedToGitHub = true;
    let credentials = apps.get(code) ?? null;
    apps.set(code, credentials);
    try {
      if (installUrl === null) {
        if (!credentials) requireWritable(file);
        credentials ??= await register(code, options.apiUrl);
        apps.set(code, credentials);
        writePrivateFile(file, credentials.settings);
        installUrl = credentials.installUrl;
      }
      return [200, donePage(file, startCommand(file), installUrl, leftOver())];
    } catch (error) {
      if (credentials) return [500, unsavedPage(messageOf(error), credentials.settings, here)];
      if (statusOf(error) === 404) return [502, expiredPage(start)];
      const cause = error instanceof UserError ? error.message : `GitHub gave no credentials (${messageOf(error)}).`;
      return [502, retryPage(cause, here, start)];
    }
  }

  /** The last words, in the terminal. */
  function tellWhatIsLeft(): void {
    const unsaved = installUrl === null ? [...apps.values()].findLast((it) => it !== null) : null;
    const advice = leftOver();
    if (unsaved) options.onUnsaved(unsaved.settings);
    else if (advice) options.onLeftOver(advice);
  }

  return new Promise<string>((resolve, reject) => {
    // One at a time, or a reload would spend the code that the first request is still waiting on.
    const callbacks = new PQueue({ concurrency: 1 });
    options.signal.addEventListener('abort', () => {
      void callbacks.onIdle().then(() => {
        if (installUrl !== null) return resolve(installUrl);
        reject(new Interrupted());
      });
    });
    let start = `/?state=${state}`;
    server.on('request', ({ url = '' }: http.IncomingMessage, response: http.ServerResponse) => {
      const send = (status: number, html: string): void => void response.writeHead(status, HEADERS).end(html);
      const query = new URLSearchParams(url.slice(url.indexOf('?')));
      const code = query.get('code');
      if (query.get('state') !== state) return send(403, wrongAddressPage());
      if (code === null) {
        start = `/?${query.toString()}`;
        const typed = query.get('url') ?? '';
        const publicUrl = options.publicUrl ?? parseWebUrl(typed.trim());
        const org = (query.get('org') ?? options.org).trim();
        if (publicUrl === null) return send(200, askPage(state, org, typed));
        hasLedToGitHub = true;
        return send(200, registerPage(options.name, publicUrl, `${origin}/callback`, formAddress(options, org, state)));
      }
      const closed = new Promise((done) => response.once('close', done));
      void callbacks.add(async () => {
        send(...(await finish(code, `/callback?${query.toString()}`, start)));
        await closed;
        if (installUrl !== null && callbacks.size === 0) resolve(installUrl);
      });
    });
    options.onReady(`${origin}${start}`);
  }).finally(tellWhatIsLeft);
}

/** Where on GitHub the manifest is posted. */
function formAddress({ apiUrl }: SetupOptions, org: string, state: string): string {
  const serverUrl = apiUrl.replace(/\/api\/v3$/, '').replace('://api.', '://');
  const account = org === '' ? '' : `/organizations/${encodeURIComponent(org)}`;
  return `${serverUrl}${account}/settings/apps/new?state=${state}`;
}

async function register(code: string, apiUrl: string): Promise<AppCredentials> {
  const octokit = new Octokit(clientOptions(apiUrl, new Transport()));
  const { data } = await octokit.rest.apps.createFromManifest({ code });
  // One line for each, in single quotes, reads the same in Node, systemd and a shell.
  const lines = [
    `APP_ID=${data.id}`,
    `WEBHOOK_SECRET='${data.webhook_secret ?? ''}'`,
    `PRIVATE_KEY='${data.pem.trim().replace(/\r?\n/g, '\\n')}'`,
    ...(apiUrl === GITHUB_COM_API ? [] : [`GITHUB_API_URL='${apiUrl}'`]),
  ];
  return { settings: `${lines.join('\n')}\n`, installUrl: `${data.html_url}/installations/new` };
}

/** Tries as many bytes as the credentials take, which also finds a full disk. */
function requireWritable(file: string): void {
  writePrivateFile(file, ' '.repeat(4096));
  fs.rmSync(file);
}

/** Never over another file, and never half. */
function writePrivateFile(file: string, text: string): void {
  let created = false;
  try {
    fs.writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
    created = true;
    // Windows ignores the mode.
    if (process.platform === 'win32') {
      execFileSync('icacls', [file, '/inheritance:r', '/grant:r', `${os.userInfo().username}:F`], { stdio: 'ignore' });
    }
    fs.writeFileSync(file, text, { flush: true });
  } catch (error) {
    if (created) fs.rmSync(file, { force: true });
    throw new UserError(
      codeOf(error) === 'EEXIST'
        ? `${file} is there already. Move it away.`
        : `${file} cannot be written (${messageOf(error)}). Check its folder and the disk.`,
    );
  }
}
