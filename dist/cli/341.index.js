export const id = 341;
export const ids = [341];
export const modules = {

/***/ 2437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ testListsSchema)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9255);


const namedTests = (0,_guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    message: _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
    file: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(_guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq),
    line: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(_guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9),
    isSuite: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true)),
}));
/** One side's tests, as evidence and the cache hold them. */
const testListsSchema = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kind: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('read'),
    passed: _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    failed: _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    skipped: _guardrails_stored_values_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    passing: zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(namedTests),
    failing: namedTests,
    skipping: namedTests,
});


/***/ }),

/***/ 9373:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ EVIDENCE_VERSION)
/* harmony export */ });
const EVIDENCE_VERSION = 3;


/***/ }),

/***/ 4653:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S4: () => (/* binding */ judge)
});

// UNUSED EXPORTS: clausesOf, factsOf

// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/gate/case-state.js
var case_state = __webpack_require__(2340);
// EXTERNAL MODULE: ./build/score/idle-rules.js
var idle_rules = __webpack_require__(3281);
// EXTERNAL MODULE: ./build/gate/findings.js
var findings = __webpack_require__(7390);
// EXTERNAL MODULE: ./build/gate/gate.js + 5 modules
var gate = __webpack_require__(965);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/gate/accepted-rules.js
var accepted_rules = __webpack_require__(4007);
// EXTERNAL MODULE: ./build/gate/rules.js
var rules = __webpack_require__(9969);
;// CONCATENATED MODULE: ./build/gate/series.js
// The name of a series of scores that can be compared with each other. Histories store it, so it must not change.




function seriesOf(replayable, harnessDigest) {
    return digestOf(meaningOf(replayable), harnessDigest);
}
/** The name that the series has in older histories, where the order of the names under `cases` counted. */
function formerSeriesOf(replayable, harnessDigest) {
    const former = digestOf(meaningOf(replayable, replayable.scenario.grid), harnessDigest);
    return former === seriesOf(replayable, harnessDigest) ? undefined : former;
}
function digestOf(meaning, harnessDigest) {
    const identity = JSON.stringify([meaning, harnessDigest]);
    return (0,external_node_crypto_.createHash)('sha256').update(identity).digest('hex').slice(0, 12);
}
/** All that gives a total its meaning. */
function meaningOf({ setup, scenario }, grid = (0,rules/* byName */.nG)(scenario.grid)) {
    const penalties = scenario.guardrails.flatMap((rule) => rule.kind === 'bound' && rule.penalty !== null
        ? [JSON.stringify([rule.expression.canonical, rule.min, rule.max, rule.penalty])]
        : []);
    const { ranges, seeds, objective } = scenario;
    const axes = grid.map((axis) => [axis.name, 'files' in axis ? axis.files : axis.values.map(String).sort()]);
    // What the first release did not know is left out where it is not used, so that its series carry on.
    const extras = [objective?.over === 'worst' ? 'worst' : null, objective?.orElse ?? null];
    return {
        ...((0,cases/* hasCases */.Yp)(scenario) && { cases: JSON.stringify([axes, seeds !== null, ...(0,rules/* byName */.nG)(ranges)]) }),
        objective: (0,accepted_rules/* objectiveIdentity */.oy)(objective) + (extras.some((it) => it !== null) ? JSON.stringify(extras) : ''),
        command: JSON.stringify([setup, scenario.run, scenario.log, ...(scenario.clock ? [scenario.clock] : [])]),
        harness: JSON.stringify(scenario.harness.toSorted()),
        penalties: penalties.sort().join(),
    };
}

// EXTERNAL MODULE: ./build/gate/seeds/failure-rates.js
var failure_rates = __webpack_require__(3015);
// EXTERNAL MODULE: ./build/gate/seeds/sampling.js
var seeds_sampling = __webpack_require__(6210);
// EXTERNAL MODULE: ./build/gate/side-state.js
var side_state = __webpack_require__(9587);
// EXTERNAL MODULE: ./build/score/seed-counts.js
var seed_counts = __webpack_require__(4413);
;// CONCATENATED MODULE: ./build/result/reliability.js




function reliabilityOf(sides) {
    if (!sides || (sides.head.cases.length < 2 && sides.rates.every(({ way }) => way !== 'or-else')))
        return [];
    const { sampling, pairs, rates } = sides;
    const cases = (0,failure_rates/* casesOfRates */.q9)({ sampling, pairs, head: (0,side_state/* scoredCases */.kl)(sides.head.cases) });
    return rates.map(({ way, guardrail, share, base, head, shown, baseCase }) => {
        const withInterval = (count, side) => {
            const isSampled = sampling !== null && sampling.fresh > 0 && count.cases > 0;
            return {
                ...count,
                interval: isSampled ? (0,seeds_sampling/* estimateFrom */.VB)((0,failure_rates/* failuresBySeed */.ks)(cases[side], way), sampling).interval : null,
            };
        };
        const kind = typeof way === 'number' ? 'guardrail' : way;
        return {
            kind,
            guardrail,
            share,
            base: base && withInterval(base, 'base'),
            head: withInterval(head, 'head'),
            shown,
            baseCase,
        };
    });
}
function samplingResultOf(sides) {
    if (!sides?.sampling)
        return null;
    const { known, fresh, isTied, isOneRun, isProvisional, end } = sides.sampling;
    return { known, fresh, isTied, isOneRun, isProvisional, end, hiddenRarity: (0,seed_counts/* rarityHiddenBy */.H)(known + fresh) };
}

// EXTERNAL MODULE: ./build/result/side.js
var side = __webpack_require__(7869);
// EXTERNAL MODULE: ./build/result/why.js
var why = __webpack_require__(1558);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/result/wording/carry.js

/** For a command that may have failed only because a checkout has no ignored files. */
function adviceToCarry(finding, ignored) {
    if (!ignored || finding.verdict === 'keep' || !isOfFailedCommand(finding))
        return null;
    const lack = 'Commands run in a checkout, which lacks the files that git ignores';
    if (ignored.named.length > 0)
        return `${lack}. If it needs ${(0,words/* listed */.KE)(ignored.named)}, list that under \`carry\` in the config.`;
    // On the base it ran without them.
    if (finding.verdict === 'revert')
        return null;
    return `${lack} (here ${(0,words/* listed */.KE)(ignored.all)}). If it needs one, list that under \`carry\` in the config.`;
}
function isOfFailedCommand(finding) {
    if (finding.code === 'fact-failed')
        return finding.fact.source === 'run' || finding.fact.source === 'junit';
    if (finding.code === 'not-compared')
        return finding.why.kind === 'failed' || finding.why.kind === 'no-log';
    return finding.code === 'command-failed' || finding.code === 'no-log';
}

// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
;// CONCATENATED MODULE: ./build/result/wording/facts.js


