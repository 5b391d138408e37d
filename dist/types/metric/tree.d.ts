import { type FunctionDefinition, type Parameter } from './functions.js';
import type { Position } from './stretches.js';
import type { Reference, Zone } from './types.js';
declare const COMPARISONS: readonly ["==", "!=", "<", "<=", ">", ">="];
export type Comparison = (typeof COMPARISONS)[number];
export type Infix = Comparison | '+' | '-' | '*' | '/' | '&&' | '||';
/** `signal` is the name by which the user called it. */
export type Tree = {
    signal?: string;
} & ({
    kind: 'literal';
    value: number | boolean | string;
} | {
    kind: 'key';
    key: string;
} | {
    kind: 'time';
} | {
    kind: 'zone';
    corners: Zone['corners'];
} | {
    kind: 'prefix';
    operator: '-' | '!';
    of: Tree;
} | {
    kind: 'infix';
    operator: Infix;
    left: Tree;
    right: Tree;
} | Call);
/** `name` is one of FUNCTIONS. A call of `reference` holds the log that it reads. */
export type Call = {
    kind: 'call';
    name: string;
    args: Tree[];
    reference?: Reference;
};
export declare const PRECEDENCE: Record<Infix, number>;
export declare function isComparison(tree: Tree): tree is Extract<Tree, {
    kind: 'infix';
}> & {
    operator: Comparison;
};
export declare function childrenOf(tree: Tree): Tree[];
/** A copy in which each part for which `replace` gives a tree is that tree. */
export declare function replaced(tree: Tree, replace: (part: Tree) => Tree | undefined): Tree;
/** The keys in a tree, less those in the parts that it `skips`. */
export declare function keysIn(tree: Tree, skips?: (part: Tree) => boolean): string[];
/** Whether some part calls this function. */
export declare function calls(tree: Tree, name: string): boolean;
export declare function readsOtherRun(tree: Tree): boolean;
export declare function isReducer(tree: Tree): boolean;
export declare function takesFamily(tree: Tree): boolean;
/** For a function such as `period`, the test for the single moments at which it has a value. */
export declare function onlyAtOf(tree: Tree): ((at: Position) => number) | undefined;
/** The function that a tree calls, if it is a call. */
export declare function functionOf(tree: Tree): FunctionDefinition | undefined;
export declare function parameterOf({ name }: Call, index: number): Parameter | undefined;
export declare function argumentOf(call: Call, parameter: Parameter): Tree | undefined;
/** The tree and everything below it, less the parts that it `skips`. */
export declare function partsOf(tree: Tree, skips?: (part: Tree) => boolean): Tree[];
/** The parts that bring in a value for each frame. A tree without any is one number. */
export declare function sourcesOf(tree: Tree): Tree[];
/** Whether a function hands on one of its first argument's values as it is, so that it can give text. */
export declare function picksOne(tree: Tree): tree is Call & {
    args: [Tree];
};
/** Each key that is compared with a string, and that string. */
export declare function comparedStringsOf(tree: Tree): {
    key: string;
    text: string;
}[];
/** The tree as text, with no more brackets than it needs. Stored measurements are found by the spelling with keys. */
export declare function spell(tree: Tree, by?: 'signals' | 'keys'): string;
export {};
