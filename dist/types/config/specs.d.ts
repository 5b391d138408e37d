/** Short names for log keys, for families of them (with `*`), and for expressions. */
export type Signals = Record<string, string | {
    is: string;
}>;
/** Polygons by name: their corners, in order. */
export type Zones = Record<string, readonly (readonly [x: number, y: number])[]>;
/** A number, or a percentage of the base's value. */
export type ToleranceSpec = number | `${number}%`;
/** Seconds, or a time such as "250ms". */
type Seconds = number | string;
/** A guardrail as simgate.yml has it. */
export type GuardrailSpec = {
    share?: number | `${number}%`;
} & ({
    bound: string;
    min?: number;
    max?: number;
    penalty?: number;
} | {
    always: string;
} | {
    updated: string;
} | {
    'no-higher': string;
    tolerance?: ToleranceSpec;
} | {
    'no-lower': string;
    tolerance?: ToleranceSpec;
} | {
    never: string;
    for?: Seconds;
} | {
    when: string;
    then: string;
    within: Seconds;
} | {
    order: string;
    is: readonly (string | number | boolean)[];
} | {
    unchanged: string | readonly string[];
    tolerance?: ToleranceSpec;
});
export {};