const ON_BASE = {
    holds: 'On the base it passes.',
    failed: phrases/* SAME_FAULT */.iW,
    unknown: 'It could not be tried on the base, so nothing shows that the change is the cause.',
    'not-asked': 'The base was not tested, so it may fail there too.',
};
const FACTS = {
    'facts-hold': ({ count }) => count === 0
        ? { brief: 'no facts', reason: 'No fact is declared or supplied.' }
        : { brief: 'every fact holds', reason: `${(0,words/* counted */.hS)(count, 'fact holds', 'facts hold')}.` },
    'fact-unknown': ({ fact }) => {
        const { reason, brief = `is unknown (${reason})`, advice } = wordsOn(fact);
        return {
            brief: `${fact.name} ${brief}`,
            reason: `${(0,phrases/* sentence */.em)(`The fact ${fact.name} is unknown: ${reason}`)} An unknown fact never passes.`,
            next: advice,
        };
    },
    'fact-failed': ({ fact }) => {
        const { reason, detail } = wordsOn(fact);
        return {
            brief: `${fact.name} failed`,
            reason: `${(0,phrases/* sentence */.em)(`The fact ${fact.name} is false: ${reason}`)} ${aboutBase(fact)}`,
            detail,
            next: `Make ${fact.name} pass.`,
        };
    },
};
function factResultOf(fact) {
    const { name, status, source, tests, caveat } = fact;
    const { reason } = wordsOn(fact);
    return {
        name,
        status,
        source,
        reason: caveat ? `${reason}, but ${caveat}` : reason,
        ...(tests && { tests }),
        ...(caveat && { caveat }),
    };
}
function wordsOn({ name, source, cause }) {
    switch (cause.kind) {
        case 'supplied':
            return {
                reason: cause.word === '' ? 'supplied empty' : `supplied as ${cause.word}`,
                brief: cause.word.toLowerCase() || 'has no value',
                advice: `Run ${name} to the end, then run this check again.`,
            };
        case 'not-supplied': {
            const slip = cause.nearName === null ? '' : ` A fact named ${cause.nearName} was supplied; the names must match.`;
            const flag = `--fact ${name}=passed`;
            if (source !== 'supplied')
                return { reason: 'only GitHub knows it', advice: `If it holds, say so with ${flag}.${slip}` };
            return { reason: 'not supplied', advice: `Hand it in: ${flag}, or the Action's facts input.${slip}` };
        }
        case 'looked-up':
            return {
                reason: cause.reason,
                advice: source === 'approvals'
                    ? 'Ask someone with write access to approve the newest commit.'
                    : `Wait for the check that ${name} reads to finish, then run this check again.`,
            };
        case 'not-run':
            return {
                reason: source === 'junit' ? 'its tests were not run' : 'its command was not run',
                advice: 'Replay again.',
            };
        case 'command-passed':
            return { reason: `"${cause.command}" passed` };
        case 'command-failed':
            return { reason: `"${cause.failure.command}" ${cause.failure.ending}`, detail: cause.failure.output };
        case 'no-results': {
            const step = cause.command === null ? 'Run the tests in an earlier step' : `Check that "${cause.command}" runs the tests`;
            const advice = `${step}, and that junit names the XML files that they leave.`;
            return { reason: cause.reason, brief: 'has no results', advice };
        }
        case 'tests':
            return wordsOnTests(cause);
        case 'ignored-files': {
            const [clean, own] = cause.failsWithout ? ['fails', 'passes'] : ['passes', 'fails'];
            const files = `ignored files such as ${(0,words/* listed */.KE)(cause.files)}`;
            return {
                reason: `it ${clean} in a clean checkout, and ${own} in your folder, which holds ${files}`,
                brief: `${clean} only without ${files}`,
                advice: 'List the files that it needs under "carry", and replay again.',
            };
        }
    }
}
function wordsOnTests({ tests, skipping }) {
    const { passed, failed, failing, newlySkipped, deleted } = tests;
    if (failed > 0) {
        const lines = failing.map(({ name, message }) => (message ? `${name}: ${message}` : name));
        if (failed > failing.length)
            lines.push(`and ${failed - failing.length} more`);
        return { reason: `${(0,words/* listed */.KE)(namesOf(failing), 3, failed)} failed (${countsOf(tests)})`, detail: lines.join('\n') };
    }
    const skips = newlySkipped ? labelled('newly skipped', newlySkipped) : labelled('skipped', skipping);
    const reason = [countsOf(tests), ...skips, ...labelled('deleted', deleted ?? [])].join('; ');
    if (passed > 0)
        return { reason: deleted ? reason : `${reason}; not compared with the base's` };
    const advice = 'Enable a test, or correct the filter that leaves them all out.';
    return { reason: `no test ran (${reason})`, brief: 'ran no test', advice };
}
function aboutBase({ source, onBase, tests }) {
    if (onBase !== 'holds' || source !== 'junit')
        return ON_BASE[onBase];
    if (!tests?.newlyFailing?.length)
        return 'On the base that does not happen.';
    return `Only the change fails ${(0,words/* listed */.KE)(namesOf(tests.newlyFailing))}.`;
}
function labelled(label, tests) {
    return tests.length > 0 ? [`${label}: ${(0,words/* listed */.KE)(namesOf(tests), 5)}`] : [];
}
function namesOf(tests) {
    return tests.map(({ name }) => name);
}
function countsOf({ passed, failed, skipped }) {
    const counts = [`${(0,words/* counted */.hS)(passed, 'test')} passed`];
    if (failed > 0)
        counts.push(`${failed} failed`);
    if (skipped > 0)
        counts.push(`${skipped} skipped`);
    return counts.join(', ');
}

// EXTERNAL MODULE: ./build/result/wording/rule-changes.js
var rule_changes = __webpack_require__(7729);
;// CONCATENATED MODULE: ./build/result/wording/rules.js



