import { LineCounter, isMap, isScalar, isSeq, parseDocument, visit, type Document, type YAMLError } from 'yaml';
import { messageOf } from '../shared/errors.js';

export const MAX_CONFIG_BYTES = 1024 * 1024;
export const TOO_LARGE = 'The file is larger than 1 MiB, the limit for a config. Is it the right file?';

export interface ConfigProblem {
  line: number;
  /** The cause and the fix, without the file and line. */
  message: string;
}

/** A value of the file, and where it stands. */
export interface Entry {
  /** Its key, spelled as in the file. */
  name: string;
  /** Such as "scenarios.auto.frames"; empty for the whole file. */
  path: string;
  line: number;
  /** A mapping is a Map, so that names keep their order and `__proto__` is one like any other. */
  value: unknown;
  /** How a plain number or boolean is spelled. */
  spelling: string | null;
  /** Whether it is what YAML leaves after a comma in `{ bound: max(a, b) }`: a key without a value. */
  isStray: boolean;
  /** Those of a mapping. */
  entries(): Entry[];
  /** Those of a list. */
  items(): Entry[];
}

const QUOTE = "Put the whole value in single quotes, as in '!done' or '*.gradle'.";
const SYNTAX_HINTS: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'Between double quotes a backslash starts an escape. Use single quotes, or forward slashes.',
  TAB_AS_INDENT: 'YAML cannot be indented with tabs. Use spaces.',
  MULTIPLE_DOCS: 'A second YAML document starts here. Remove the --- line.',
  RESOURCE_EXHAUSTION: 'Brackets or indentation go far deeper than in any config. Is it the right file?',
  NON_STRING_KEY: 'A name must be plain text. Put it in quotes.',
};
/** What comes along with text from a web page or a merge. */
const PASTED: [RegExp, string][] = [
  [/\u00a0/, 'This line has a no-break space, which YAML does not take for a space. Type its spaces again.'],
  [/^```/, 'This is the fence of a Markdown block. Remove the ``` lines.'],
  [/^(<{7}|={7}|>{7})/, 'This is the marker of a merge conflict. Resolve the conflict.'],
];

/** Reads YAML. Null if it is too broken for its keys to be checked; either way, what is wrong goes to `problems`. */
export function readDocument(text: string, problems: ConfigProblem[]): Entry | null {
  const refuse = (message: string): null => (problems.push({ line: 1, message }), null);
  if (Buffer.byteLength(text) > MAX_CONFIG_BYTES) return refuse(TOO_LARGE);
  if (text.includes('\0')) return refuse('The file is not UTF-8 text. Save it as UTF-8.');

  const source = text.replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  try {
    // Duplicate keys are found below: the library's own search takes quadratic time, and does not name them.
    const options = { lineCounter, merge: true, stringKeys: true, uniqueKeys: false, prettyErrors: false };
    const document = parseDocument(source, options);
    const misread = misreadValues(document, lineAt);
    // One slip often sets off several errors, and only the first is about it.
    const [error] = document.errors;
    const line = lineAt(error?.pos[0]);
    if (error && !misread.some((problem) => problem.line <= line)) {
      misread.push({ line, message: explain(error, source.split('\n')[line - 1] ?? '') });
    }
    problems.push(...misread);
    if (misread.length > 0) return null;

    problems.push(...duplicateKeys(document, lineAt));
    const value: unknown = document.toJS({ mapAsMap: true });
    return entryOf({ name: '', path: '', line: 1, value, isStray: false }, document.contents, lineAt);
  } catch (error) {
    return refuse(`This is not YAML that can be read: ${messageOf(error)}.`);
  }
}

type LineAt = (offset?: number) => number;

function explain({ code, message }: YAMLError, line: string): string {
  const pasted = PASTED.find(([pattern]) => pattern.test(line));
  if (pasted) return pasted[1];
  const advice =
    'Check the indentation and brackets; a value that starts with a quote or holds ": " needs single quotes around all of it.';
  return SYNTAX_HINTS[code] ?? `This is not valid YAML: ${message.slice(0, 200)}. ${advice}`;
}

/** YAML takes `! done` for a tag on `done`, which would turn the condition round without a word. */
function misreadValues(document: Document, lineAt: LineAt): ConfigProblem[] {
  const messages = new Map<number, string>();
  const anchors = new Set<string>();
  visit(document, {
    Alias(_, { source, range }) {
      if (!anchors.has(source)) messages.set(lineAt(range?.[0]), `YAML reads a bare * as an alias. ${QUOTE}`);
    },
    Value(_, { anchor, tag, range }) {
      if (anchor) anchors.add(anchor);
      if (tag) messages.set(lineAt(range?.[0]), `YAML reads a bare ! as a tag. ${QUOTE}`);
    },
  });
  return Array.from(messages, ([line, message]) => ({ line, message }));
}

function duplicateKeys(document: Document, lineAt: LineAt): ConfigProblem[] {
  const problems: ConfigProblem[] = [];
  visit(document, {
    Map(_, { items }) {
      const seen = new Map<unknown, number>();
      for (const { value: name, range } of items.map(({ key }) => key).filter(isScalar)) {
        const [first, line] = [seen.get(name), lineAt(range?.[0])];
        if (first === undefined) seen.set(name, line);
        else
          problems.push({
            line,
            message: `"${String(name)}" is here twice; the first is on line ${first}. Remove or rename one.`,
          });
      }
    },
  });
  return problems;
}

/** What comes from an alias or a merge has no node of its own here, and takes the line of the key that brings it in. */
function entryOf(own: Omit<Entry, 'entries' | 'items' | 'spelling'>, node: unknown, lineAt: LineAt): Entry {
  const entries = (): Entry[] => {
    if (!(own.value instanceof Map)) return [];
    const pairs = new Map((isMap(node) ? node.items : []).map((pair) => [String(pair.key), pair]));
    return Array.from(own.value as Map<unknown, unknown>, ([key, value]) => {
      const name = String(key);
      const pair = pairs.get(name);
      const line = isScalar(pair?.key) ? lineAt(pair.key.range?.[0]) : own.line;
      const path = own.path === '' ? name : `${own.path}.${name}`;
      return entryOf({ name, path, line, value, isStray: pair?.value === null }, pair?.value, lineAt);
    });
  };
  const items = (): Entry[] =>
    (Array.isArray(own.value) ? (own.value as unknown[]) : []).map((value, index) => {
      const item = isSeq(node) ? node.items[index] : undefined;
      return entryOf({ ...own, value, line: isScalar(item) ? lineAt(item.range?.[0]) : own.line }, item, lineAt);
    });
  const isPlain = typeof own.value === 'number' || typeof own.value === 'boolean';
  const spelling = isPlain ? ((isScalar(node) ? node.source : undefined) ?? String(own.value)) : null;
  return { ...own, spelling, entries, items };
}
