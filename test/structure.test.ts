// What keeps the source plain to read, and the compiler does not check.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { root } from './support/product.js';

const sources = new Map(
  globSync('src/**/*.ts', { cwd: root })
    .sort()
    .map((file) => [file, fs.readFileSync(path.join(root, file), 'utf8')]),
);

function importsOf(file: string) {
  const names = sources.get(file)!.matchAll(/(?:from |import\()'(\.[^']*)\.js'/g);
  return Array.from(names, ([, name]) => path.posix.join(path.posix.dirname(file), `${name}.ts`));
}

test('no files import each other in a circle, not even for types', () => {
  const circles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' -> '));
    else if (!done.has(file)) {
      for (const imported of new Set(importsOf(file))) visit(imported, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of sources.keys()) visit(file, []);
  expect([circles, done.size > 100]).toEqual([[], true]);
});

test('no two types have one name', () => {
  const declarations = [...sources].flatMap(([file, source]) =>
    Array.from(source.matchAll(/^(?:export )?(?:abstract )?(?:interface|type|class|enum) (\w+)/gm), ([, name]) => ({
      name,
      file,
    })),
  );
  const shared = declarations.filter((it) => declarations.some((other) => other !== it && other.name === it.name));
  expect([shared.map(({ name, file }) => `${name} in ${file}`).sort(), declarations.length > 100]).toEqual([[], true]);
});
