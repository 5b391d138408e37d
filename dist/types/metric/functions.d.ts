import { type Values } from './operators.js';
import { type Reducer } from './reducers.js';
import type { Position } from './stretches.js';
import { type Samples, type Timeline } from './timeline.js';
import type { Zone } from './types.js';
export type Parameter = 'number' | 'condition'
/** May be text, and gives the result its type. */
 | 'value'
/** A number or a condition. The result is a condition if each of these is. */
 | 'branch'
/** A condition that picks frames. */
 | 'picker'
/** A plain number from 0 to 100. */
 | 'percent' | 'zone'
/** An expression with a family in it. The function gets one argument for each member. */
 | 'family';
export type FunctionDefinition = {
    takes: Parameter[];
    /** A last argument that may be left out. A 'number' there may also be repeated. */
    optional?: 'picker' | 'number';
    /** By default a number. A time compares with some slack, since a summed clock is not exact. */
    gives?: 'time' | 'boolean';
    /** Its line in the manual. */
    help: string;
} & ({
    shape: 'each';
    apply: (args: Values[], zone: Zone['corners']) => Values;
}
/** It joins a family's members. One that has no value yet counts as `neutral`, which changes nothing. */
 | {
    shape: 'family';
    join: (a: number, b: number) => number;
    neutral: number;
}
/** Its value in one frame depends on other frames. */
 | {
    shape: 'series';
    derive: (values: Float64Array, timeline: Timeline) => Samples;
}
/** Its value depends on when a condition last turned, or next will. It has one only where `onlyAt` is not 0. */
 | {
    shape: 'timing';
    valueAt: (at: Position) => number;
    onlyAt?: (at: Position) => number;
}
/** Its argument is read in another log. */
 | {
    shape: 'other-run';
} | {
    shape: 'reducer';
    reduce: Reducer;
});
/** Every function of an expression, in the order of the manual. */
export declare const FUNCTIONS: Record<string, FunctionDefinition>;
