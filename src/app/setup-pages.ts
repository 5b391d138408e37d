import { escapeHtml } from '../report/escape.js';
import { EVENTS } from './deliveries.js';
import { WEBHOOK_PATH } from './server.js';
import { WEB_URL } from './settings.js';

/** Every right that the App asks for, and what it does with it. */
const PERMISSIONS = {
  checks: ['write', 'post the check, and read the checks that are facts'],
  actions: ['write', 'read evidence, and re-run a workflow for "Replay again"'],
  contents: ['write', 'read simgate.yml, make the branch of a revert, and keep the history'],
  pull_requests: ['write', 'read reviews and labels, and open a revert pull request'],
  statuses: ['read', 'read the commit statuses that are facts'],
  merge_queues: ['read', 'hear of merge groups'],
  metadata: ['read', 'see who has write access'],
} as const;

/** `publicUrl` is where GitHub reaches the App, with or without the webhook's path. */
function manifestOf(name: string, publicUrl: string, redirectUrl: string) {
  const url = publicUrl.endsWith(WEBHOOK_PATH) ? publicUrl.slice(0, -WEBHOOK_PATH.length) : publicUrl;
  return {
    name,
    url,
    description: 'Judges the replays of a robot simulation: keep, revert or blocked.',
    public: false,
    hook_attributes: { url: `${url}${WEBHOOK_PATH}` },
    redirect_url: redirectUrl,
    default_permissions: Object.fromEntries(Object.entries(PERMISSIONS).map(([right, [level]]) => [right, level])),
    default_events: EVENTS,
  };
}

const STYLE = `:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem } h1 { line-height: 1.2 } p { overflow-wrap: anywhere }
ul { padding-left: 1.2rem } li { margin: 0.3rem 0 }
label, input, textarea { display: block; width: 100%; box-sizing: border-box }
input, textarea { margin: 0.3rem 0 1rem; padding: 0.4rem } input { font: inherit }
button, .button { display: inline-block; padding: 0.5rem 1rem; border: 0; border-radius: 6px; font: inherit;
  background: #1f7a3a; color: white; text-decoration: none; cursor: pointer }`;

function page(title: string, body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>${body}</html>`;
}

/** `refused` is an address that was typed and will not do. */
export function askPage(state: string, org: string, refused: string): string {
  const problem = refused && `<p role="alert"><b>That will not do. Give ${escapeHtml(WEB_URL)}.</b></p>`;
  return page(
    'Set up the simgate App',
    `${problem}<form><input type="hidden" name="state" value="${state}">
<label>The address at which GitHub will reach your server
<input name="url" type="url" value="${escapeHtml(refused)}" required placeholder="https://simgate.example.org"></label>
<label>The organisation that owns the repositories (empty for your own account)
<input name="org" value="${escapeHtml(org)}"></label><button>Continue</button></form>`,
  );
}

export function registerPage(name: string, publicUrl: string, redirectUrl: string, action: string): string {
  const manifest = manifestOf(name, publicUrl, redirectUrl);
  const rights = Object.entries(PERMISSIONS).map(
    ([right, [level, use]]) => `<li><b>${right.replace('_', ' ')}: ${level}</b>, to ${escapeHtml(use)}`,
  );
  return page(
    'Register the simgate App',
    `<p>GitHub will send events to <code>${escapeHtml(manifest.hook_attributes.url)}</code>.
The App asks for these rights, in the repositories where you install it:</p><ul>${rights.join('')}</ul>
<form method="post" action="${escapeHtml(action)}">
<input type="hidden" name="manifest" value="${escapeHtml(JSON.stringify(manifest))}">
<p><button>Register on GitHub</button></form>`,
  );
}

/** `leftOver` tells of Apps that earlier tries made. */
export function donePage(file: string, command: string, installUrl: string, leftOver: string | null): string {
  return page(
    'The App is registered',
    `<p>Its credentials are in <code>${escapeHtml(file)}</code>. Keep that file out of git.</p>
<p>Start the App with <code>${escapeHtml(command)}</code>,
then <a href="${escapeHtml(installUrl)}">install it on your repositories</a>.</p>
${leftOver ? `<p>${escapeHtml(leftOver)}</p>` : ''}`,
  );
}

export function wrongAddressPage(): string {
  return page('This address is not whole', '<p>Open the whole address that the terminal shows.</p>');
}

export function expiredPage(start: string): string {
  return page(
    'The code has expired',
    `<p>GitHub's code works once, and for an hour. No credentials were saved.</p>
<p>GitHub may have made the App all the same. Delete it under <b>Settings, Developer settings, GitHub Apps</b>,
or give the new one another name.</p><p><a class="button" href="${escapeHtml(start)}">Begin again</a></p>`,
  );
}

export function retryPage(cause: string, here: string, start: string): string {
  return page(
    'That did not work',
    `<p>${escapeHtml(cause)}</p><p>GitHub's code works for an hour.</p>
<p><a class="button" href="${escapeHtml(here)}">Try again</a> or <a href="${escapeHtml(start)}">begin again</a></p>`,
  );
}

export function unsavedPage(cause: string, settings: string, here: string): string {
  const download = `data:text/plain,${encodeURIComponent(settings)}`;
  return page(
    'Save the credentials now',
    `<p>The App is registered, but GitHub gives its private key only once, and it is not saved yet.</p>
<p>${escapeHtml(cause)}</p><p><a class="button" href="${escapeHtml(here)}">Try again</a> or
<a download="simgate-app.env" href="${escapeHtml(download)}">download them</a></p>
<label>Or copy them into a file that only you can read<textarea readonly rows="8">${escapeHtml(settings)}</textarea></label>`,
  );
}
