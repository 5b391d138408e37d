import type { FactRule } from '../config/types.js';
import type { FactCommand, SuppliedFact } from '../gate/evidence.js';
import { type TestReport } from './junit.js';
import { type Lookup } from './lookup.js';
/** What a fact came to. Whether that keeps, blocks or reverts is for the gate to say. */
export type FactReading = {
    name: string;
    source: FactRule['kind'];
    /** Where the value came from, and what it was. */
    reason: string;
    tests?: TestReport;
    /** Why a fact that holds shows less than it seems to. */
    caveat?: string;
} & ({
    status: 'holds';
} | {
    status: 'failed';
    onBase: 'holds' | 'failed' | 'unknown' | 'not-asked';
    output?: string;
} | {
    status: 'unknown';
    brief?: string;
    advice: string;
});
/** All that facts are read from. */
export interface FactSources {
    supplied: SuppliedFact[];
    commands: FactCommand[];
    lookups: Lookup[];
}
/** Every supplied fact, declared or not, and then the other declared ones. */
export declare function readFacts(rules: FactRule[], sources: FactSources): FactReading[];
