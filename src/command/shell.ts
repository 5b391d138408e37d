/** Several lines stop at the first that fails, as in a workflow's step. Else only the last would decide a fact. */
export function forSh(command: string): string {
  return command.trim().includes('\n') ? `set -e; ${command}` : command;
}

/** Text in double quotes, which cmd.exe reads as it is; a whole word in single quotes; a program named by its path. */
const PARTS =
  /"[^"]*"|(?<=^|[\s=])'([^'"]*)'(?=$|[\s&|)])|(?<=(?:^|[&|(])\s*)\.{0,2}[\w.-]*(?:\/[\w.-]+)+(?=$|[\s&|)])/g;

/**
 * A command as teams write it, for cmd.exe: that shell takes `./gradlew` for a switch, hands single quotes on to the
 * program, and stops at the first line break. One simgate.yml must serve a Windows laptop and a Linux runner.
 */
export function forWindows(command: string): string {
  const steps = command.replace(/[ \t]*(?:\\|(?<=(?:&&|\|)[ \t]*))\r?\n\s*/g, ' ').split(/\r?\n/);
  return steps
    .map((step) => step.trim())
    .filter((step) => step !== '' && !step.startsWith('#'))
    .join(' && ')
    .replace(PARTS, (part, quoted: string | undefined) => {
      if (part.startsWith('"')) return part;
      return quoted === undefined ? part.replaceAll('/', '\\').replace(/\\gradlew$/, '$&.bat') : `"${quoted}"`;
    });
}
