import { Option } from 'commander';
import type { Scenario } from '../config/types.js';
import { TIME_UNITS, type NamedClock, type TimeUnit } from '../log/clock.js';
import { UserError } from '../shared/errors.js';

export interface ClockFlags {
  clockColumn?: string;
  clockUnit?: TimeUnit;
}

export function clockColumnOption(): Option {
  return new Option('--clock-column <name>', 'the column of a CSV that holds the time');
}

export function clockUnitOption(): Option {
  return new Option('--clock-unit <unit>', "the unit of a CSV's time").choices(TIME_UNITS);
}

/** The clock that the flags name, or else the one that these scenarios agree on. */
export function clockOf({ clockColumn, clockUnit }: ClockFlags, scenarios: Scenario[] = []): NamedClock | null {
  if (clockColumn !== undefined || clockUnit !== undefined) return { column: clockColumn, unit: clockUnit };
  if (new Set(scenarios.map(({ clock }) => JSON.stringify(clock))).size > 1) {
    throw new UserError('The scenarios of the config have different clocks. Choose one with --scenario NAME.');
  }
  return scenarios[0]?.clock ?? null;
}
