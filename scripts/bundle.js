// Builds dist/, or the folder given as the argument: tsc compiles once, and ncc bundles each entry point from that.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';

const root = fileURLToPath(new URL('..', import.meta.url));
const build = path.join(root, 'build');
const out = path.resolve(process.argv[2] ?? path.join(root, 'dist'));
const ENTRY_POINTS = { cli: 'cli/main.js', action: 'action/main.js', library: 'index.js' };

function tool(script, ...args) {
  execFileSync(process.execPath, [path.join(root, 'node_modules', script), ...args], { cwd: root, stdio: 'inherit' });
}

/** Copies a declaration file and those that it imports, so that the package ships only the library's types. */
function copyTypes(name) {
  const target = path.join(out, 'types', name);
  if (fs.existsSync(target)) return;
  fs.cpSync(path.join(build, name), target);
  for (const [, from] of fs.readFileSync(target, 'utf8').matchAll(/(?:from |import\()['"]([^'"]+)['"]/g)) {
    if (!from.startsWith('.')) throw new Error(`${name} names ${from}, whose types the package's users do not have.`);
    copyTypes(path.join(path.dirname(name), from.replace(/\.js$/, '.d.ts')));
  }
}

/** ncc's single licence file leaves out the entry chunk's packages, so it writes one for each chunk, joined here. */
function joinLicences() {
  const files = globSync('*/*.licenses.txt', { cwd: out, absolute: true });
  const entries = files.flatMap((file) =>
    fs.readFileSync(file, 'utf8').split(/\n\n(?=@?[a-z][\w./-]*\n\(?(?:MIT|ISC|Apache|0?BSD|BlueOak)[^\n]{0,30}\n)/),
  );
  entries.push(`uplot\nMIT\n${fs.readFileSync(path.join(root, 'node_modules/uplot/LICENSE'), 'utf8')}`);
  const distinct = [...new Set(entries.map((entry) => entry.trim()))].filter(Boolean).sort();
  fs.writeFileSync(path.join(out, 'licenses.txt'), `${distinct.join('\n\n\n')}\n`);
  for (const file of files) fs.rmSync(file);
}

/** Each bundled module is a function, which Node parses twice at every start unless it begins with "(function". */
function makeQuickToStart(folder) {
  for (const file of globSync('*.js', { cwd: folder, absolute: true })) {
    const code = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(file, code.replace(/^(\/\*{3}\/ \()(\(.*\)) => \{$/gm, '$1function $2 {'));
  }
}

for (const folder of [build, out]) fs.rmSync(folder, { recursive: true, force: true });
tool('typescript/bin/tsc');
for (const [name, entry] of Object.entries(ENTRY_POINTS)) {
  const options = ['--out', path.join(out, name), '--license', '[name].licenses.txt', '--no-cache', '--quiet'];
  tool('@vercel/ncc/dist/ncc/cli.js', 'build', path.join(build, entry), ...options);
}
makeQuickToStart(path.join(out, 'cli'));
joinLicences();
copyTypes('index.d.ts');
for (const file of ['dist/uPlot.iife.min.js', 'dist/uPlot.min.css']) {
  fs.cpSync(path.join(root, 'node_modules/uplot', file), path.join(out, 'uplot', path.basename(file)));
}
const { configJsonSchema } = await import(pathToFileURL(path.join(build, 'config/schema.js')).href);
fs.writeFileSync(path.join(out, 'simgate.schema.json'), `${JSON.stringify(configJsonSchema(), null, 2)}\n`);
