import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import { Octokit } from 'octokit';
import { Transport, clientOptions } from '../github/client.js';
import { UserError, codeOf, messageOf } from '../shared/errors.js';
import { Interrupted } from '../shared/interrupt.js';
import { listen } from './server.js';
import { GITHUB_COM_API, parseWebUrl } from './settings.js';
import { askPage, donePage, manifestOf, problemPage, registerPage } from './setup-pages.js';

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
  // GitHub hands the credentials out once, so the file must be known to work before anything is registered.
  createPrivateFile(options.file);
  const server = http.createServer();
  try {
    const origin = `http://127.0.0.1:${await listen(server, '127.0.0.1', options.port, 'Give another --port.')}`;
    return await runFlow(server, origin, options);
  } finally {
    server.close();
    server.closeAllConnections();
    if (fs.statSync(options.file).size === 0) fs.rmSync(options.file);
  }
}

function runFlow(server: http.Server, origin: string, options: SetupOptions): Promise<string> {
  // Other pages in the browser can reach this port too, but do not know this.
  const state = randomBytes(16).toString('hex');
  return new Promise((resolve, reject) => {
    options.signal.addEventListener('abort', () => reject(new Interrupted()));
    server.on('request', ({ url = '' }: http.IncomingMessage, response: http.ServerResponse) => {
      const send = (status: number, html: string, sent?: () => void): void =>
        void response.writeHead(status, HEADERS).end(html, sent);
      const query = new URLSearchParams(url.split('?')[1]);
      const code = query.get('code');
      if (query.get('state') !== state)
        return send(403, problemPage('Open the whole address that the terminal shows.'));
      if (code === null) return send(200, formPage(query, origin, state, options));
      register(code, options).then(
        (installUrl) => {
          response.once('close', () => resolve(installUrl));
          send(200, donePage(options.file, installUrl));
          if (response.destroyed) resolve(installUrl);
        },
        (error) =>
          send(502, problemPage(`GitHub gave no credentials (${messageOf(error)}). Reload this page to try again.`)),
      );
    });
    options.onReady(`${origin}/?state=${state}`);
  });
}

function formPage(query: URLSearchParams, origin: string, state: string, options: SetupOptions): string {
  const publicUrl = options.publicUrl ?? parseWebUrl(query.get('url') ?? '');
  const org = (query.get('org') ?? options.org).trim();
  if (publicUrl === null) return askPage(state, org);
  const serverUrl = options.apiUrl.replace(/\/api\/v3$/, '').replace('://api.', '://');
  const account = org === '' ? '' : `/organizations/${encodeURIComponent(org)}`;
  const manifest = manifestOf(options.name, publicUrl, `${origin}/callback`);
  return registerPage(manifest, `${serverUrl}${account}/settings/apps/new?state=${state}`);
}

async function register(code: string, { apiUrl, file }: SetupOptions): Promise<string> {
  const octokit = new Octokit(clientOptions(apiUrl, new Transport()));
  const { data } = await octokit.rest.apps.createFromManifest({ code });
  // One line for each, in single quotes, reads the same in Node, systemd and a shell.
  const lines = [
    `APP_ID=${data.id}`,
    `WEBHOOK_SECRET='${data.webhook_secret ?? ''}'`,
    `PRIVATE_KEY='${data.pem.trim().replace(/\r?\n/g, '\\n')}'`,
    ...(apiUrl === GITHUB_COM_API ? [] : [`GITHUB_API_URL='${apiUrl}'`]),
  ];
  fs.writeFileSync(file, `${lines.join('\n')}\n`, { mode: 0o600 });
  return `${data.html_url}/installations/new`;
}

function createPrivateFile(file: string): void {
  try {
    fs.writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
    // Windows ignores the mode.
    if (process.platform === 'win32') {
      execFileSync('icacls', [file, '/inheritance:r', '/grant:r', `${os.userInfo().username}:F`], { stdio: 'ignore' });
    }
  } catch (error) {
    const cause = codeOf(error) === 'EEXIST' ? 'is there already' : `cannot be written (${messageOf(error)})`;
    throw new UserError(`${file} ${cause}. Name another file with --out.`);
  }
}
