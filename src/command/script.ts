// Makes a user's command into a script for bash. unbash says where each line ends, and how each placeholder is quoted.
import { forEachChild, parse, type CommandNode, type Statement, type SyntaxNode } from 'unbash';
import { fillIn, placeholdersIn, type Placeholder, type Values } from './placeholders.js';

export interface Script {
  text: string;
  /** Each value travels in a variable, which bash does not read as code. */
  env: Record<string, string>;
}

interface Edit {
  at: number;
  length: number;
  text: string;
}

/**
 * Fails if the command before it did. `bash -e` alone goes on after a failed `a && b` or `! a`. Like any command, this
 * ends nothing where it is part of a condition, or after `set +e`.
 */
const CHECK = '; (exit $?)';

/** Throws if the command is not valid bash, so that no part of it runs. */
export function scriptOf(command: string, values: Values = {}): Script {
  const source = command.replaceAll('\r\n', '\n');
  const placeholders = placeholdersIn(source, values);
  // To the parser a placeholder is a plain word of the same length, so that its positions are the source's.
  const masks = placeholders.map(({ at, length }) => ({ at, length, text: '_'.repeat(length) }));
  const tree = parse(edited(source, masks));
  const [error] = tree.errors ?? [];
  if (error) {
    const line = source.slice(0, error.pos).split('\n').length;
    throw new Error(`line ${line} is not valid bash (${error.message})`);
  }
  const nodes = nodesIn(tree);
  const checks = nodes.flatMap((node) =>
    node.type === 'Statement' && needsCheck(node) ? [{ at: node.command.end, length: 0, text: CHECK }] : [],
  );
  const env: Script['env'] = {};
  const fills = placeholders.map((placeholder, index) => {
    const variable = `SIMGATE_VALUE_${index + 1}`;
    env[variable] = placeholder.value;
    return { ...placeholder, text: textFor(placeholder, `\${${variable}}`, source, nodes) };
  });
  return { text: edited(source, [...checks, ...fills]), env };
}

/** The program and its arguments, if the command is only that, so that a shell would have nothing to do; else null. */
export function plainWordsOf(command: string, values: Values = {}): string[] | null {
  // No command can hold a NUL, so it marks where each value goes.
  const filled: string[] = [];
  const tree = parse(fillIn(command.replaceAll('\r\n', '\n'), values, (value) => (filled.push(value), '\0')));
  const [statement, ...others] = tree.commands;
  if (statement?.command.type !== 'Command' || statement.background || others.length > 0) return null;
  const nodes = nodesIn(statement.command).slice(1);
  if (tree.errors?.length || !nodes.every(isPlainText)) return null;
  const words = nodes.flatMap((node) => (node.type === 'Word' ? [node.value] : []));
  // A placeholder in a comment has no word.
  if (words.join('').split('\0').length - 1 !== filled.length) return null;
  return words.map((word) => word.replaceAll('\0', () => filled.shift() ?? ''));
}

function isPlainText(node: SyntaxNode): boolean {
  if (node.type === 'Word') return !node.text.startsWith('~') && !node.text.includes('\\\0');
  return node.type === 'Literal' || node.type === 'SingleQuoted' || node.type === 'DoubleQuoted';
}

/** A node and all within it, the outer before the inner. */
function nodesIn(node: SyntaxNode): SyntaxNode[] {
  // The positions in backticks that hold escapes are not the source's.
  if (node.type === 'Script' && node.source !== undefined) return [];
  const nodes = [node];
  forEachChild(node, (child) => nodes.push(...nodesIn(child)));
  return nodes;
}

function needsCheck({ command, background }: Statement): boolean {
  if (background || command.type === 'Command') return false;
  if (command.type === 'Pipeline') return command.prefixes.some(({ type }) => type === 'Negation');
  if (command.type !== 'AndOr') return true;
  const last = command.commands.at(-1);
  return !(last && last.type !== 'Pipeline' && command.operators.at(-1) === '&&' && followsCondition(last));
}

/** In `grep -q TODO a && exit 1`, what stands before `&&` is a condition. Else the line could never pass. */
function followsCondition(node: CommandNode): boolean {
  const last = node.type === 'BraceGroup' ? node.body.commands.at(-1)?.command : node;
  if (last?.type !== 'Command') return false;
  const words = [last.name, ...last.args].map((word) => word?.text).join(' ');
  return /^(break|continue)( \d+)?$|^(exit|return) [1-9]\d*$/.test(words);
}

/** What gives a placeholder's value as one piece of text, within the quotes that it stands in. */
function textFor({ at, value }: Placeholder, variable: string, source: string, nodes: SyntaxNode[]): string {
  // A backslash before the brace must not come to escape what is put in its place.
  const backslash = /(?<!\\)(\\\\)*\\$/.test(source.slice(0, at)) ? '\\' : '';
  const around = nodes.filter((node) => {
    const { pos, end } = node.type === 'HereDoc' ? node.body : node;
    return pos <= at && at < end;
  });
  for (const node of around.toReversed()) {
    switch (node.type) {
      case 'SingleQuoted':
        return `'"${variable}"'`;
      case 'AnsiCQuoted':
        return `${backslash}'"${variable}"$'`;
      case 'DoubleQuoted':
      case 'LocaleString':
        return backslash + variable;
      case 'HereDoc':
        if (!node.delimiter?.quoted) return backslash + variable;
        if (!value.split('\n').includes(node.delimiter.value)) return value;
        throw new Error(`the value "${value}" would end its here-document. Choose another word after <<`);
      case 'ArithmeticExpansion':
      case 'ArithmeticCommand':
      case 'ArithmeticWord':
        if (/^-?\d+$/.test(value)) return value;
        throw new Error(`bash calculates only with whole numbers, and "${value}" is none`);
      case 'CommandExpansion':
        return `${backslash}"${variable}"`;
      default:
    }
  }
  return `${backslash}"${variable}"`;
}

function edited(source: string, edits: Edit[]): string {
  return edits
    .toSorted((a, b) => b.at - a.at || b.length - a.length)
    .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at + edit.length), source);
}
