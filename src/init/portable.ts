// One simgate.yml is run on a student's Windows laptop and on GitHub's Linux runner.

const GRADLE_WRAPPER = /(?<=^|[&|;(]\s*)(?:\.[\\/])?gradlew(?:\.bat)?(?=\s|$)/gi;
const WINDOWS_PATH = /(?<=^|[\s"'=])(?:\.{1,2}|[\w.-]+)(?:\\[\w.{}*-]{2,})+(?=$|[\s"'])/g;
/** Committed from Windows, a script is not executable. */
const SHELL_SCRIPT = /(?<=^|[&|;(]\s*)[\w./-]+\.sh(?=\s|$)/g;

/** What still runs on only one system, and the way out. */
const ONE_SYSTEM: [RegExp, string][] = [
  [
    /\S+\.(bat|cmd|ps1|exe)\b|^(cmd|powershell)\b/i,
    'runs only on Windows. Use ./gradlew, a .sh script, node or python',
  ],
  [/%\w+%|^set \w+=/i, "is cmd.exe's way with variables. Read the variable in the program"],
  [
    /\b[A-Z]:[\\/]\S*|(?<=^|\s)\/(home|Users)\/\S*/,
    "is a place on this computer. Give a path from simgate.yml's folder",
  ],
  [/^python3\b/, 'is not on most Windows computers. Write python if yours has that; the runner has both'],
];

/** A command as it was typed, spelled so that both systems run it. */
export function portable(command: string): string {
  return command
    .replace(GRADLE_WRAPPER, './gradlew')
    .replace(WINDOWS_PATH, (path) => path.replaceAll('\\', '/'))
    .replace(SHELL_SCRIPT, 'bash $&')
    .replace(/^py(?: -3)?(?=\s)/, 'python');
}

/** Why a command cannot serve both systems; null if nothing shows that. */
export function whyNotPortable(command: string): string | null {
  const [pattern, advice] = ONE_SYSTEM.find(([it]) => it.test(command)) ?? [];
  return pattern
    ? `Make "${command}" work on both Windows and GitHub's Linux runner: ${pattern.exec(command)?.[0]} ${advice}.`
    : null;
}
