// Why a commit's runs fail and where their time goes, with a copy of each log that those sentences name.
import fs from 'node:fs';
import path from 'node:path';
import type { Replayed } from '../replay/replay.js';
import { whyInSentences } from '../report/why.js';
import type { Result, ScenarioResult } from '../result/types.js';
import { shortSha } from '../shared/words.js';

/** `folder` is the loop's. */
export function explain(result: Result, logs: Replayed['logs'], folder: string): string[] {
  return result.scenarios.flatMap((scenario, index) => {
    const keepLog = (id: string): string | null => {
      const log = logOfCase(scenario, id, logs);
      if (!log) return null;
      const name = `${id || 'run'}${path.extname(log)}`;
      const copy = path.join(folder, 'logs', shortSha(result.testedSha), String(index + 1), name);
      fs.mkdirSync(path.dirname(copy), { recursive: true });
      fs.copyFileSync(log, copy);
      return copy;
    };
    const sentences = whyInSentences(scenario, result.config, keepLog);
    return result.scenarios.length > 1 ? sentences.map((sentence) => `${scenario.name}: ${sentence}`) : sentences;
  });
}

function logOfCase({ name, shown, alsoShown }: ScenarioResult, id: string, logs: Replayed['logs']): string | null {
  const files = logs.find(({ scenario }) => scenario === name);
  if (shown?.case === id) return files?.head ?? null;
  return files?.alsoShown?.[alsoShown.findIndex((run) => run.case === id)]?.head ?? null;
}

/** Removes the logs of every commit but these. One that a viewer holds open goes the next time. */
export function keepLogsOf(commits: string[], folder: string): void {
  const logs = path.join(folder, 'logs');
  const kept = commits.map(shortSha);
  for (const name of fs.existsSync(logs) ? fs.readdirSync(logs) : []) {
    try {
      if (!kept.includes(name)) fs.rmSync(path.join(logs, name), { recursive: true, force: true });
    } catch {
      continue;
    }
  }
}
