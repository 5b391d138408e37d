import { field, fieldOf, listOf, pathPattern, patternsOf, words, type YamlSection } from '../yaml/section.js';

export const FACT = {
  run: field.command('A command. The fact is true if it exits with 0.'),
  check: fieldOf(words, 'the name of a check')('Another check run or commit status that must succeed on the commit.'),
  approvals: field.count('The current approvals needed from people with write access.'),
  junit: field.somePatterns('JUnit XML files, in which some test must have run and none failed. It may go with run.'),
};

type FactKey = keyof typeof FACT;

interface FactKind<Rule> {
  /** The keys of other kinds that may stand beside this one's. */
  alsoTakes?: FactKey[];
  read(section: YamlSection<typeof FACT>): Rule;
  /** The fact as it would be written in the file. */
  written(rule: Rule): Partial<Record<FactKey, unknown>>;
}

function kind<Rule>(definition: FactKind<Rule>): FactKind<Rule> {
  return definition;
}

/** Every kind of fact but `supplied`, by the key that names it in simgate.yml. */
export const FACT_KINDS = {
  run: kind({
    read: (section) => ({ command: section.get('run')?.trim() ?? '' }),
    written: ({ command }) => ({ run: command }),
  }),
  check: kind({
    read: (section) => ({ check: section.get('check')?.trim() ?? '' }),
    written: ({ check }) => ({ check }),
  }),
  approvals: kind({
    read: (section) => ({ approvals: section.get('approvals') ?? 1 }),
    written: ({ approvals }) => ({ approvals }),
  }),
  junit: kind({
    alsoTakes: ['run'],
    read: (section) => ({
      command: section.get('run')?.trim() ?? null,
      junit: listOf(section.get('junit')).map(pathPattern),
    }),
    written: ({ command, junit }) => ({ run: command ?? undefined, junit: patternsOf(junit) }),
  }),
};

type Kinds = typeof FACT_KINDS;
export const FACT_KIND_NAMES = Object.keys(FACT_KINDS) as (keyof Kinds)[];

/** Such as `{ kind: 'run', command }`. */
export type FactRule = { name: string; line: number } & (
  { kind: 'supplied' } | { [Kind in keyof Kinds]: { kind: Kind } & ReturnType<Kinds[Kind]['read']> }[keyof Kinds]
);

export function writtenFact(fact: FactRule): unknown {
  return fact.kind === 'supplied' ? fact.kind : (FACT_KINDS[fact.kind] as FactKind<unknown>).written(fact);
}
