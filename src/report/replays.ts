// What was run for a verdict, and what that cost.
import type { Replay } from '../gate/evidence.js';
import type { Result } from '../result/types.js';
import { formatNumber } from '../shared/numbers.js';
import { counted, listed, shortSha } from '../shared/words.js';
import { table, type Section } from './blocks.js';

/** Both hashes, and what the answer cost. */
export function footerOf(result: Result): string {
  const base = result.baseSha === null ? 'No base' : `Base ${shortSha(result.baseSha)}`;
  const merge = result.testedSha === result.headSha ? '' : ` (test merge ${shortSha(result.testedSha)})`;
  const dirty = result.dirty ? ' with uncommitted changes' : '';
  const logs = result.logFolder === undefined ? '' : ` · logs in ${result.logFolder}`;
  return `${base}, head ${shortSha(result.headSha)}${merge}${dirty} · ${costOf(result.replays)}${logs}`;
}

export function replaySection(replays: Replay[]): Section {
  // A command for each of a thousand cases makes one row.
  const sums = new Map<string, Replay>();
  for (const [index, replay] of replays.entries()) {
    const key = JSON.stringify(replay.cases ? { ...replay, cases: 0, seconds: 0 } : index);
    const { cases = 0, seconds = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...replay, cases: cases + (replay.cases ?? 0), seconds: seconds + replay.seconds });
  }
  const rows = [...sums.values()].map(({ side, step, names, number, cases, cached, seconds }) => [
    [step !== 'run' && step, listed(names), number && `run ${number}`, cases && `(${counted(cases, 'case')})`]
      .filter(Boolean)
      .join(' '),
    step === 'bisect' ? '' : side,
    cached ? `cached (took ${secondsOf(seconds)})` : secondsOf(seconds),
  ]);
  const gist = rows.map(([step, side, time]) => `${side} ${step}: ${time}`.trim()).join('; ');
  return { title: 'What ran', folded: true, gist, blocks: table(['Step', 'Side', 'Time'], rows) };
}

function costOf(replays: Replay[]): string {
  const ran = replays.filter(({ cached }) => !cached);
  const count = ran.filter(({ step }) => step === 'run' || step === 'bisect').length;
  const time = secondsOf(ran.reduce((sum, { seconds }) => sum + seconds, 0));
  const cost = count > 0 ? `${counted(count, 'replay')} in ${time}` : 'nothing was replayed';
  const reused = replays.reduce((sum, { cached, cases = 1 }) => sum + (cached ? cases : 0), 0);
  return reused > 0 ? `${cost}, ${counted(reused, 'run')} from the cache` : cost;
}

function secondsOf(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${formatNumber(seconds, 2)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
