import type { Config, ConfigProblem } from '../config/types.js';
import type { Change, ConfigTexts } from './evidence.js';
/** Both sides' configs. One that is missing or invalid is null. */
export interface Configs {
    base: Config | null;
    head: Config | null;
    baseProblems: ConfigProblem[];
    headProblems: ConfigProblem[];
}
/**
 * `caseFiles` split a scenario whose `each` takes recorded files. The same two texts are read for every decision on a
 * change, so the last answer is kept.
 */
export declare function parseConfigs(texts: ConfigTexts, caseFiles?: Change['caseFiles']): Configs;