const RULES = {
    'config-invalid': ({ problems }, { path }) => {
        const [reason = '', ...others] = located(problems, path);
        const detail = others.join('\n') || null;
        return { brief: `${path} is invalid`, reason, detail, next: `Correct ${path}.`, line: problems[0]?.line };
    },
    'base-config-invalid': ({ problems }, { path }) => ({
        brief: `the base's ${path} is invalid`,
        reason: `The base's ${path} is invalid, so there are no rules to judge the change by. That is the base's problem.`,
        detail: located(problems, path).join('\n'),
        next: `To accept the change's own config, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
    }),
    'no-config': (_, { path }) => ({
        brief: `no ${path}`,
        reason: `Neither side has ${path}.`,
        next: 'Run simgate init.',
    }),
    'no-such-scenario': ({ name }) => ({
        brief: `no scenario ${name}`,
        reason: `The scenario ${name} was asked for, but the config does not have it.`,
        next: 'Correct the name.',
    }),
    'pattern-unmatched': ({ pattern, scenario }, { config, lineOf }) => {
        const key = scenario === undefined ? 'watch' : 'harness';
        return {
            brief: `${key} pattern ${pattern} matches no file`,
            reason: `The ${key} pattern ${pattern} matches no tracked file on the base or on the change, or only files that a ! leaves out, so it guards nothing.`,
            next: 'Correct the pattern. It is read from the folder of the config, and letter case counts.',
            line: scenario === undefined ? config?.lines.watch : lineOf(key),
        };
    },
    'rules-changed': ({ verdict, changes }, { acceptRules }) => {
        const what = (0,rule_changes/* whatIsEdited */.OB)(changes);
        const words = { brief: `the change edits ${what}`, detail: (0,rule_changes/* describeEdits */.XP)(changes) };
        if (verdict === 'revert')
            return { ...words, reason: `The change edits ${what}, which the loop never keeps.` };
        const accept = acceptRules?.kind === 'refused' ? (0,phrases/* sentence */.em)(acceptRules.reason) : `If that is intended, ${phrases/* HOW_TO_ACCEPT_RULES */.S0}.`;
        const why = changes.some(({ shortCut }) => shortCut)
            ? ' A gain may come from that edit, and not from the robot.'
            : '';
        return {
            ...words,
            reason: `The change edits ${what}, so a person must accept it.${why}`,
            next: `${accept} A loss would still be reverted. If it is not intended, undo the edit.`,
        };
    },
    'rules-accepted': ({ changes, by }) => ({
        brief: 'rule changes accepted',
        reason: `${by} accepted ${(0,words/* counted */.hS)(changes.length, 'rule change')}, in ${(0,rule_changes/* whatIsEdited */.OB)(changes)}.`,
    }),
    'rules-fixed': ({ edits }) => ({
        brief: `the rules changed (${(0,words/* listed */.KE)(edits)})`,
        reason: `It changes the rules or the harness (${(0,words/* listed */.KE)(edits)}), which are fixed for the loop.`,
        next: 'Make that edit outside the loop.',
    }),
    'tolerance-missing': ({ problems }, { name, path, lineOf }) => ({
        brief: `${name} has seeds but no tolerance`,
        reason: located(problems, path).join(' '),
        next: `Add the tolerance. If the base lacks it too, that is a rule change: ${phrases/* HOW_TO_ACCEPT_RULES */.S0}.`,
        line: lineOf('objective'),
    }),
    'rules-unchanged': () => ({ brief: 'no rule changed', reason: 'No rule was loosened, replaced or removed.' }),
};
function located(problems, path) {
    return problems.map(({ line, message }) => `${path}:${line}: ${message}`);
}

// EXTERNAL MODULE: ./build/gate/seeds/shares.js
var shares = __webpack_require__(1059);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/result/wording/seeds.js
var wording_seeds = __webpack_require__(4405);
;// CONCATENATED MODULE: ./build/result/wording/runs.js






const LIKELY_CAUSES = 'Likely causes are the wall clock, an unseeded random number, and threads.';
const SUGGESTED_RUNS = 5;
const UNCHECKED = {
    unwatched: 'No watched file changed, so nothing was replayed.',
    'no-log': 'There is no log.',
    failed: 'The command failed, so its log is shown but not judged.',
    'violated-once': 'A guardrail was violated in one run only.',
    'no-score': 'There is no score to reproduce.',
    violated: 'A run that violates a guardrail has no score.',
    unreproduced: 'A score that did not reproduce is not compared.',
};
function unchecked({ why }) {
    return { brief: 'not checked', reason: UNCHECKED[why], reached: false };
}
const GUARDRAILS = {
    'guardrails-hold': ({ count, overBudget }) => ({
        brief: overBudget === 0 ? 'every guardrail holds' : `${(0,words/* counted */.hS)(overBudget, 'guardrail')} over budget`,
        reason: `None of ${(0,words/* counted */.hS)(count, 'guardrail')} is violated.`,
    }),
    'guardrail-unknown': guardrailUnknown,
    'guardrail-violated': guardrailViolated,
    'guardrails-unchecked': unchecked,
};
const REPRODUCTION = {
    reproduced: ({ totals, cases, repeated }, { scenario, sampling }) => {
        const kind = scenario?.reproduce.kind;
        if (sampling?.isOneRun)
            return { brief: 'one run', reason: 'Every seed gives the same run, so it is judged as one run.' };
        if (kind === 'sampled')
            return { brief: 'sampled', reason: 'Nothing was run again: the interval is the evidence.' };
        if (cases === 1) {
            const exact = totals.length > 1 ? 'Two runs agree exactly.' : "Its run agrees with the base's.";
            const noisy = `The totals of ${totals.length} runs span ${(0,numbers/* formatNumber */.ZV)((0,phrases/* spanOf */.ee)(totals))}.`;
            return { brief: 'reproduced', reason: kind === 'noisy' ? noisy : exact };
        }
        const again = `${repeated} of ${cases} cases were run again, and agree${kind === 'noisy' ? ' closely enough' : ' exactly'}.`;
        return { brief: 'reproduced', reason: repeated > 0 ? again : "Every case agrees with the base's." };
    },
    'not-reproduced': ({ mismatch, totals }, { name, scenario, lineOf }) => ({
        brief: `${name} did not reproduce`,
        reason: `The change's run did not reproduce, so it has no score: ${(0,phrases/* describeMismatch */._e)(mismatch)}.`,
        line: lineOf('reproduce'),
        ...howToReproduce(mismatch, totals, scenario),
    }),
    'runs-missing': ({ needs }, { name, inCode }) => {
        const ids = needs.flatMap((need) => need.case.id || []);
        const runs = `${needs.length === 1 ? 'a run' : `${needs.length} runs`}`;
        const side = needs[0]?.side === 'head' ? 'change' : 'base';
        return {
            brief: `${name} lacks ${runs}; replay again`,
            reason: `The evidence lacks ${runs} of the ${side} that the verdict on ${name} needs${ids.length > 0 ? ` (${(0,words/* listed */.KE)(ids)})` : ''}.`,
            next: inCode
                ? `Run it again, and pass that as \`${side === 'base' ? 'baseRerun' : 'rerun'}\`.`
                : `Replay again: re-run the workflow that measures this scenario${ids.length > 0 ? ', with every shard' : ''}.`,
        };
    },
    'seeds-missing': ({ seeds, enough }, { name, lineOf, sampling }) => {
        if (sampling?.end !== 'one-batch') {
            return {
                brief: `${name} lacks seeds; replay again`,
                reason: `The evidence lacks seeds that the verdict on ${name} needs.`,
                next: 'Replay again: re-run the workflow that measures this scenario.',
            };
        }
        return {
            brief: `${name} needs more than ${seeds} seeds`,
            reason: `${seeds} seeds do not decide ${name}, and shards cannot add more. It would take ${(0,wording_seeds/* aboutSeeds */.aU)(Math.max(1.5 * seeds, enough))}.`,
            next: 'Raise seeds in the config, or measure this scenario in one job, which adds seeds as it needs them.',
            line: lineOf('seeds'),
        };
    },
    'seeds-ignored': (_, { name, lineOf }) => ({
        brief: `${name} ignores its seed`,
        reason: `Every seed gives ${name} the same run, so the simulation does not use its seed, and the seeds prove nothing.`,
        next: 'Hand the seed to the random numbers of the simulation. If it has none, take seeds out of the config.',
        line: lineOf('seeds'),
    }),
    'reproduction-unchecked': unchecked,
};
function guardrailUnknown(finding, context) {
    const { lacksBase, moreSeeds } = finding;
    const { sampling, scenario } = context;
    const guardrail = (0,wording_seeds/* wordedGuardrail */.zH)(finding.guardrail);
    const words = {
        brief: `${guardrail.name} is ${moreSeeds ? 'in doubt' : 'unknown'}`,
        reason: (0,phrases/* sentence */.em)(`The guardrail ${guardrail.name} ${guardrail.reason}`),
        line: lineOfGuardrail(guardrail, context),
    };
    if (moreSeeds && sampling && scenario) {
        if (sampling.isProvisional)
            return { ...words, next: `Make ${guardrail.name} hold with more room.` };
        const reason = `${words.reason} ${(0,wording_seeds/* whatWouldDecide */.y8)(moreSeeds, sampling, scenario)}`;
        return {
            ...words,
            reason,
            next: `${(0,wording_seeds/* moreSeedsOr */.Fv)(`make ${guardrail.name} hold with more room`, moreSeeds, sampling)}.`,
        };
    }
    if (lacksBase) {
        return {
            ...words,
            next: `It has no base to compare with. To start it anew from this change, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
        };
    }
    return {
        ...words,
        next: 'Log what the guardrail reads, or correct it in the config. An unknown guardrail never passes.',
    };
}
function guardrailViolated(finding, context) {
    const { verdict, where, onBase, rate } = finding;
    const guardrail = (0,wording_seeds/* wordedGuardrail */.zH)(finding.guardrail);
    const { name, kind, share, failing = [] } = guardrail;
    const rule = context.scenario?.guardrails.find((it) => it.name === name && it.kind === kind);
    const isRelative = rule !== undefined && (0,kinds/* comparesWithBase */.Qd)(rule);
    let holds = context.sampling && rate ? 'On the base it holds there, and the other cases tie.' : 'On the base it holds.';
    if (isRelative && context.scenario?.reproduce.kind !== 'sampled')
        holds = "The base's value was reproduced.";
    // A loop reverts the candidate either way, so it has run no seeds to find out whether that is luck.
    const isUntested = onBase.kind === 'could-be-luck' && context.sampling?.isProvisional;
    const because = [rate && (0,wording_seeds/* bothRates */.h2)(rate, context.sampling), !isUntested && (0,phrases/* describeOnBase */.q_)(onBase, holds)]
        .filter(Boolean)
        .join(' ');
    // The reason of a guardrail over many cases names its worst case.
    const run = where && where.repeat > 1 ? ` in run ${where.repeat}` : '';
    const id = where?.case.id ?? guardrail.case;
    const isOfOneCase = share === undefined && !guardrail.means && id;
    const toAsk = verdict !== 'revert' && rule && rate?.base ? (0,shares/* shareToAsk */.I4)(rate.head) : null;
    let mend = `Make ${name} hold; a change that does is kept. If the rule itself is wrong, correct it in the config.`;
    if (toAsk !== null)
        mend = `Make ${name} hold more often. If it may fail now and then, give it "share: ${(0,wording_seeds/* percent */.KN)(toAsk).replace(' ', '')}" in the config, which is a rule change.`;
    if (verdict === 'revert')
        mend = howToMend(guardrail, isRelative);
    return {
        brief: `${name} ${guardrail.brief}${isOfOneCase ? ` (${(0,words/* listed */.KE)([id], 1, failing.length)})` : ''}`,
        reason: `${(0,phrases/* sentence */.em)(`The guardrail ${name} is violated${run}: ${guardrail.reason}`)}${share === undefined ? (0,phrases/* inCases */.xl)(failing) : ''} ${because}`,
        next: mend + (0,phrases/* howToReplay */.NF)(context, id),
        line: lineOfGuardrail(guardrail, context),
    };
}
function howToMend({ name, kind }, isRelative) {
    if (kind === 'complete')
        return 'Find out why the run has another length or its log is cut off, or undo the change.';
    if (kind === 'limit')
        return 'Bring the metric back within its limit, or undo the change.';
    if (kind === 'finite')
        return 'Find where the NaN or infinity comes from, or undo the change.';
    const mend = `Fix the change so that ${name} holds, or undo it.`;
    return isRelative ? `${mend} If the new value is intended, ${phrases/* HOW_TO_REBASELINE */.Oz}.` : mend;
}
function lineOfGuardrail({ name, kind }, { lineOf }) {
    if (kind === 'complete')
        return lineOf('frames');
    if (kind === 'limit')
        return lineOf('objective');
    return kind === 'finite' ? lineOf('allow-non-finite') : lineOf('guardrails', name);
}
function howToReproduce({ cause, at }, totals, scenario) {
    if (cause === 'violation' || cause === 'timeout') {
        return { next: 'Run the check again: a busy machine can drop frames or stretch a loop.' };
    }
    const { reproduce, volatile, objective, guardrails } = scenario;
    // Twice what was seen, since a few runs show less than the whole spread; 1% of the total where they showed none.
    const within = (0,numbers/* formatNumber */.ZV)(2 * (0,phrases/* spanOf */.ee)(totals) || Math.abs(totals[0] ?? 0) / 100, 2);
    const runs = reproduce.kind === 'noisy' ? reproduce.runs : SUGGESTED_RUNS;
    const lines = scenario.seeds === null
        ? [
            '# If the simulation is meant to be noisy, a sample says how sure a verdict is:',
            'seeds: 30',
            'reproduce: sampled',
            '# Or, with the median of a few runs:',
            `reproduce: { runs: ${runs}, within: ${within} }`,
        ]
        : ['# If no seed can pin the simulation down:', 'reproduce: sampled'];
    // Leaving out a key that the rules read, or one that came with another score, would hide what did not reproduce.
    const read = [...(objective?.expression.keys ?? []), ...guardrails.flatMap(kinds/* keysOf */.YD)];
    if (at?.key && !read.includes(at.key) && (0,phrases/* spanOf */.ee)(totals) === 0) {
        const patterns = [...volatile, at.key].map((pattern) => JSON.stringify(pattern));
        lines.push('# Or, if that key is only a timing:', `volatile: [${patterns.join(', ')}]`);
    }
    return {
        next: `Make the simulation repeatable, or allow for the noise in the config. ${LIKELY_CAUSES}`,
        detail: lines.join('\n'),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/result/wording/score.js







const GAIN_NEXT = 'Improve a score, or judge this change without require-improvement.';
const WHY_INCOMPARABLE = {
    objective: "the objective's expression changed",
    command: 'its command or the setup changed',
    cases: "the base has none of the change's cases",
    harness: "the base's robot has no score on the change's harness",
    signals: 'a signal is pointed at a key that only one side logs, while the other key is logged by both',
    'invalid-base': "the base's config is invalid",
};
const BASE_FLAWS = {
    violated: 'The base violates a guardrail with some seeds, so the scores are compared on the others.',
    unreproduced: "The base's runs did not reproduce.",
};
const SCORE = {
    'no-evidence': (_, { name }) => ({
        brief: `no evidence for ${name}`,
        reason: `No job measured the scenario ${name}: its shard is missing.`,
        next: 'Replay again, and see that some job names this scenario and runs to its end.',
    }),
    'no-cases': (_, { name, lineOf }) => ({
        brief: `${name} has no case`,
        reason: `A files pattern under the cases of ${name} matches no file of the change, so there is nothing to run.`,
        next: 'Commit the files, or correct the pattern.',
        line: lineOf('cases'),
    }),
    'not-replayed': (_, { name }) => ({
        brief: `${name} was not replayed`,
        reason: `${name} was not replayed, since the change does not compile.`,
    }),
    'command-failed': ({ verdict, failure, logged, where, onBase }, context) => {
        const { name, path, lineOf, scenario } = context;
        const { step, command, ending, output, compileError: error } = failure;
        const because = phrases/* describeOnBase */.q_(onBase, 'On the base it passes.');
        if (error) {
            const brief = `does not compile: ${external_node_path_.posix.basename(error.file)}:${error.line}: ${error.message}`;
            const file = external_node_path_.posix.join(external_node_path_.posix.dirname(path), error.file);
            return {
                brief: `the change ${brief}`,
                reason: `${phrases/* sentence */.em(`The change ${brief}`)} ${because}`,
                next: `Correct line ${error.line} of ${file}.`,
                detail: output,
                ...(file.startsWith('../') ? { line: lineOf('run') } : { file, line: error.line }),
            };
        }
        // Setup, and a command for all cases, fail for every case at once, and nothing shows which is the cause.
        const isOfAll = step === 'setup' || !(0,cases/* runsEachCase */.gY)(scenario);
        const replay = phrases/* howToReplay */.NF(context, where?.case.id, isOfAll ? 'all' : 'one');
        const violated = logged?.find(({ status }) => status === 'violated');
        return {
            brief: `${step === 'setup' ? 'setup' : name} ${ending}${violated ? `, and ${violated.name} ${violated.brief}` : ''}`,
            reason: `On the change, "${command}" ${ending}${phrases/* inRun */.zs(isOfAll && where ? { ...where, case: cases/* PLAIN_CASE */.IF } : where)}. ${because}${whatItLogged(logged, where?.case.id)}`,
            next: `Read the end of its output${verdict === 'revert' ? ' and fix the cause, or undo the change' : ', and make the command pass'}.${replay}`,
            detail: output,
            line: lineOf('run'),
        };
    },
    'removed-value-fails': ({ failure: { command, ending, output }, values }, { name, lineOf }) => ({
        brief: `${name} ${ending}`,
        reason: `On the change, "${command}" ${ending}. It was asked to run ${(0,words/* listed */.KE)(values.map(({ value }) => value))}, which ` +
            'the change removes from the cases, and that may be the cause.',
        next: `To run only the cases that the change keeps, ${phrases/* HOW_TO_ACCEPT_RULES */.S0}.`,
        detail: output,
        line: lineOf('cases'),
    }),
    'no-log': ({ reason, where, cases }, context) => ({
        brief: `${context.name} left no log to score`,
        reason: phrases/* sentence */.em(`On the change${phrases/* inRun */.zs(where)}, ${reason}`) + phrases/* inCases */.xl(cases),
        next: `Make the command write exactly one whole log where the config says, every time.${phrases/* howToReplay */.NF(context, where.case.id)}`,
        line: context.lineOf('log'),
    }),
    'objective-undefined': ({ verdict, reason, where, cases, onBase, rate }, context) => {
        const rates = rate ? ` ${(0,wording_seeds/* bothRates */.h2)(rate, context.sampling)}` : '';
        const remedy = rate
            ? 'If it may fail now and then, give the objective an or-else, which is a rule change.'
            : 'Or correct the objective in the config.';
        const mend = verdict === 'revert'
            ? 'Make the robot reach its objective again.'
            : `Make the robot reach its objective; a change that does is kept. ${remedy}`;
        return {
            brief: `${context.name} never reaches its objective`,
            reason: `${phrases/* sentence */.em(`The objective has no value${phrases/* inRun */.zs(where)}: ${reason}`)}${phrases/* inCases */.xl(cases)}${rates} ${phrases/* describeOnBase */.q_(onBase, 'On the base it has one.')}`,
            next: mend + phrases/* howToReplay */.NF(context, where?.case.id),
            line: context.lineOf('objective'),
        };
    },
    'score-unknown': ({ score }, { name, lineOf }) => ({
        brief: `the score of ${name} is unknown`,
        reason: `The score is unknown: ${phrases/* whyUnknown */.FG(score)}`,
        next: 'Log what the score reads, or correct it in the config. An unknown score never passes.',
        line: lineOf('objective'),
    }),
    'or-else-too-good': ({ finished }, { name, unit, scenario, lineOf }) => {
        const [orElse, metric] = (0,numbers/* formatPair */.kI)(scenario?.objective?.orElse ?? NaN, finished.metric).map((it) => (0,numbers/* withUnit */.$o)(it, unit));
        const run = `the ${finished.side === 'head' ? 'change' : 'base'} finished${finished.case && ` the case ${finished.case}`}`;
        return {
            brief: `the or-else of ${name} is better than a finished run`,
            reason: `The score is unknown: a run that does not finish counts as ${orElse}, and ${run} with ${metric}. A robot would gain by giving up.`,
            next: `Set or-else to the worst that a run can be, ${metric} or worse.`,
            line: lineOf('objective'),
        };
    },
    'score-unchecked': unchecked,
    'new-scenario': (_, { name }) => ({
        brief: `${name} is new`,
        reason: 'The base does not have this scenario, so this score is its first.',
    }),
    'not-compared': ({ verdict, why }, { name }) => {
        const words = whyNotCompared(why, name);
        if (verdict !== 'keep')
            return { ...words, next: `To accept the change without a comparison, ${phrases/* HOW_TO_REBASELINE */.Oz}.` };
        const reason = `${words.reason} The rebaseline accepts the change without a comparison.`;
        return { brief: 'accepted as the new baseline', reason };
    },
    'no-worse': (finding, { name }) => ({ brief: `${name} is no worse`, reason: againstWorstRun(finding, 'no worse') }),
    repaired: ({ base, rate, comparison }, { name, unit, sampling }) => {
        if (!rate || !comparison) {
            return { brief: `${name} works`, reason: `On the base ${phrases/* describeFault */.Qx(base)}, and the change scores.` };
        }
        const others = `On the other seeds it went from ${phrases/* describeComparison */.cr(comparison, unit, 'to')}.`;
        return { brief: `${name} is repaired, ${(0,wording_seeds/* describeRate */.YQ)(rate)}`, reason: `${(0,wording_seeds/* bothRates */.h2)(rate, sampling)} ${others}` };
    },
    compared,
    'best-moved': ({ recorded, replayed }, { unit }) => ({
        brief: 'the best beats its own record',
        reason: `The best now beats its own record (${phrases/* describeMove */.xS(recorded, replayed, unit)}), so something outside the ` +
            'commits has changed, such as a file under `carry`.',
        next: 'Put that back, or begin a new loop.',
    }),
    'no-gain': () => ({
        brief: 'no scenario improved',
        reason: 'An improvement is required, and no scenario gained.',
        next: GAIN_NEXT,
    }),
    'gain-not-shown': ({ moreSeeds }, { name, sampling, scenario }) => {
        const [brief, reason] = ['no gain is shown', 'An improvement is required, and none is shown.'];
        if (!moreSeeds || !sampling || !scenario)
            return { brief, reason, next: GAIN_NEXT };
        return {
            brief,
            reason: `${reason} The seeds suggest one in ${name}. ${(0,wording_seeds/* whatWouldDecide */.y8)(moreSeeds, sampling, scenario)}`,
            next: `${(0,wording_seeds/* moreSeedsOr */.Fv)('judge this change without require-improvement', moreSeeds, sampling)}.`,
        };
    },
};
function compared(finding, context) {
    const { comparison, baseFlaw } = finding;
    const isInDoubt = comparison.outcome === 'undecided' && (finding.verdict !== 'keep' || context.sampling?.isProvisional);
    const words = isInDoubt ? undecided(finding, context) : decided(finding, context);
    return {
        ...words,
        brief: words.brief + (0,wording_seeds/* shownRates */.VG)(context.rates),
        reason: words.reason + (baseFlaw ? ` ${BASE_FLAWS[baseFlaw]}` : ''),
    };
}
/** The size of the change and the tolerance, with the digits that tell them apart. */
function amountsOf({ base, head, improvement, tolerance }, unit) {
    return (0,numbers/* formatPair */.kI)(Math.abs(improvement), tolerance).map((number) => (0,numbers/* withUnit */.$o)(number, phrases/* unitOfChange */.S1(base, head, unit)));
}
function decided({ verdict, comparison }, { name, unit, lineOf }) {
    const { head, outcome, sample } = comparison;
    const move = phrases/* describeComparison */.cr(comparison, unit);
    const [size, tolerance] = amountsOf(comparison, unit);
    const worse = `${name} is worse by ${size}: ${move}`;
    if (verdict !== 'keep') {
        return {
            brief: `${name} got worse, ${move}`,
            reason: comparison.tolerance === 0 ? `${worse}.` : `${worse}, and the tolerance is ${tolerance}.`,
            next: `Improve the change or undo it. If the loss is intended, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
            line: lineOf('objective'),
        };
    }
    const level = head.metric === null ? '' : ` at ${(0,numbers/* formatAmount */.ej)(head.metric, unit)}`;
    const reasons = {
        worse: `${worse}, which the rebaseline accepts.`,
        undecided: `${name} may be worse, and the seeds cannot tell: ${move}. The rebaseline accepts it.`,
        tolerated: `${sample ? `${name} is no worse: ${move}` : worse}, within the tolerance of ${tolerance}.`,
        equal: `${name} scores the same as the base${level}${sample ? `, with each of ${sample.differences.length} seeds` : ''}.`,
        gain: `${name} is better by ${size}: ${move}, which is less than a milestone.`,
        milestone: `${name} is better by ${size}: ${move}.`,
    };
    return { brief: outcome === 'equal' ? `${name} unchanged${level}` : `${name} ${move}`, reason: reasons[outcome] };
}
function undecided(finding, { name, unit, lineOf, sampling, scenario }) {
    const { comparison, moreSeeds, widerTolerance } = finding;
    const move = phrases/* describeComparison */.cr(comparison, unit);
    const [size, tolerance] = amountsOf(comparison, unit);
    const line = lineOf('objective');
    if (sampling?.isProvisional) {
        const looks = `${name} looks ${comparison.improvement > 0 ? 'better' : 'worse'}`;
        return { brief: `${looks}, ${move}`, reason: `${looks} by ${size}, but the seeds do not show it: ${move}.`, line };
    }
    const beyond = comparison.tolerance === 0 ? '' : ` than the tolerance of ${tolerance} allows`;
    const estimate = moreSeeds && sampling && scenario ? ` ${(0,wording_seeds/* whatWouldDecide */.y8)(moreSeeds, sampling, scenario)}` : '';
    const otherWay = widerTolerance
        ? `widen the tolerance to ${(0,numbers/* formatAmount */.ej)(roundedUp(widerTolerance), unit)}, which is a rule change`
        : 'improve the change';
    const mend = moreSeeds && sampling ? (0,wording_seeds/* moreSeedsOr */.Fv)(otherWay, moreSeeds, sampling) : 'Improve the change';
    return {
        brief: `${name} is undecided, ${move}`,
        reason: `${name} may be worse${beyond}, and the seeds cannot tell: ${move}.${estimate}`,
        next: `${mend}. To accept the change as it is, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
        line,
    };
}
/** To two digits. */
function roundedUp(value) {
    const step = 10 ** (Math.floor(Math.log10(value)) - 1);
    return Math.ceil(value / step) * step;
}
function whyNotCompared(why, name) {
    switch (why.kind) {
        case 'incomparable': {
            const cause = WHY_INCOMPARABLE[why.part];
            return { brief: `${name} cannot be compared`, reason: `The scores of ${name} cannot be compared: ${cause}.` };
        }
        case 'unknown':
            return {
                brief: `the base of ${name} has no score`,
                reason: `The base's score is unknown: ${phrases/* whyUnknown */.FG(why.score)}`,
            };
        case 'violated':
            return {
                brief: `the base of ${name} has no score`,
                reason: `On the base ${phrases/* describeFault */.Qx(why.score)}, and the seeds are too few to show that the change repairs it.`,
            };
        case 'unreproduced':
            return { brief: `the base of ${name} did not reproduce`, reason: againstWorstRun(why, 'worse') };
        default:
            return {
                brief: `the base of ${name} does not run`,
                reason: `${phrases/* whyNoBase */.He(why)} That is the base's problem, not the change's, but there is nothing to compare with.`,
                detail: why.kind === 'failed' ? why.failure.output : null,
            };
    }
}
function againstWorstRun(base, words) {
    const noisy = `The base did not reproduce: ${phrases/* describeMismatch */._e(base.mismatch)}.`;
    if (base.worst === null)
        return noisy;
    const [own, theirs] = (0,numbers/* formatPair */.kI)(base.total, base.worst);
    return `${noisy} The change's total of ${own} is ${words} than its worst, ${theirs}.`;
}
/** A sentence with a space before it, or nothing if the failed command left no whole log. */
function whatItLogged(guardrails, id = '') {
    if (!guardrails)
        return '';
    const log = id === '' ? 'the log that it left' : `the log that it left of the case ${id}`;
    const violated = guardrails.filter(({ status }) => status === 'violated');
    const shown = (0,words/* listed */.KE)(violated.map(({ name, reason }) => `${name} ${reason}`));
    return ` In ${log}, ${shown || 'no guardrail is violated'}.`;
}

