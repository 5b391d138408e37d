import type { FactRule } from '../config/types.js';
import type { CommandOutcome, FactCommand } from '../gate/evidence.js';
import type { FactReading, FactSources } from './kinds.js';
export interface NamedTest {
    name: string;
    message: string;
    /** From the config's folder; null if its source was not found. */
    file: string | null;
    line: number | null;
}
/** What one side's JUnit files held. The lists are cut short; the counts are not. */
export type TestResults = {
    kind: 'read';
    passed: number;
    failed: number;
    skipped: number;
    failing: NamedTest[];
    skipping: NamedTest[];
} | {
    kind: 'unreadable';
    reason: string;
};
export interface TestReport {
    passed: number;
    failed: number;
    skipped: number;
    failing: NamedTest[];
    /** Null where the base's tests were not run, so that it cannot be told. */
    newlySkipped: NamedTest[] | null;
}
type Rule = FactRule & {
    kind: 'junit';
};
/** A fact that is true if its command passes, some test ran, and none failed. */
export declare function readJunit(rule: Rule, { commands }: FactSources): FactReading;
/** Without `run`, the command is empty. */
export declare function isCommandOf({ command, junit }: {
    command: string | null;
    junit?: string[];
}, ran: FactCommand): boolean;
export declare function isFalse(outcome: CommandOutcome): boolean;
export {};
