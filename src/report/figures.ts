// The figures of one scenario, from the logs of the run that decided its verdict.
import type { Side } from '../gate/evidence.js';
import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import { referenceShift } from '../metric/other-runs.js';
import type { ScenarioResult } from '../result/types.js';
import { UserError } from '../shared/errors.js';
import type { Tone } from './blocks.js';
import { candidatePoses, fieldsOf, MOST_FIELDS, type Field } from './fields.js';
import { overlayOf, type Overlay } from './overlays.js';
import { plotOf, signalsOf, withMembers, type Plot, type PlottedRules } from './plots.js';

export type Role = Side | 'reference';
export type Logs = Record<Side, string | null> & { reference?: string | null };

export interface Figure {
  name: string;
  key: string;
  notes: { text: string; tone: Tone | null }[];
  drawing: Plot | Field;
}

/** A log that is drawn. `shift` is taken from its times, to put it on the change's clock. */
export interface Source {
  role: Role;
  run: Run;
  shift: number;
}

/** In the order of drawing, so that the change lies on top. */
const ROLES = ['reference', 'base', 'head'] as const;
const POINTS = { least: 12, most: 4000 };

/** Those with a fault come first. `wanted` is how many there would be with all the room. */
export function figuresOf(
  scenario: ScenarioResult,
  rules: PlottedRules | null,
  logs: Logs,
  room: { figures: number; points: number },
): { figures: Figure[]; wanted: number } {
  const guardrails = (scenario.shown ?? scenario.head)?.guardrails ?? [];
  const overlay = (keys: string[]): Overlay => overlayOf(keys, rules, guardrails);
  const named = signalsOf(scenario, rules);
  const align = rules?.reference?.align ?? null;
  const read = readAll(logs, rules, [
    ...named.flatMap(({ key, derived }) => derived?.keys ?? key),
    ...(align?.keys ?? []),
  ]);
  const own = read.findLast(({ role }) => role !== 'reference')?.run;
  const sources = read.flatMap((source) => {
    const shift = source.role === 'reference' ? own && referenceShift(align, own, source.run) : 0;
    return typeof shift === 'number' ? { ...source, shift } : [];
  });

  const all = withMembers(named, scenario, own)
    .map((signal) => ({ ...signal, overlay: overlay([signal.key]) }))
    .sort((a, b) => Number(hasFault(b.overlay)) - Number(hasFault(a.overlay)));
  const signals = all.slice(0, room.figures);
  // A point of a path has twice the numbers of a point of a plot.
  const share = room.points / Math.max(2, sources.length) / (signals.length + 2 * MOST_FIELDS);
  const points = Math.floor(Math.max(POINTS.least, Math.min(POINTS.most, share)));
  const plots = signals.flatMap((signal) => plotOf(signal, signal.overlay, sources, scenario.traces, points));

  const poses = own ? candidatePoses(own.keys(), rules) : [];
  const poseKeys = poses.flatMap(({ members }) => members);
  const posed = sources.flatMap((source) => {
    const run = poses.length > 0 ? readLog(logs, source.role, rules, poseKeys) : null;
    return run ? { ...source, run } : [];
  });
  const fields = fieldsOf(poses, overlay, posed, points);
  const figures = [...fields.slice(0, 1), ...plots, ...fields.slice(1)];
  figures.sort((a, b) => Number(hasFault(b)) - Number(hasFault(a)));
  return { figures, wanted: figures.length + all.length - signals.length };
}

function hasFault({ notes }: Pick<Figure, 'notes'>): boolean {
  return notes.some(({ tone }) => tone !== null);
}

function readAll(logs: Logs, rules: PlottedRules | null, keys: string[]): Omit<Source, 'shift'>[] {
  return ROLES.flatMap((role) => {
    const run = readLog(logs, role, rules, keys);
    return run ? { role, run } : [];
  });
}

function readLog(logs: Logs, role: Role, rules: PlottedRules | null, keys: string[]): Run | null {
  const file = logs[role];
  const clock = role === 'reference' ? rules?.reference?.clock : rules?.clock;
  try {
    return file ? readRun({ file, clock }, { keys, scanFinite: false }) : null;
  } catch (error) {
    // The verdict already says that the log is unreadable.
    if (error instanceof UserError) return null;
    throw error;
  }
}
