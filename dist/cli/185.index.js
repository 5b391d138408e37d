export const id = 185;
export const ids = [185];
export const modules = {

/***/ 2566:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  setUp: () => (/* binding */ setUp),
  startCommand: () => (/* binding */ startCommand)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./node_modules/octokit/dist-bundle/index.js + 38 modules
var dist_bundle = __webpack_require__(4267);
// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(9052);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(4463);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/app/server.js + 24 modules
var app_server = __webpack_require__(9114);
// EXTERNAL MODULE: ./build/app/settings.js
var settings = __webpack_require__(4827);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/app/deliveries.js
var deliveries = __webpack_require__(982);
;// CONCATENATED MODULE: ./build/app/setup-pages.js




/** Every right that the App asks for, and what it does with it. */
const PERMISSIONS = {
    checks: ['write', 'post the check, and read the checks that are facts'],
    actions: ['write', 'read evidence, and re-run a workflow for "Replay again"'],
    contents: ['write', 'read simgate.yml, make the branch of a revert, and keep the history'],
    pull_requests: ['write', 'read reviews and labels, and open a revert pull request'],
    statuses: ['read', 'read the commit statuses that are facts'],
    merge_queues: ['read', 'hear of merge groups'],
    metadata: ['read', 'see who has write access'],
};
/** `publicUrl` is where GitHub reaches the App, with or without the webhook's path. */
function manifestOf(name, publicUrl, redirectUrl) {
    const url = publicUrl.endsWith(app_server/* WEBHOOK_PATH */.w) ? publicUrl.slice(0, -app_server/* WEBHOOK_PATH */.w.length) : publicUrl;
    return {
        name,
        url,
        description: 'Judges the replays of a robot simulation: keep, revert or blocked.',
        public: false,
        hook_attributes: { url: `${url}${app_server/* WEBHOOK_PATH */.w}` },
        redirect_url: redirectUrl,
        default_permissions: Object.fromEntries(Object.entries(PERMISSIONS).map(([right, [level]]) => [right, level])),
        default_events: deliveries/* EVENTS */.qY,
    };
}
const STYLE = `:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem } h1 { line-height: 1.2 } p { overflow-wrap: anywhere }
ul { padding-left: 1.2rem } li { margin: 0.3rem 0 }
label, input, textarea { display: block; width: 100%; box-sizing: border-box }
input, textarea { margin: 0.3rem 0 1rem; padding: 0.4rem } input { font: inherit }
button, .button { display: inline-block; padding: 0.5rem 1rem; border: 0; border-radius: 6px; font: inherit;
  background: #1f7a3a; color: white; text-decoration: none; cursor: pointer }`;
function page(title, body) {
    return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>${body}</html>`;
}
/** `refused` is an address that was typed and will not do. */
function askPage(state, org, refused) {
    const problem = refused && `<p role="alert"><b>That will not do. Give ${(0,report_escape/* escapeHtml */.ZD)(settings/* WEB_URL */.r8)}.</b></p>`;
    return page('Set up the simgate App', `${problem}<form><input type="hidden" name="state" value="${state}">
<label>The address at which GitHub will reach your server
<input name="url" type="url" value="${(0,report_escape/* escapeHtml */.ZD)(refused)}" required placeholder="https://simgate.example.org"></label>
<label>The organisation that owns the repositories (empty for your own account)
<input name="org" value="${(0,report_escape/* escapeHtml */.ZD)(org)}"></label><button>Continue</button></form>`);
}
function registerPage(name, publicUrl, redirectUrl, action) {
    const manifest = manifestOf(name, publicUrl, redirectUrl);
    const rights = Object.entries(PERMISSIONS).map(([right, [level, use]]) => `<li><b>${right.replace('_', ' ')}: ${level}</b>, to ${(0,report_escape/* escapeHtml */.ZD)(use)}`);
    return page('Register the simgate App', `<p>GitHub will send events to <code>${(0,report_escape/* escapeHtml */.ZD)(manifest.hook_attributes.url)}</code>.
The App asks for these rights, in the repositories where you install it:</p><ul>${rights.join('')}</ul>
<form method="post" action="${(0,report_escape/* escapeHtml */.ZD)(action)}">
<input type="hidden" name="manifest" value="${(0,report_escape/* escapeHtml */.ZD)(JSON.stringify(manifest))}">
<p><button>Register on GitHub</button></form>`);
}
/** `leftOver` tells of Apps that earlier tries made. */
function donePage(file, command, installUrl, leftOver) {
    return page('The App is registered', `<p>Its credentials are in <code>${(0,report_escape/* escapeHtml */.ZD)(file)}</code>. Keep that file out of git.</p>
<p>Start the App with <code>${(0,report_escape/* escapeHtml */.ZD)(command)}</code>,
then <a href="${(0,report_escape/* escapeHtml */.ZD)(installUrl)}">install it on your repositories</a>.</p>
${leftOver ? `<p>${(0,report_escape/* escapeHtml */.ZD)(leftOver)}</p>` : ''}`);
}
function wrongAddressPage() {
    return page('This address is not whole', '<p>Open the whole address that the terminal shows.</p>');
}
function expiredPage(start) {
    return page('The code has expired', `<p>GitHub's code works once, and for an hour. No credentials were saved.</p>
<p>GitHub may have made the App all the same. Delete it under <b>Settings, Developer settings, GitHub Apps</b>,
or give the new one another name.</p><p><a class="button" href="${(0,report_escape/* escapeHtml */.ZD)(start)}">Begin again</a></p>`);
}
function retryPage(cause, here, start) {
    return page('That did not work', `<p>${(0,report_escape/* escapeHtml */.ZD)(cause)}</p><p>GitHub's code works for an hour.</p>
<p><a class="button" href="${(0,report_escape/* escapeHtml */.ZD)(here)}">Try again</a> or <a href="${(0,report_escape/* escapeHtml */.ZD)(start)}">begin again</a></p>`);
}
function unsavedPage(cause, settings, here) {
    const download = `data:text/plain,${encodeURIComponent(settings)}`;
    return page('Save the credentials now', `<p>The App is registered, but GitHub gives its private key only once, and it is not saved yet.</p>
<p>${(0,report_escape/* escapeHtml */.ZD)(cause)}</p><p><a class="button" href="${(0,report_escape/* escapeHtml */.ZD)(here)}">Try again</a> or
<a download="simgate-app.env" href="${(0,report_escape/* escapeHtml */.ZD)(download)}">download them</a></p>
<label>Or copy them into a file that only you can read<textarea readonly rows="8">${(0,report_escape/* escapeHtml */.ZD)(settings)}</textarea></label>`);
}

;// CONCATENATED MODULE: ./build/app/setup.js












const HEADERS = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    'cache-control': 'no-store',
    connection: 'close',
};
/** Registers the App by GitHub's manifest flow and writes its credentials. Returns where to install it. */
async function setUp(options) {
    try {
        requireWritable(options.file);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${(0,errors/* messageOf */.bD)(error)} Or name another file with --out.`);
    }
    const server = external_node_http_.createServer();
    try {
        const origin = `http://127.0.0.1:${await (0,app_server/* listen */.K)(server, '127.0.0.1', options.port, 'Give another --port.')}`;
        return await runFlow(server, origin, options);
    }
    finally {
        server.close();
        server.closeAllConnections();
    }
}
/** The command that starts the App, as it can be pasted into this system's shell. */
function startCommand(file) {
    const quoted = process.platform === 'win32' ? `"${file}"` : `'${file.replaceAll("'", `'\\''`)}'`;
    return `simgate app --credentials ${/^[\w./-]+$/.test(file) ? file : quoted}`;
}
const WHERE_APPS_ARE = 'on GitHub, under Settings, Developer settings, GitHub Apps';
function runFlow(server, origin, options) {
    const { file } = options;
    // Other pages in the browser can reach this port too, but do not know this.
    const state = (0,external_node_crypto_.randomBytes)(16).toString('hex');
    // Each code is of one App. GitHub gives its credentials once, so they are held until they are in the file.
    const apps = new Map();
    let installUrl = null;
    let hasLedToGitHub = false;
    function leftOver() {
        if (installUrl === null) {
            const fix = `If you created the App, delete it ${WHERE_APPS_ARE}. Then run the set-up again.`;
            return hasLedToGitHub ? `The set-up did not finish, and no key was saved. ${fix}` : null;
        }
        const kept = installUrl.split('/').at(-3);
        const fix = `The file holds only the key of ${kept}, so delete any other ${WHERE_APPS_ARE}.`;
        return apps.size > 1 ? `You registered more than once. ${fix}` : null;
    }
    async function finish(code, here, start) {
        hasLedToGitHub = true;
        let credentials = apps.get(code) ?? null;
        apps.set(code, credentials);
        try {
            if (installUrl === null) {
                if (!credentials)
                    requireWritable(file);
                credentials ??= await register(code, options.apiUrl);
                apps.set(code, credentials);
                writePrivateFile(file, credentials.settings);
                installUrl = credentials.installUrl;
            }
            return [200, donePage(file, startCommand(file), installUrl, leftOver())];
        }
        catch (error) {
            if (credentials)
                return [500, unsavedPage((0,errors/* messageOf */.bD)(error), credentials.settings, here)];
            if ((0,client/* statusOf */.c2)(error) === 404)
                return [502, expiredPage(start)];
            const cause = error instanceof errors/* UserError */.yo ? error.message : `GitHub gave no credentials (${(0,errors/* messageOf */.bD)(error)}).`;
            return [502, retryPage(cause, here, start)];
        }
    }
    /** The last words, in the terminal. */
    function tellWhatIsLeft() {
        const unsaved = installUrl === null ? [...apps.values()].findLast((it) => it !== null) : null;
        const advice = leftOver();
        if (unsaved)
            options.onUnsaved(unsaved.settings);
        else if (advice)
            options.onLeftOver(advice);
    }
    return new Promise((resolve, reject) => {
        // One at a time, or a reload would spend the code that the first request is still waiting on.
        const callbacks = new dist/* default */.Ay({ concurrency: 1 });
        options.signal.addEventListener('abort', () => {
            void callbacks.onIdle().then(() => {
                if (installUrl !== null)
                    return resolve(installUrl);
                reject(new errors/* Interrupted */.j$());
            });
        });
        let start = `/?state=${state}`;
        server.on('request', ({ url = '' }, response) => {
            const send = (status, html) => void response.writeHead(status, HEADERS).end(html);
            const query = new URLSearchParams(url.slice(url.indexOf('?')));
            const code = query.get('code');
            if (query.get('state') !== state)
                return send(403, wrongAddressPage());
            if (code === null) {
                start = `/?${query.toString()}`;
                const typed = query.get('url') ?? '';
                const publicUrl = options.publicUrl ?? (0,settings/* parseWebUrl */.BD)(typed.trim());
                const org = (query.get('org') ?? options.org).trim();
                if (publicUrl === null)
                    return send(200, askPage(state, org, typed));
                hasLedToGitHub = true;
                return send(200, registerPage(options.name, publicUrl, `${origin}/callback`, formAddress(options, org, state)));
            }
            const closed = new Promise((done) => response.once('close', done));
            void callbacks.add(async () => {
                send(...(await finish(code, `/callback?${query.toString()}`, start)));
                await closed;
                if (installUrl !== null && callbacks.size === 0)
                    resolve(installUrl);
            });
        });
        options.onReady(`${origin}${start}`);
    }).finally(tellWhatIsLeft);
}
/** Where on GitHub the manifest is posted. */
function formAddress({ apiUrl }, org, state) {
    const serverUrl = apiUrl.replace(/\/api\/v3$/, '').replace('://api.', '://');
    const account = org === '' ? '' : `/organizations/${encodeURIComponent(org)}`;
    return `${serverUrl}${account}/settings/apps/new?state=${state}`;
}
async function register(code, apiUrl) {
    const octokit = new dist_bundle/* Octokit */.Eg((0,client/* clientOptions */.s1)(apiUrl, new client/* Transport */.oK()));
    const { data } = await octokit.rest.apps.createFromManifest({ code });
    // One line for each, in single quotes, reads the same in Node, systemd and a shell.
    const lines = [
        `APP_ID=${data.id}`,
        `WEBHOOK_SECRET='${data.webhook_secret ?? ''}'`,
        `PRIVATE_KEY='${data.pem.trim().replace(/\r?\n/g, '\\n')}'`,
        ...(apiUrl === settings/* GITHUB_COM_API */.FF ? [] : [`GITHUB_API_URL='${apiUrl}'`]),
    ];
    return { settings: `${lines.join('\n')}\n`, installUrl: `${data.html_url}/installations/new` };
}
/** Tries as many bytes as the credentials take, which also finds a full disk. */
function requireWritable(file) {
    writePrivateFile(file, ' '.repeat(4096));
    external_node_fs_.rmSync(file);
}
/** Never over another file, and never half. */
function writePrivateFile(file, text) {
    let created = false;
    try {
        external_node_fs_.writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
        created = true;
        // Windows ignores the mode.
        if (process.platform === 'win32') {
            (0,external_node_child_process_.execFileSync)('icacls', [file, '/inheritance:r', '/grant:r', `${external_node_os_.userInfo().username}:F`], { stdio: 'ignore' });
        }
        external_node_fs_.writeFileSync(file, text, { flush: true });
    }
    catch (error) {
        if (created)
            external_node_fs_.rmSync(file, { force: true });
        throw new errors/* UserError */.yo((0,errors/* codeOf */.$N)(error) === 'EEXIST'
            ? `${file} is there already. Move it away.`
            : `${file} cannot be written (${(0,errors/* messageOf */.bD)(error)}). Check its folder and the disk.`);
    }
}


/***/ })

};
