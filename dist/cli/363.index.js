export const id = 363;
export const ids = [363];
export const modules = {

/***/ 4827:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ parseWebUrl),
/* harmony export */   FF: () => (/* binding */ GITHUB_COM_API),
/* harmony export */   pz: () => (/* binding */ parsePort),
/* harmony export */   r8: () => (/* binding */ WEB_URL),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5217);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(290);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);




const GITHUB_COM_API = 'https://api.github.com';
const WEB_URL = 'an address that starts with https:// and has no "?" or "#"';
const REQUIRED = ['APP_ID', 'PRIVATE_KEY', 'WEBHOOK_SECRET'];
const LONGEST_SECONDS = 24 * 3600;
const DURATION = 'a duration of at most a day, such as 90s or 5m';
/** Every setting that is missing or wrong is named in one UserError. */
function readSettings(env) {
    const problems = [];
    const missing = REQUIRED.filter((name) => !env[name]?.trim());
    if (missing.length > 0) {
        const fix = 'Run "simgate app setup", then start with --credentials FILE.';
        problems.push(`${missing.join(', ')} ${missing.length > 1 ? 'are' : 'is'} not set. ${fix}`);
    }
    // A value is never repeated in the message: it may be a secret in the wrong variable.
    const read = (name, fallback, needed, parse) => {
        const text = env[name]?.trim();
        const value = text ? parse(text) : fallback;
        if (value === null)
            problems.push(`${name} must be ${needed}.`);
        return value ?? fallback;
    };
    const settings = {
        appId: read('APP_ID', 0, "the number on the App's settings page", (text) => wholeNumber(text, Infinity)),
        privateKey: read('PRIVATE_KEY', '', "the whole text of the App's .pem file", privateKey),
        webhookSecret: env.WEBHOOK_SECRET ?? '',
        host: read('HOST', '127.0.0.1', 'an address', String),
        port: read('PORT', 3000, 'a number from 0 to 65535', parsePort),
        apiUrl: read('GITHUB_API_URL', GITHUB_COM_API, 'a URL such as https://HOST/api/v3', parseWebUrl),
        configPath: read('SIMGATE_CONFIG', 'simgate.yml', 'a path inside the repository', configPath),
        checkName: read('SIMGATE_CHECK_NAME', 'simgate', 'a name', String),
        history: read('SIMGATE_HISTORY', false, 'true or false', flag),
        intervalSeconds: read('SIMGATE_INTERVAL', 300, DURATION, seconds),
        waitSeconds: read('SIMGATE_WAIT', 600, DURATION, seconds),
    };
    if (problems.length > 0)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(problems.join('\n'));
    return settings;
}
function parsePort(text) {
    return wholeNumber(text, 65_535);
}
/** Without a slash at the end. Paths are added to it, which a `?` or a `#` would swallow. */
function parseWebUrl(text) {
    return /^https?:\/\/[^?#]*$/i.test(text) && URL.canParse(text) ? new URL(text).href.replace(/\/+$/, '') : null;
}
function wholeNumber(text, most) {
    return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : null;
}
/** Environment files hold a key on one line, with `\n` for its line breaks, and some keep its quotes. */
function privateKey(text) {
    try {
        const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(text.replace(/^['"]|['"]$/g, '').replaceAll('\\n', '\n'));
        return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : null;
    }
    catch {
        return null;
    }
}
function configPath(text) {
    const normal = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(text.replaceAll('\\', '/'));
    return /^(\/|\.\.(\/|$)|\w:)|\/$/.test(normal) ? null : normal;
}
function flag(text) {
    return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : null;
}
function seconds(text) {
    const value = (0,_shared_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E)(text);
    return value !== null && value > 0 && value <= LONGEST_SECONDS ? value : null;
}


/***/ }),

/***/ 6363:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var _app_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4827);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8288);



const APP_HELP = `
Settings, from the environment or the credentials file:
  APP_ID, PRIVATE_KEY, WEBHOOK_SECRET   required; "simgate app setup" writes them
  HOST, PORT                            where to listen (127.0.0.1, 3000)
  GITHUB_API_URL                        for GitHub Enterprise, such as https://HOST/api/v3
  SIMGATE_CONFIG                        the config's path in a repository (simgate.yml)
  SIMGATE_CHECK_NAME                    the check's name (simgate)
  SIMGATE_HISTORY                       true keeps the history branch (false)
  SIMGATE_WAIT                          how long a check waits for its workflow to start (10m)
  SIMGATE_INTERVAL                      how often to look for failed deliveries (5m)

Examples:
  simgate app setup --url https://simgate.example.org --org my-team
  simgate app --credentials simgate-app.env`;