;// CONCATENATED MODULE: ./build/result/wording/clause.js





const TABLES = { rules: RULES, facts: FACTS, guardrails: GUARDRAILS, reproduction: REPRODUCTION, score: SCORE };
const WORDING = { ...RULES, ...FACTS, ...GUARDRAILS, ...REPRODUCTION, ...SCORE };
function clauseOf(finding, context) {
    const { code, verdict, scenario = null } = finding;
    const written = context.config?.scenarios.find(({ name }) => name === scenario);
    const lineOf = (key, guardrail) => written
        ? (written.guardrails.find(({ name }) => name === guardrail)?.line ?? written.lines[key] ?? written.line)
        : null;
    const own = { ...context, name: scenario ?? '', unit: context.scenario?.objective?.unit ?? null, lineOf };
    const { brief, reason: cause, next = null, detail = null, file, line = null, reached = true } = wordsOf(finding, own);
    const reason = [cause, adviceToCarry(finding, context.ignoredFiles)].filter(Boolean).join(' ');
    const kind = Object.keys(TABLES).find((name) => code in TABLES[name]);
    return { kind, code, scenario, verdict, reached, brief, reason, next, detail, line, ...(file && { file }) };
}
function wordsOf(finding, context) {
    return WORDING[finding.code](finding, context);
}

