/** A case's values, by the names that stand in braces in `run` and `log`. */
export type Values = Readonly<Record<string, string>>;

export interface Placeholder {
  at: number;
  length: number;
  value: string;
}

const BRACES = /(?<!\$)\{([^{}]+)\}/g;

/** Each `{name}` that has a value. Other braces, and the shell's own `${name}`, are none. */
export function placeholdersIn(text: string, values: Values): Placeholder[] {
  return [...text.matchAll(BRACES)]
    .filter(([, name = '']) => Object.hasOwn(values, name))
    .map(({ 0: whole, 1: name = '', index }) => ({ at: index, length: whole.length, value: values[name] ?? '' }));
}

/** Replaces each placeholder by its value, or by what `write` makes of that. */
export function fillIn(text: string, values: Values, write = (value: string): string => value): string {
  return text.replace(BRACES, (whole, name: string) =>
    Object.hasOwn(values, name) ? write(values[name] ?? '') : whole,
  );
}
