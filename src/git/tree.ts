import { fields } from './git.js';

export interface TreeEntry {
  path: string;
  /** The hash of its content; for a submodule, of its commit. */
  id: string;
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** For a file in a submodule, the folder of that submodule. */
  within?: string;
}

export const MODES: Record<TreeEntry['kind'], string> = {
  file: '100644',
  executable: '100755',
  link: '120000',
  submodule: '160000',
};

export function kindOfMode(mode: string): TreeEntry['kind'] {
  return (['executable', 'link', 'submodule'] as const).find((kind) => MODES[kind] === mode) ?? 'file';
}

/** Reads the output of `git ls-tree -r -z`. */
export function parseTree(output: string): TreeEntry[] {
  return fields(output).map((entry) => {
    const tab = entry.indexOf('\t');
    const [mode = '', , id = ''] = entry.slice(0, tab).split(' ');
    return { path: entry.slice(tab + 1), id, kind: kindOfMode(mode) };
  });
}
