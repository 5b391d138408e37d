import type { Command } from 'commander';
import { GITHUB_COM_API, WEB_URL, parsePort, parseWebUrl, readSettings } from '../../app/settings.js';
import { UserError, interruptSignal, messageOf } from '../../shared/errors.js';
import { print, progress } from '../output.js';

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

interface SetupFlags {
  url?: string;
  org?: string;
  name: string;
  out: string;
  port: string;
}

export function register(program: Command): void {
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

async function start({ credentials }: { credentials?: string }): Promise<void> {
  try {
    if (credentials !== undefined) process.loadEnvFile(credentials);
  } catch (error) {
    throw new UserError(
      `Cannot read ${credentials} (${messageOf(error)}). Name the file that "simgate app setup" wrote.`,
    );
  }
  const settings = readSettings(process.env);
  const stop = interruptSignal();
  const { serve } = await import('../../app/server.js');
  await serve(settings, stop);
  // The recovery, or a job that outlasted the drain, may still be waiting for GitHub.
  process.stdout.write('', () => process.exit(0));
}

async function setup({ url, org = '', name, out, port }: SetupFlags): Promise<void> {
  const webUrl = (text: string, source: string): string =>
    parseWebUrl(text) ?? refuse(`${source} must be ${WEB_URL}, not "${text}".`);
  const { setUp, startCommand } = await import('../../app/setup.js');
  const installUrl = await setUp({
    publicUrl: url === undefined ? null : webUrl(url, '--url'),
    org,
    name,
    file: out,
    port: parsePort(port) ?? refuse(`--port must be a number from 0 to 65535, not "${port}".`),
    apiUrl: webUrl(process.env.GITHUB_API_URL || GITHUB_COM_API, 'GITHUB_API_URL'),
    onReady: (page) => print(`Open this page in a browser that is signed in to GitHub:\n\n  ${page}\n`),
    onUnsaved: (settings) =>
      print(`These credentials are in no file yet. Save them now, and keep them out of git:\n\n${settings}`),
    onLeftOver: progress,
    signal: interruptSignal(),
  });
  progress(`The credentials are in ${out}, which only you can read. Keep it out of git.`);
  print(`Start the App:  ${startCommand(out)}\nThen install it: ${installUrl}`);
}

function refuse(message: string): never {
  throw new UserError(message);
}
