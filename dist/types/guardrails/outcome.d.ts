import type { Compared } from '../metric/types.js';
export type GuardrailStatus = 'holds' | 'over-budget' | 'violated' | 'unknown';
/** What came of checking one guardrail. */
export interface GuardrailOutcome {
    status: GuardrailStatus;
    /** 0, a finite charge if over budget, or Infinity if violated. */
    penalty: number;
    /** Reads on from the name: "reached 30.55 at 0.6 s, limit 30". */
    reason: string;
    /** The same in a few words, for a title: "reached 30.55, limit 30". */
    brief: string;
    /** The value nearest to the limit or furthest past it, its time, that limit, and the room left (negative if none). */
    worst: number | null;
    time: number | null;
    limit: number | null;
    margin: number | null;
    /** Of a bound with both min and max, the end with more room. */
    otherEnd?: BoundEnd;
    /** The stretch of time in which it was broken. */
    window?: {
        from: number;
        to: number;
    };
    /** Of a family or a pattern, the keys that this is about. */
    keys?: string[];
    /** Of `no-higher` or `no-lower` on a family, each member's value. With seeds each gets a test of its own. */
    members?: {
        key: string;
        worst: number | null;
    }[];
    /** How much of the run was compared with another log. */
    compared?: Compared;
    /** Unknown only because its `when` is never true in this run. That is no fault if it is true in another case. */
    notTriggered?: true;
    /** Over many cases: the one that `worst` is from, and those that violate it. */
    case?: string;
    failing?: string[];
    /** The share of the cases in which it holds, for a guardrail with a `share`. */
    share?: number;
    /** The cases that `share` is of. With fresh seeds, those of the known seeds are not among them. */
    counts?: {
        held: number;
        asked: number;
    };
    /** Set if it holds because every case ties with the base's, whatever its share. */
    isTied?: true;
    /** Of `no-higher` or `no-lower` with seeds: each side's mean, and how far they may part. */
    means?: {
        head: number;
        base: number;
        tolerance: number;
        seeds: number;
    };
    /** With fresh seeds: of the share, or of the change in the mean. */
    interval?: [low: number, high: number];
    /** The grid point that `share` or `means` is of, if not of all. */
    point?: string;
    /** Set if the seeds leave it in doubt: about how many, in all, would settle it. */
    moreSeeds?: {
        likely: number;
        fewest: number;
    };
}
/** What an outcome says of one limit. */
export type BoundEnd = Pick<GuardrailOutcome, 'reason' | 'brief' | 'worst' | 'time' | 'limit' | 'margin'>;
export declare function boundEndOf({ reason, brief, worst, time, limit, margin }: BoundEnd): BoundEnd;
