import type { Signals, Zones } from '../config/specs.js';
import type { Scenario } from '../config/types.js';
import type { NamedClock } from '../log/clock.js';
import type { Expression } from '../metric/types.js';
/** What an expression may name besides its signals. The reference's `log` is the path of a file. */
export interface Names {
    zones?: Zones;
    reference?: {
        log: string;
        align?: string;
        clock?: NamedClock;
    };
}
/** @internal Rules that are given in code have no file to point into. */
export declare const IN_CODE: {
    readonly path: "the rules";
    readonly config: null;
    readonly rebaseline: null;
    readonly inCode: true;
};
/** Rules given in code go through the reader of simgate.yml, so that both accept and refuse the same things. */
export declare function scenarioOf({ reference, ...own }: Names & Record<string, unknown>): Scenario;
export declare function expressionOf(source: string, signals: Signals, names?: Names): Expression;
export declare function isNames(value: Names | undefined): boolean;
export declare function keyExpression(key: string): string;
/**
 * A JavaScript caller has no compiler. A fact or an option in the wrong place must be refused, or it would gate
 * nothing. `call` shows the right way.
 */
export declare function requireCall(isRight: boolean, call: string): asserts isRight;
/** Whether `value` is an object literal; if `keys` are given, one with no others. */
export declare function isPlain(value: unknown, keys?: readonly string[]): boolean;
/** Unlike Array.isArray, it leaves the type of a readonly list alone. */
export declare function isList(value: unknown): boolean;
