import { type YamlSection } from '../yaml/section.js';
export declare const FACT: {
    run: import("../yaml/section.js").Field<string>;
    check: import("../yaml/section.js").Field<string>;
    approvals: import("../yaml/section.js").Field<number>;
    junit: import("../yaml/section.js").Field<string | string[]>;
};
type FactKey = keyof typeof FACT;
interface FactKind<Rule> {
    /** The keys of other kinds that may stand beside this one's. */
    alsoTakes?: FactKey[];
    read(section: YamlSection<typeof FACT>): Rule;
    /** The fact as it would be written in the file. */
    written(rule: Rule): Partial<Record<FactKey, unknown>>;
}
/** Every kind of fact but `supplied`, by the key that names it in simgate.yml. */
export declare const FACT_KINDS: {
    run: FactKind<{
        command: string;
    }>;
    check: FactKind<{
        check: string;
    }>;
    approvals: FactKind<{
        approvals: number;
    }>;
    junit: FactKind<{
        command: string | null;
        junit: string[];
    }>;
};
type Kinds = typeof FACT_KINDS;
export declare const FACT_KIND_NAMES: (keyof Kinds)[];
/** Such as `{ kind: 'run', command }`. */
export type FactRule = {
    name: string;
    line: number;
} & ({
    kind: 'supplied';
} | {
    [Kind in keyof Kinds]: {
        kind: Kind;
    } & ReturnType<Kinds[Kind]['read']>;
}[keyof Kinds]);
export declare function writtenFact(fact: FactRule): unknown;
export {};