;// CONCATENATED MODULE: ./build/result/wording/milestone.js




/** The milestone that the gate gave, in words. `changed` is a sentence on what changed. */
function milestoneOf(decision, changed) {
    const { rules, milestone, comparison, sides } = decision;
    if (!milestone)
        return null;
    const { name } = rules;
    const { objective } = rules.head.scenario;
    const unit = objective?.unit ?? null;
    const worded = (brief, numbers, ...sentences) => ({
        kind: milestone.kind,
        brief: `${name} ${brief}`,
        text: [numbers, ...sentences, changed].filter(Boolean).join(' '),
        why: [...sentences, changed].filter(Boolean).join(' '),
    });
    if (milestone.kind === 'first-working') {
        const value = milestone.metric === null ? '' : `, at ${(0,numbers/* formatAmount */.ej)(milestone.metric, unit)}`;
        const before = `On the base ${(0,phrases/* describeFault */.Qx)(milestone.base)}; now nothing is violated.`;
        return worded(`works${value}`, `${name} has its first working answer${value}.`, before);
    }
    if (!comparison)
        return null;
    const { base, head, improvement } = comparison;
    const went = `${name} went from ${(0,phrases/* describeComparison */.cr)(comparison, unit, 'to')}`;
    if ('rate' in milestone) {
        const { kind, rate } = milestone;
        const what = kind === 'repaired' ? 'is repaired' : 'is more reliable';
        const size = (0,numbers/* formatAmount */.ej)(-improvement, (0,phrases/* unitOfChange */.S1)(base, head, unit), 2);
        const isLoss = (comparison.sample?.interval[1] ?? 0) < 0 || (0,numbers/* exceeds */.Or)(-improvement, comparison.tolerance);
        const cost = isLoss ? `, at a loss of ${size}` : '';
        return worded(`${what}, ${(0,wording_seeds/* describeRate */.YQ)(rate)}${cost}`, `${name} ${what}${cost}.`, (0,wording_seeds/* bothRates */.h2)(rate, sides?.sampling), `${went}.`);
    }
    const { mended } = milestone;
    const budget = `${(0,words/* listed */.KE)(mended)} ${mended.length === 1 ? 'is' : 'are'} within budget again`;
    if (milestone.kind === 'within-budget')
        return worded(`has ${(0,words/* listed */.KE)(mended)} within budget`, `${went}, and ${budget}.`);
    return worded((0,phrases/* describeComparison */.cr)(comparison, unit) + (0,wording_seeds/* shownRates */.VG)(sides?.rates), `${went}, ${(0,numbers/* formatAmount */.ej)(improvement, (0,phrases/* unitOfChange */.S1)(base, head, unit))} better.`, objective &&
        `For ${objective.expression.source}, ${objective.direction === 'minimize' ? 'lower' : 'higher'} is better.`, mended.length > 0 && `Also, ${budget}.`, `No guardrail is violated${rules.strict.reproduce.kind === 'sampled' ? '' : ', and the result reproduced'}.`);
}
/** "What changed: "Raise the gain", in 1 file (Slide.java)." */
function whatChanged(change, dirty) {
    const subjects = change.commits.map(({ subject }) => `"${subject}"`);
    const causes = [(0,words/* listed */.KE)(subjects, 3, change.commitCount), dirty ? 'uncommitted work' : ''].filter(Boolean);
    const paths = change.files.map(({ path }) => path);
    const files = `${(0,words/* counted */.hS)(change.fileCount, 'file')} (${(0,words/* listed */.KE)(paths, 4, change.fileCount)})`;
    return `What changed: ${[causes.join(' and '), change.fileCount > 0 ? files : ''].filter(Boolean).join(', in ') || 'no file'}.`;
}

