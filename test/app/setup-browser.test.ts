// The set-up as a mentor clicks through it, on a phone's width. SIMGATE_SCREENSHOTS names a folder for pictures.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';
import { startGitHub } from '../support/github/index.js';
import { folder } from '../support/product.js';
import { testWith } from '../support/tools.js';
import { startSetup } from './setup.js';

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

let browser: Browser | undefined;
let stop = () => {};
afterAll(() => (stop(), browser?.close()));

testWith('chromium')(
  'an expired code and a file that cannot be written each have a way on, and the key is kept',
  async () => {
    const github = await startGitHub();
    const file = path.join(folder(), 'simgate-app.env');
    const { page: start, finished, interrupt } = await startSetup(github, '--out', file);
    stop = interrupt;
    const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({
      executablePath,
      args: [...OFFLINE, '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    const shows = async (heading: string) => {
      await page.getByRole('heading', { name: heading }).waitFor();
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
      const pictures = process.env.SIMGATE_SCREENSHOTS;
      for (const colorScheme of pictures ? (['light', 'dark'] as const) : []) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: path.join(pictures!, `${heading} ${colorScheme}.png`), fullPage: true });
      }
    };
    const click = (text: string) => page.getByText(text, { exact: true }).click();

    await page.goto(start.href);
    await shows('Set up');
    await page.getByLabel('The address').fill('https://gate.example.org');
    await click('Continue');
    await shows('Register');
    github.fail({ route: /conversions/, before: () => github.app.manifests.clear() });
    await click('Register on GitHub');
    await shows('The code has expired');

    await click('Begin again');
    fs.rmSync(path.dirname(file), { recursive: true });
    await click('Register on GitHub');
    await shows('That did not work');
    expect(github.app.manifests.size).toBe(1);

    fs.mkdirSync(path.dirname(file));
    github.fail({ route: /conversions/, before: () => fs.mkdirSync(file) });
    await click('Try again');
    await shows('Save the credentials');
    const shown = await page.getByRole('textbox').inputValue();
    expect(shown).toContain('BEGIN RSA PRIVATE KEY');
    const [download] = await Promise.all([page.waitForEvent('download'), click('download them')]);
    expect(fs.readFileSync(await download.path(), 'utf8')).toBe(shown);

    fs.rmdirSync(file);
    await click('Try again');
    await shows('The App is registered');
    expect([(await finished).code, fs.readFileSync(file, 'utf8')]).toEqual([0, shown]);
  },
);
