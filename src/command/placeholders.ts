/** A case's values, by the names that stand in braces in `run` and `log`. */
export type Values = Readonly<Record<string, string>>;

/** Replaces each `{name}` that has a value. Other braces, and the shell's own `${name}`, are left alone. */
export function fillIn(
  text: string,
  values: Values,
  write: (value: string, at: number) => string = (value) => value,
): string {
  return text.replace(/(?<!\$)\{([^{}]+)\}/g, (whole, name: string, at: number) =>
    Object.hasOwn(values, name) ? write(values[name] ?? '', at) : whole,
  );
}
