// Report pages in a real browser.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll } from '@jest/globals';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { folder } from '../support/product.js';
import { testWith } from '../support/tools.js';

export const inBrowser = testWith('chromium');
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens a page, and notes its errors, dialogs and requests for anything else. */
export async function open(file: string, options: BrowserContextOptions = {}) {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser ??= await chromium.launch({ executablePath, args: OFFLINE });
  const page = await browser.newPage({ offline: true, ...options });
  const url = pathToFileURL(file).href;
  const troubles: string[] = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('dialog', (dialog) => troubles.push(dialog.message()));
  page.on('request', (request) => request.url() === url || troubles.push(request.url()));
  await page.goto(url);
  return { page, troubles };
}

/** The time under the cursor of each plot, with the mouse at a share of the first plot's width. */
export async function timesAt(page: Page, share: number) {
  const plot = page.locator('.u-over').first();
  const { width, height } = (await plot.boundingBox())!;
  await plot.hover({ position: { x: width * share, y: height / 2 } });
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  return (await page.locator('.u-series:first-child .u-value').allTextContents()).map(parseFloat);
}

export const dataOf = (html: string) =>
  [...html.matchAll(/<script type="application\/json">(.*?)<\/script>/g)].map(([, json]) => JSON.parse(json!));

/** Each figure's data, with its name and the rest of its caption as text. */
export const figuresOf = (html: string) =>
  [...html.matchAll(/<figure class="(?:plot|field)"><figcaption><h3>(.*?)<\/h3>(.*?)<\/figcaption>.*?<\/figure>/g)].map(
    ([whole, name, caption]) => ({ name: textOf(name!), caption: textOf(caption!), ...dataOf(whole)[0] }),
  );

export const textOf = (html: string) =>
  html
    .replace(/<[^>]+>/g, ' ')
    .replace(
      /&(lt|gt|quot|#39|amp);/g,
      (_, name: string) => ({ lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' })[name]!,
    )
    .replace(/ +/g, ' ')
    .trim();

export const valuesOf = (plot: any, role: string) => plot.lines.find((line: any) => line.role === role).values;

export function saved(html: string) {
  const file = path.join(folder(), 'report.html');
  fs.writeFileSync(file, html);
  return file;
}