;// CONCATENATED MODULE: ./build/result/judge.js
// The gate's decision as a Result: worded, and with what a report shows beside it.












/** Long enough to stay unique, short enough to read on a phone. */
const HASH_LENGTH = 12;
function judge(evidence, options = {}) {
    const decision = (0,gate/* decide */.LD)(evidence, options);
    const { configs, rules, isChangeAtFault } = decision;
    const { baseSha, headSha, testedSha, dirty, replays, ignoredFiles } = evidence;
    const { commits, commitCount, files, fileCount, watched, unmatchedAlternatives } = evidence.change;
    const { acceptRules = null, rebaseline = null } = options;
    return {
        version: 1,
        verdict: decision.verdict,
        baseSha,
        headSha,
        testedSha,
        dirty,
        config: evidence.configs.path,
        configProblems: configs.headProblems,
        clauses: clausesOf(decision, {
            path: evidence.configs.path,
            config: configs.head,
            acceptRules,
            rebaseline,
            ignoredFiles,
        }),
        facts: factsOf(decision),
        ruleChanges: rules.changes,
        ruleAdditions: rules.additions,
        shortCuts: rules.shortCuts,
        acceptRules,
        rebaseline,
        requireImprovement: decision.requireImprovement,
        scenarios: decision.scenarios.map((scenario) => scenarioResult(scenario, decision, evidence)),
        leftOut: decision.leftOut,
        change: { commits, commitCount, files, fileCount, watched, unmatchedAlternatives },
        revertCommand: isChangeAtFault ? revertCommandOf(evidence) : null,
        culprit: isChangeAtFault ? evidence.culprit : null,
        replays,
    };
}
function clausesOf({ findings, scenarios }, context) {
    const byName = new Map(scenarios.map((decision) => [decision.rules.name, decision]));
    const lackSeeds = new Set(findings.filter(({ code }) => code === 'seeds-missing').map(({ scenario }) => scenario));
    return findings.map((finding) => {
        const { rules, sides } = byName.get(finding.scenario ?? '') ?? {};
        const about = { scenario: rules?.strict, sampling: sides?.sampling, rates: sides?.rates };
        const clause = clauseOf(finding, { ...context, ...about });
        // The advice on a doubt is for one that lasts until max-seeds, and shards stop short of that.
        return finding.moreSeeds && lackSeeds.has(finding.scenario) ? { ...clause, next: null } : clause;
    });
}
function factsOf({ facts }) {
    return facts.map(factResultOf);
}
function scenarioResult(scenario, decision, evidence) {
    const { rules, sides, comparison } = scenario;
    const { name } = rules;
    const { objective, reproduce } = rules.head.scenario;
    const measured = evidence.scenarios.find((it) => it.name === name);
    const own = decision.findings.filter((it) => it.code === 'rules-changed'
        ? it.changes.some((change) => (0,each/* namesOf */.eZ)(rules.strict).includes(change.scenario ?? name))
        : it.scenario === name);
    return {
        name,
        verdict: (0,findings/* verdictOf */.Vj)(own),
        improvement: comparison?.improvement ?? null,
        interval: comparison?.sample?.interval ?? null,
        seeds: (0,side/* seedsOf */.GO)(sides),
        differences: comparison?.sample?.differences ?? [],
        sampling: samplingResultOf(sides),
        reliability: reliabilityOf(sides),
        tolerance: comparison?.tolerance ?? null,
        cases: (0,side/* caseResultsOf */.Ub)(sides),
        ...(0,why/* explanationOf */.p)(scenario, measured, decision.scenarios.length),
        warnings: (0,idle_rules/* warningsOf */.n)(rules.strict, (0,case_state/* measurementsOf */.ZG)((measured?.runSets ?? []).flatMap(({ cases }) => cases.flatMap(({ runs }) => runs)))),
        gained: scenario.gained === true,
        milestone: milestoneOf(scenario, whatChanged(evidence.change, evidence.dirty)),
        base: (0,side/* sideResultOf */.eV)(sides?.base, rules.strict),
        head: (0,side/* sideResultOf */.eV)(sides?.head, rules.strict),
        objective: objective && {
            direction: objective.direction,
            expression: objective.expression.source,
            unit: objective.unit,
            over: objective.over,
        },
        reproduce,
        series: seriesOf(rules.head, measured?.harnessDigest ?? ''),
        formerSeries: formerSeriesOf(rules.head, measured?.harnessDigest ?? ''),
        harnessEffect: rules.newHarness && measured?.harnessEffect,
        behaviour: measured?.behaviour ?? null,
        traces: measured?.traces ?? { base: [], head: [] },
    };
}
/**
 * The git command that undoes the change and loses nothing; of a bisected change, only its first bad commit. Where
 * there is uncommitted work, nothing shows that the commits are at fault, so only that work is put aside.
 */
