import { createPrivateKey } from 'node:crypto';
import path from 'node:path';
import { parseDuration } from '../shared/duration.js';
import { UserError } from '../shared/errors.js';

export interface AppSettings {
  appId: number;
  privateKey: string;
  webhookSecret: string;
  host: string;
  port: number;
  apiUrl: string;
  /** From a repository's root, with forward slashes. */
  configPath: string;
  checkName: string;
  history: boolean;
  /** Between looks for failed deliveries, and at a check that is still pending. */
  intervalSeconds: number;
  /** How long a check waits for a measuring workflow to start. */
  waitSeconds: number;
}

export const GITHUB_COM_API = 'https://api.github.com';

export const WEB_URL = 'an address that starts with https:// and has no "?" or "#"';

const REQUIRED = ['APP_ID', 'PRIVATE_KEY', 'WEBHOOK_SECRET'];
const LONGEST_SECONDS = 24 * 3600;
const DURATION = 'a duration of at most a day, such as 90s or 5m';

/** Every setting that is missing or wrong is named in one UserError. */
export function readSettings(env: NodeJS.ProcessEnv): AppSettings {
  const problems: string[] = [];
  const missing = REQUIRED.filter((name) => !env[name]?.trim());
  if (missing.length > 0) {
    const fix = 'Run "simgate app setup", then start with --credentials FILE.';
    problems.push(`${missing.join(', ')} ${missing.length > 1 ? 'are' : 'is'} not set. ${fix}`);
  }
  // A value is never repeated in the message: it may be a secret in the wrong variable.
  const read = <T>(name: string, fallback: T, needed: string, parse: (text: string) => T | null): T => {
    const text = env[name]?.trim();
    const value = text ? parse(text) : fallback;
    if (value === null) problems.push(`${name} must be ${needed}.`);
    return value ?? fallback;
  };
  const settings: AppSettings = {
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
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return settings;
}

export function parsePort(text: string): number | null {
  return wholeNumber(text, 65_535);
}

/** Without a slash at the end. Paths are added to it, which a `?` or a `#` would swallow. */
export function parseWebUrl(text: string): string | null {
  return /^https?:\/\/[^?#]*$/i.test(text) && URL.canParse(text) ? new URL(text).href.replace(/\/+$/, '') : null;
}

function wholeNumber(text: string, most: number): number | null {
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : null;
}

/** Environment files hold a key on one line, with `\n` for its line breaks, and some keep its quotes. */
function privateKey(text: string): string | null {
  try {
    const key = createPrivateKey(text.replace(/^['"]|['"]$/g, '').replaceAll('\\n', '\n'));
    return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : null;
  } catch {
    return null;
  }
}

function configPath(text: string): string | null {
  const normal = path.posix.normalize(text.replaceAll('\\', '/'));
  return /^(\/|\.\.(\/|$)|\w:)|\/$/.test(normal) ? null : normal;
}

function flag(text: string): boolean | null {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : null;
}

function seconds(text: string): number | null {
  const value = parseDuration(text);
  return value !== null && value > 0 && value <= LONGEST_SECONDS ? value : null;
}