const SETUP_HELP = `
For GitHub Enterprise, set GITHUB_API_URL.

Examples:
  simgate app setup
  simgate app setup --url https://simgate.example.org --org my-team`;
function register(program) {
    const app = program
        .command('app')
        .description('run the GitHub App, which judges evidence and posts the check')
        .option('--credentials <file>', 'read settings from this file; the environment wins')
        .addHelpText('after', APP_HELP)
        .action(start);
    app
        .command('setup')
        .description('register the App on GitHub from a page on this machine, and save its credentials')
        .option('--url <url>', 'where GitHub will reach the App; the page asks if it is left out')
        .option('--org <name>', 'the organisation that owns the App (default: your own account)')
        .option('--name <name>', "the App's name, which you can still change on GitHub", 'simgate')
        .option('--out <file>', 'where to write the credentials', 'simgate-app.env')
        .option('--port <port>', 'the port of the page; 0 is any free one', '0')
        .addHelpText('after', SETUP_HELP)
        .action(setup);
}
async function start({ credentials }) {
    try {
        if (credentials !== undefined)
            process.loadEnvFile(credentials);
    }
    catch (error) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot read ${credentials} (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}). Name the file that "simgate app setup" wrote.`);
    }
    const settings = (0,_app_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .readSettings */ .sb)(process.env);
    const stop = (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .interruptSignal */ .CW)();
    const { serve } = await Promise.all(/* import() */[__webpack_require__.e(216), __webpack_require__.e(298), __webpack_require__.e(840), __webpack_require__.e(756), __webpack_require__.e(514), __webpack_require__.e(402), __webpack_require__.e(956), __webpack_require__.e(235), __webpack_require__.e(162), __webpack_require__.e(762), __webpack_require__.e(960), __webpack_require__.e(341), __webpack_require__.e(98), __webpack_require__.e(55), __webpack_require__.e(114)]).then(__webpack_require__.bind(__webpack_require__, 9114));
    await serve(settings, stop);
    // The recovery, or a job that outlasted the drain, may still be waiting for GitHub.
    process.stdout.write('', () => process.exit(0));
}
async function setup({ url, org = '', name, out, port }) {
    const webUrl = (text, source) => (0,_app_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .parseWebUrl */ .BD)(text) ?? refuse(`${source} must be ${_app_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .WEB_URL */ .r8}, not "${text}".`);
    const { setUp, startCommand } = await Promise.all(/* import() */[__webpack_require__.e(216), __webpack_require__.e(298), __webpack_require__.e(840), __webpack_require__.e(756), __webpack_require__.e(514), __webpack_require__.e(402), __webpack_require__.e(956), __webpack_require__.e(235), __webpack_require__.e(162), __webpack_require__.e(762), __webpack_require__.e(960), __webpack_require__.e(341), __webpack_require__.e(98), __webpack_require__.e(55), __webpack_require__.e(114), __webpack_require__.e(185)]).then(__webpack_require__.bind(__webpack_require__, 2566));
    const installUrl = await setUp({
        publicUrl: url === undefined ? null : webUrl(url, '--url'),
        org,
        name,
        file: out,
        port: (0,_app_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePort */ .pz)(port) ?? refuse(`--port must be a number from 0 to 65535, not "${port}".`),
        apiUrl: webUrl(process.env.GITHUB_API_URL || _app_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .GITHUB_COM_API */ .FF, 'GITHUB_API_URL'),
        onReady: (page) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(`Open this page in a browser that is signed in to GitHub:\n\n  ${page}\n`),
        onUnsaved: (settings) => (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(`These credentials are in no file yet. Save them now, and keep them out of git:\n\n${settings}`),
        onLeftOver: _output_js__WEBPACK_IMPORTED_MODULE_2__/* .progress */ .qB,
        signal: (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .interruptSignal */ .CW)(),
    });
    (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .progress */ .qB)(`The credentials are in ${out}, which only you can read. Keep it out of git.`);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_2__/* .print */ .yy)(`Start the App:  ${startCommand(out)}\nThen install it: ${installUrl}`);
}
function refuse(message) {
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(message);
}


/***/ }),

/***/ 290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;
/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
function parseDuration(text) {
    const spelled = text.trim().toLowerCase();
    let [seconds, length] = [0, 0];
    for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
        seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
        length += part.length;
    }
    return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}
/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
function formatDuration(seconds) {
    const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
    if (rounded < 120 && rounded !== 60)
        return `${Number(rounded.toFixed(3))}s`;
    const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
    return Object.entries(parts)
        .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
        .join(' ');
}


/***/ })

};