function revertCommandOf({ change, culprit, dirty, baseSha, headSha }) {
    if (culprit?.commits.length === 1)
        return revertOf(culprit.commits);
    if (dirty)
        return 'git stash --include-untracked';
    if (change.commitCount === 0)
        return null;
    if (change.commits.length === change.commitCount)
        return revertOf(change.commits);
    return `git revert --no-edit --no-merges ${baseSha?.slice(0, HASH_LENGTH)}..${headSha.slice(0, HASH_LENGTH)}`;
}
function revertOf(commits) {
    const hashes = commits.toReversed().map(({ sha }) => sha.slice(0, HASH_LENGTH));
    return ['git revert --no-edit', ...(commits.some(({ merge }) => merge) ? ['-m 1'] : []), ...hashes].join(' ');
}


/***/ }),

/***/ 7530:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sideOfScore)
/* harmony export */ });
/* harmony import */ var _wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4405);

/** A score that nothing has reproduced. */
function sideOfScore(score) {
    const { metric, total, guardrails, objective, breakdown, orElse = null } = (0,_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .withWordedGuardrails */ .Q4)(score);
    const numbers = { metric, total, reproduced: null, mean: null, interval: null, orElse };
    return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}


/***/ }),

/***/ 7869:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ seedsOf),
/* harmony export */   K0: () => (/* binding */ meanOverSeeds),
/* harmony export */   Ub: () => (/* binding */ caseResultsOf),
/* harmony export */   eV: () => (/* binding */ sideResultOf)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2340);
/* harmony import */ var _gate_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3508);
/* harmony import */ var _gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6210);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4857);
/* harmony import */ var _score_failed_runs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8067);
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6070);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1778);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6262);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7530);










