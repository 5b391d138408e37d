import type { Case } from '../config/cases.js';
import type { CaseValue, Scenario } from '../config/types.js';
export interface CaseTrial {
    case: Case;
    fails: boolean;
}
/** One value of a list, or the values of a range from `from` up to just below `to`. Null is the range's own end. */
export type Condition = {
    name: string;
} & ({
    value: CaseValue;
} | {
    from: number | null;
    to: number | null;
});
export type Cause = Condition & Record<'inside' | 'outside', {
    failing: number;
    cases: number;
}>;
/** The clearest first. Failures that have nothing to do with any name get a cause at most `risk` of the time. */
export declare function causesOf(trials: CaseTrial[], { grid, ranges }: Pick<Scenario, 'grid' | 'ranges'>, risk: number): Cause[];
