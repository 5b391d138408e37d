import type { Expression } from '../metric/types.js';
import { type GuardrailKind } from './kind.js';
/** Without a penalty it is hard. */
export type Bound = {
    expression: Expression;
    min: number | null;
    max: number | null;
    penalty: number | null;
};
declare const keys: {
    bound: import("../yaml/section.js").Field<string>;
    min: import("../yaml/section.js").Field<number>;
    max: import("../yaml/section.js").Field<number>;
    penalty: import("../yaml/section.js").Field<number>;
};
export declare const bound: GuardrailKind<Bound, typeof keys>;
export {};
