import picomatch from 'picomatch';
import { nearest } from '../shared/words.js';

const MOST_SUGGESTIONS = 3;
const GLOB = { dot: true, nonegate: true, noextglob: true, windows: false };

/** One leading slash makes no difference: AdvantageKit writes it, PsiKit mostly does not. */
export function normalizeKey(key: string): string {
  return key.startsWith('/') ? key.slice(1) : key;
}

/** Whether a key holds the description of a type, and no value of the robot's. */
export function isSchemaKey(key: string): boolean {
  return /(^|[/:])\.schema\//.test(key);
}

/** The arrays in which a key may lie: for "tags/2/id", the one whose length is "tags/length", at index 2. */
export function arraysAround(key: string): { lengthKey: string; index: number }[] {
  const numbers = [...key.matchAll(/\/(\d+)(?=\/|$)/g)];
  return numbers.map(({ 1: number, index }) => ({ lengthKey: `${key.slice(0, index)}/length`, index: Number(number) }));
}

/** Whether a key, or a struct, array or folder that it lies in, matches one of the patterns. */
export function keyMatcher(patterns: readonly string[]): (key: string) => boolean {
  const names = patterns.map((pattern) => normalizeKey(pattern).replace(/\/$/, '')).filter(Boolean);
  if (names.length === 0) return () => false;
  // Keys hold brackets, as in "logTimes (us)", so each pattern is also tried with them taken literally.
  const globs = names.flatMap((name) => [name, name.replace(/[()[\]{}|+"]/g, '\\$&')]);
  const matches = picomatch([...new Set(globs)], GLOB);
  return (key) => pathsTo(normalizeKey(key)).some((path) => names.includes(path) || matches(path));
}

/** "a", "a/b" and "a/b/c" for "a/b/c". */
function pathsTo(key: string): string[] {
  return [...key.matchAll(/\/|$/g)].map(({ index }) => key.slice(0, index));
}

/** The keys that were most likely meant by one that is missing, best first. */
export function suggestKeys(key: string, keys: readonly string[]): string[] {
  const wanted = normalizeKey(key);
  const lower = wanted.toLowerCase();
  const lastName = lower.slice(lower.lastIndexOf('/') + 1);
  const where = (test: (candidate: string) => boolean): string[] => keys.filter((each) => test(each.toLowerCase()));
  const outputs = [`ReplayOutputs/${wanted}`, `RealOutputs/${wanted}`];
  const ranked = [
    ...outputs.filter((output) => keys.includes(output)),
    ...where((candidate) => candidate === lower || candidate.endsWith(`/${lower}`) || lower.endsWith(`/${candidate}`)),
    ...where((candidate) => candidate.startsWith(`${lower}/`)),
    ...nearest(wanted, keys, MOST_SUGGESTIONS),
    ...nearest(`RealOutputs/${wanted}`, keys),
    ...where((candidate) => candidate.endsWith(`/${lastName}`)),
  ];
  return [...new Set(ranked)].filter((candidate) => candidate !== wanted).slice(0, MOST_SUGGESTIONS);
}

const OUTPUTS = '(Real|Replay)Outputs';

/** Keys that loggers fill from the machine, the wall clock or the build, so that they differ between equal runs. */
const KNOWN = [
  // PsiKit, AdvantageKit and PyKit
  `${OUTPUTS}/Console`,
  `${OUTPUTS}/LoggedRobot/(FullCycleMS|UserCodeMS|LogPeriodicMS|GCTimeMS|GCCounts)`,
  `${OUTPUTS}/Logger/QueuedCycles`,
  `${OUTPUTS}/Logger/\\w+MS`,
  `${OUTPUTS}/PsiKit/(log|session)Times \\(us\\)/.*`,
  'Timestamp',
  '(SystemStats|RadioStatus)/.*',
  '(Real|Replay)Metadata/(BuildDate|BuildUnixTime|GitSHA|GitDate|GitBranch|GitDirty|GitRevision)',
  // DataLogManager
  'systemTime|NTConnection|console|messages',
  // Epilogue, under whatever table its backend has
  '(.*/)?Epilogue/Stats/Last Run',
  // DogLog
  'Robot/DogLog/(QueuedLogs|QueueRemainingCapacity)',
  'Robot/SystemStats/EpochTimeMicros',
];

/** The same keys are met again in a capture of NetworkTables. */
const KNOWN_KEY = new RegExp(`^(NT:/?(AdvantageKit/)?)?(${KNOWN.join('|')})$`, 's');

/** Whether a key is left out when runs are compared: a known one, or one that matches a pattern. */
export function volatileMatcher(patterns: readonly string[]): (key: string) => boolean {
  const isGiven = keyMatcher(patterns);
  return (key) => KNOWN_KEY.test(normalizeKey(key)) || isGiven(key);
}

/** More would swell the memory, since each key's values are kept. */
export const MOST_FAMILY_KEYS = 256;
const MOST_WILDCARDS = 3;

/** What a key with `*` (within one name) or `**` (across names) matches, each in a group. Null for a plain key. */
export function familyPattern(key: string): RegExp | null {
  const parts = key.split(/(\*+)/);
  if (parts.length === 1 || parts.length > 2 * MOST_WILDCARDS + 1) return null;
  const sourceOf = (part: string): string => {
    if (part === '*') return '([^/]*)';
    return part.startsWith('*') ? '(.*)' : part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&');
  };
  return new RegExp(`^${parts.map(sourceOf).join('')}$`, 's');
}
