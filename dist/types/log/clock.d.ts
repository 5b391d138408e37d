/** How many of each unit make a second. */
export declare const PER_SECOND: {
    s: number;
    ms: number;
    us: number;
    ns: number;
};
export type TimeUnit = keyof typeof PER_SECOND;
export declare const TIME_UNITS: [TimeUnit, ...TimeUnit[]];
/** What the user says about the time of a CSV. What is left out comes from its header. */
export interface NamedClock {
    column?: string;
    unit?: TimeUnit;
}
/** How to name the clock, for messages. */
export declare function howToName(part: keyof NamedClock, value: string): string;
/** No robot's loop is faster. */
export declare const SHORTEST_TICK = 0.0001;
/** The times in a log, and whether they can be seconds. If they are not, every speed is a thousand times too low. */
export declare class Clock {
    /** The earliest and latest time so far. */
    start: number;
    end: number;
    /** A robot's loop is faster than this. Counted in milliseconds, it is not. Infinite where the unit is stated. */
    slowStep: number;
    private second;
    private lastButOne;
    private previous;
    private steps;
    private ticks;
    private slowSteps;
    private slowerSteps;
    stamp(time: number): void;
    private countStep;
    /** Whether it moves on far too seldom to time a loop. */
    get isCoarse(): boolean;
    /** One time at an end of the log that lies further off than all the rest is long. */
    timeJump(framed: boolean): string | null;
    /** What shows that the times may be in a smaller unit than seconds; null if nothing does. */
    whyNotSeconds(): string | null;
    private hasMostlySlowSteps;
}