const NO_LOG = {
    status: 'unknown',
    objective: { status: 'unknown', reason: 'there is no log' },
    metric: null,
    total: null,
    breakdown: [],
    guardrails: [],
    warnings: [],
    samples: [],
    orElse: null,
};
/** The mean objective over the seeds, violations aside, and its interval. Both are null if some seed has no value. */
function meanOverSeeds({ samples }, { objective }) {
    const values = samples.map(({ metric }) => metric ?? NaN);
    if (values.length === 0 || values.includes(NaN))
        return { mean: null, interval: null };
    if (values.length === 1)
        return { mean: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(values), interval: null };
    const ends = objective && objective.orElse !== null ? [...values, objective.orElse].sort((a, b) => a - b) : null;
    const bounds = ends && [ends[0] ?? NaN, ends.at(-1) ?? NaN];
    return { mean: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(values), interval: (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_8__/* .estimateOf */ .qn)({ values, bounds }).interval };
}
/** Null for a side that was not run. */
function sideResultOf(state, scenario) {
    const { reproduce } = scenario;
    if (!state || !('cases' in state))
        return null;
    const runs = state.cases.flatMap((it) => it.runs);
    if (runs.length === 0)
        return null;
    const totals = state.cases.length === 1 ? (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsOf */ .vA)(state.cases[0].scores) : [];
    const side = (score) => ({
        ...(0,_score_js__WEBPACK_IMPORTED_MODULE_6__/* .sideOfScore */ .P)(score),
        runs: runs.length,
        cached: runs.every(({ cached }) => cached),
        spread: reproduce.kind === 'noisy' && totals.length > 1 ? { min: Math.min(...totals), max: Math.max(...totals) } : null,
    });
    const score = state.score ?? NO_LOG;
    const withheld = { metric: null, total: null, breakdown: [] };
    const isReproduced = state.kind === 'scored' && state.repeats.length === 0;
    switch (state.kind) {
        case 'failed': {
            const [first] = (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .failedCasesOf */ .KK)(state.cases);
            const logged = first?.logged && (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutNumbers */ .B1)(first.logged, first.case.id);
            return { ...side({ ...NO_LOG, ...logged }), problem: `${state.failure.command} ${state.failure.ending}` };
        }
        case 'no-log':
            return { ...side(NO_LOG), problem: state.reason };
        case 'unreproduced': {
            const { mismatch } = state;
            const { guardrails } = mismatch.cause === 'violation'
                ? mismatch.score
                : (state.cases.find((it) => it.case.id === mismatch.case.id)?.scores[0] ?? score);
            return {
                ...side({ ...score, guardrails }),
                ...withheld,
                reproduced: false,
                objective: { status: 'unknown', reason: 'the runs did not reproduce' },
                unreproducedScoreForDiagnosis: totals.length > 0 ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .median */ .JZ)(totals) : Number.isFinite(score.total) ? score.total : null,
                divergence: mismatch.at,
            };
        }
        default:
            if (state.kind === 'unknown' && state.worseThanOrElse) {
                const reason = 'or-else stood in, and is better than a run that finished';
                return { ...side(score), ...withheld, objective: { status: 'unknown', reason } };
            }
            // A mean is never taken over the cases that happened to be run.
            if (state.missing.length > 0 || state.cases.some(({ scores }) => scores.length === 0)) {
                const objective = { status: 'unknown', reason: 'not every case was run' };
                const guardrails = score.guardrails.map((it) => it.status === 'violated' ? it : { ...it, ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(objective.reason) });
                return {
                    ...side({ ...score, guardrails }),
                    ...withheld,
                    objective,
                    total: score.total === -Infinity ? score.total : null,
                };
            }
            return { ...side(score), ...meanOverSeeds(score, scenario), reproduced: isReproduced || null };
    }
}
/** Empty for a scenario without cases. */
function caseResultsOf(sides) {
    if (!sides || !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(sides.scenario))
        return [];
    const { head, base, scenario, sampling } = sides;
    const onBase = new Map(('cases' in base ? base.cases : []).map((state) => [state.case.id, state]));
    const resultOf = (state) => {
        if (!state?.runs.length)
            return null;
        const score = state.kind === 'unreproduced' ? undefined : (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOfCase */ .k7)(state);
        return { metric: score ? (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_5__/* .numbersOf */ .cZ)(scenario, score).metric : null, total: score?.total ?? null };
    };
    return head.cases.map((state) => {
        const { id, values } = state.case;
        const fresh = sampling !== null && (0,_gate_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isFresh */ .pL)(state.case, { knownSeeds: sampling.known });
        return { id, values, fresh, base: resultOf(onBase.get(id)), head: resultOf(state) };
    });
}
/** How many seeds the verdict rests on; null without seeds. */
function seedsOf(sides) {
    return sides?.sampling ? (0,_gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_3__/* .countedSeeds */ .Bc)(sides.sampling) : null;
}


/***/ }),

/***/ 1558:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ explanationOf),
/* harmony export */   q: () => (/* binding */ explainedRunsOf)
/* harmony export */ });
/* harmony import */ var _gate_case_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2340);
/* harmony import */ var _gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6210);
/* harmony import */ var _score_failed_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8067);
/* harmony import */ var _score_why_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9960);
// What a Result says besides the verdict: why the robot fails, where its time goes, and the runs that a report shows.




/** `scenarioCount` is how many scenarios share the report, and so its risk of naming a cause for noise. */
function explanationOf({ rules, sides }, measured, scenarioCount) {
    const cases = sides?.head.cases ?? [];
    const [head, base] = [explainedRunsOf(cases), explainedRunsOf([...(sides?.baseByHeadRules.values() ?? [])])];
    // The time in each state adds up to a score, which is not reported unless it reproduced.
    const isReproduced = sides?.head.kind !== 'unreproduced';
    const counted = head.filter((run) => (0,_gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_1__/* .isCounted */ .he)(run.case, sides?.sampling ?? null));
    return {
        axes: rules.strict.grid.map(({ name }) => name),
        failures: (0,_score_why_js__WEBPACK_IMPORTED_MODULE_2__/* .failuresOf */ .dJ)(rules.strict, head, _score_why_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSE_RISK */ .aP / scenarioCount),
        timeInStates: isReproduced ? (0,_score_why_js__WEBPACK_IMPORTED_MODULE_2__/* .timeInStatesOf */ .g3)(rules.strict, counted, base) : [],
        shown: measured?.shown ? shownResultOf(measured.shown, cases) : null,
        alsoShown: measured?.alsoShown?.map((shown) => shownResultOf(shown, cases)) ?? [],
    };
}
/** Of each case that has a log, the run that stands for it. */
function explainedRunsOf(cases) {
    return cases.flatMap((state) => {
        const score = (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOfCase */ .k7)(state);
        if (!score)
            return [];
        const measurements = (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_0__/* .measurementsOf */ .ZG)(state.runs);
        const measurement = measurements[state.scores.indexOf(score)] ?? measurements[0];
        return { case: state.case, score, states: measurement?.states ?? [] };
    });
}
/** A side's guardrails are the worst of all its runs, so a plot of one run needs that run's own. */
function shownResultOf(shown, cases) {
    const state = cases.find((it) => it.case.id === shown.case);
    const measured = state?.runs.filter(({ outcome }) => outcome.kind === 'measured') ?? [];
    const logged = state?.kind === 'failed' && state.logged ? (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutNumbers */ .B1)(state.logged, '') : undefined;
    const score = logged ?? state?.scores[measured.findIndex(({ repeat }) => repeat === shown.repeat)];
    return { ...shown, guardrails: score?.guardrails ?? [], objective: score?.objective ?? { status: 'none' } };
}


/***/ })

};
