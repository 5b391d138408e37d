export const id = 182;
export const ids = [182];
export const modules = {

/***/ 52830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66166);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _result_score_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7530);
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45606);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63299);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91985);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51941);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62739);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64049);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38288);












const EXITS = { scored: _output_js__WEBPACK_IMPORTED_MODULE_10__/* .EXIT_CODES */ .ai.keep, violated: _output_js__WEBPACK_IMPORTED_MODULE_10__/* .EXIT_CODES */ .ai.revert, unknown: _output_js__WEBPACK_IMPORTED_MODULE_10__/* .EXIT_CODES */ .ai.blocked };
const EPILOGUE = `
Examples:
  simgate score build/sim/auto.rlog
  simgate score match.wpilog --scenario auto --json
  simgate score after.rlog --base before.rlog

Nothing is replayed. Without --base, the rules that compare with the base hold.
Exit codes: 0 scored, 1 violated, 3 unknown, 2 a wrong call, a bad config or an unreadable log.`;
function register(program) {
    program
        .command('score')
        .description("score one log by the config's rules")
        .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
        .option('--scenario <name>', 'whose rules to use; by default the only one, or the one that writes this log')
        .option('--base <log>', "the base's log, for no-higher, no-lower, unchanged and base(x)")
        .option('--config <file>', 'the config', _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV)
        .option('--json', 'print one JSON document')
        .addHelpText('after', EPILOGUE)
        .action(async (log, options) => {
        const scenario = await scenarioFor(log, options);
        const referenceLog = (file) => node_path__WEBPACK_IMPORTED_MODULE_0__.join(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(options.config), file);
        const measure = (file, others) => (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_6__/* .measureRun */ .uw)((0,_log_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readRun */ .cI)(file, { keys: (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_6__/* .keysOf */ .YD)([scenario]), scanFinite: true }), [scenario], { log: file, ...others });
        const base = options.base === undefined ? undefined : measure(options.base, { referenceLog });
        const measurement = measure(log, { referenceLog, baseLog: options.base });
        const own = (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_7__/* .scoreRun */ .I6)(scenario, measurement, base && { runs: [base], relative: { kind: 'compare' } });
        const score = (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_7__/* .withLimit */ .Ko)(scenario, own);
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .printJson */ .Q2)({ ...(0,_result_score_js__WEBPACK_IMPORTED_MODULE_11__/* .sideOfScore */ .P)(score), warnings: score.warnings });
        else {
            if (/[^ -~]/.test(JSON.stringify([scenario.name, scenario.objective?.unit, score])))
                await (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_5__/* .loadStringWidth */ .Sw)();
            (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderScore */ .ls)(scenario, (0,_result_score_js__WEBPACK_IMPORTED_MODULE_11__/* .sideOfScore */ .P)(score), (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .terminalStyle */ .wy)()));
            for (const warning of score.warnings)
                (0,_output_js__WEBPACK_IMPORTED_MODULE_10__/* .print */ .yy)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .printable */ .g$)(`\nWarning: ${warning}`));
        }
        process.exitCode = EXITS[score.status];
    });
}
async function scenarioFor(log, { config, scenario }) {
    const scenarios = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .pickScenarios */ .JX)((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z9)(config), scenario === undefined ? [] : [scenario]);
    const [only, another] = scenarios.length > 1 ? await writersOf(log, scenarios, node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(config)) : scenarios;
    if (only && !another)
        return only;
    const names = scenarios.map(({ name }) => name);
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`${config} has several scenarios (${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listed */ .KE)(names, 10)}). Choose one with --scenario NAME.`);
}
async function writersOf(log, scenarios, folder) {
    const { default: picomatch } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 14006, 19));
    const relative = node_path__WEBPACK_IMPORTED_MODULE_0__.relative(folder, log).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
    return scenarios.filter((scenario) => picomatch.isMatch(relative, logPatternOf(scenario), { dot: true }));
}
/** A pattern for the log of any case. */
function logPatternOf(scenario) {
    const names = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCases */ .Yp)(scenario) ? ['case', 'seed', ...scenario.grid.map(({ name }) => name)] : [];
    return names.reduce((pattern, name) => pattern.replaceAll(`{${name}}`, '*'), scenario.log);
}


/***/ }),

/***/ 91359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;
/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
function parseDuration(text) {
    const spelled = text.trim().toLowerCase();
    let [seconds, length] = [0, 0];
    for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
        seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
        length += part.length;
    }
    return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}
/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
function formatDuration(seconds) {
    const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
    if (rounded < 120 && rounded !== 60)
        return `${Number(rounded.toFixed(3))}s`;
    const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
    return Object.entries(parts)
        .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
        .join(' ');
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ls: () => (/* binding */ renderScore)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30477);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99062);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70965);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80052);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91985);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25773);










const CODES = { bold: '1', dim: '2', good: '1;32', bad: '1;31', warning: '1;33' };
const INDENT = '  ';
/** What a sparkline's line needs besides its bars. */
const SPARKLINE_LABELS = 40;
/** The output of `simgate check`. */
function renderTerminal(result, style, record = [], merged = false) {
    const title = paint((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[result.verdict], style);
    const footer = paint((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .footerOf */ .V$)(result), 'dim', style);
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnchanged */ ._5)(result))
        return [title, (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .unchangedLine */ .q6)(result, record)), footer].join('\n');
    // The top of a report scrolls out of sight, so its end gives the verdict again, and a failure's cause.
    const ending = result.verdict === 'keep' ? `${paint(_title_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G.keep, 'good', style)} · ` : `${title}\n`;
    return `${terminalOf((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(result, { record, merged }), style)}\n\n${ending}${footer}`;
}
/** The output of `simgate score`. */
function renderScore({ name, objective: rule }, side, style) {
    const { objective, metric, total, guardrails } = side;
    const lead = [];
    if (rule) {
        const outcome = 'reason' in objective ? ` is ${objective.status}: ${objective.reason}` : '';
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(`${rule.direction} ${rule.expression.source}${outcome}`, 'Objective'));
    }
    if (total !== null && Number.isFinite(total)) {
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(`${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatNumber */ .ZV)(total)}${(0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .breakdownOf */ .dk)(side)}. Bigger is better.`, 'Total'));
    }
    const violated = guardrails.find(({ status }) => status === 'violated');
    const unknown = guardrails.find(({ status }) => status === 'unknown');
    const tone = total === -Infinity ? 'bad' : total === null || unknown ? 'warning' : 'good';
    const score = metric === null ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutScore */ .Le)(side) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatAmount */ .ej)(metric, rule?.unit ?? null);
    const note = unknown ? `, and ${unknown.name} is unknown` : tone === 'good' ? ', and no guardrail is violated' : '';
    const title = `${name}: ${violated ? `${violated.name} ${violated.brief}` : score + note}`;
    return terminalOf({ title, tone, lead, sections: [(0,_guardrails_js__WEBPACK_IMPORTED_MODULE_5__/* .guardrailSection */ .X)([{ name, base: null, head: side }])] }, style);
}
function terminalOf({ title, tone, lead, sections }, style) {
    const inner = { ...style, width: style.width - INDENT.length };
    const parts = [
        [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), tone, style), ...lead.map((block) => blockOf(block, style))],
        ...sections
            .filter(({ gist }) => gist === undefined)
            .map(({ title, blocks }) => [
            paint(title, 'bold', style),
            ...blocks.map((block) => indent(blockOf(block, inner))),
        ]),
        sections.flatMap(({ title, gist }) => (gist ? blockOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(gist, title), style) : [])),
    ];
    return parts.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}
function blockOf(block, style) {
    switch (block.kind) {
        case 'text': {
            const label = block.label === undefined ? '' : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(block.label)}:`;
            const lines = (0,_text_table_js__WEBPACK_IMPORTED_MODULE_7__/* .wrap */ .LV)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${label} ${block.text}`), style.width - INDENT.length).join(`\n${INDENT}`);
            return label && lines.startsWith(label) ? paint(label, 'bold', style) + lines.slice(label.length) : lines;
        }
        case 'output':
            return indent((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text).trimEnd(), INDENT + INDENT);
        case 'command':
            return indent((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text));
        case 'table': {
            const rows = [block.header, ...block.rows];
            const paintCell = (words, row, column) => {
                const cell = rows[row]?.[column];
                if (typeof cell === 'object')
                    return paint(words, cell.tone, style);
                return row > 0 ? words : paint(words, 'dim', style);
            };
            const texts = rows.map((row) => row.map(_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6));
            return (0,_text_table_js__WEBPACK_IMPORTED_MODULE_7__/* .textTable */ .ed)(texts, { width: style.width, paint: paintCell });
        }
        case 'pictures': {
            const width = Math.max(16, Math.min(50, style.width - SPARKLINE_LABELS));
            const lines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_4__/* .sparklinesOf */ .Ws)(picture, width)).join('\n');
            return block.label === undefined ? lines : `${blockOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('', block.label), style)}\n${indent(lines)}`;
        }
    }
}
function indent(lines, by = INDENT) {
    return lines.replace(/^(?=.)/gm, by);
}
function paint(words, look, { color }) {
    return color ? `\x1B[${CODES[look]}m${words}\x1B[0m` : words;
}


/***/ }),

/***/ 7530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sideOfScore)
/* harmony export */ });
/** A score that nothing has reproduced. */
function sideOfScore({ metric, total, guardrails, objective, breakdown }) {
    const numbers = { metric, total, reproduced: null, mean: null, interval: null };
    return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}


/***/ }),

/***/ 33281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ whyDoubtful),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96453);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98401);
// Rules that pass because they no longer check anything.




/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
function whyDoubtful(expressions, head, { runs, relative }) {
    return (renamedState(expressions, head, runs) ?? (relative.kind === 'anew' ? null : lostMember(expressions, head, runs)));
}
/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
function warningsOf({ objective, guardrails }, runs) {
    const rules = [
        ...(objective ? [{ name: 'The objective', expressions: [objective.expression] }] : []),
        ...guardrails.map((rule) => ({ name: rule.name, expressions: (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi)(rule) })),
    ];
    const taken = new Map();
    const warnings = rules.flatMap(({ name, expressions }) => expressions
        .flatMap(({ comparedStrings }) => comparedStrings)
        .flatMap(({ key, text }) => {
        const values = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .entryOf */ .M)(taken, key, () => new Set(runs.flatMap((run) => stringsOf(run, key))));
        if (values.size === 0 || values.has(text))
            return [];
        const [lower, all] = [text.toLowerCase(), [...values].filter((value) => value !== '' || values.size === 1)];
        const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(lower, all.map((value) => value.toLowerCase()));
        const meant = JSON.stringify(all.find((value) => value.toLowerCase() === near).slice(0, 60));
        return `${name} compares ${key} with ${JSON.stringify(text)}, which it never is. The nearest value that it takes is ${meant}.`;
    }));
    return [...new Set(warnings)];
}
/** A family that loses a key would hold for the rest, and its sum would fall. */
function lostMember(expressions, head, base) {
    for (const key of expressions.flatMap(({ keys }) => keys)) {
        const membersOf = ({ families = [] }) => families.find((it) => it.key === key)?.members ?? [];
        const kept = new Set(membersOf(head));
        const lost = [...new Set(base.flatMap(membersOf))].filter((member) => !kept.has(member));
        if (lost.length > 0)
            return `${key} matches ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(lost)} only on the base; if that is intended, rebaseline`;
    }
    return null;
}
/**
 * Why an expression cannot be trusted, if it compares a key with a string that the key takes only on the base while
 * it takes another only on the change. A renamed state would switch a rule off, or score a perfect 0.
 */
function renamedState(expressions, head, base) {
    for (const { key, text } of expressions.flatMap(({ comparedStrings }) => comparedStrings)) {
        const before = new Set(base.flatMap((run) => stringsOf(run, key)));
        const after = stringsOf(head, key);
        const fresh = after.filter((string) => !before.has(string)).map((string) => JSON.stringify(string));
        if (before.has(text) && !after.includes(text) && fresh.length > 0) {
            return (`${key} is ${JSON.stringify(text)} only on the base, and ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(fresh)} only on the change; ` +
                'if the state was renamed, rename it in the config too and rebaseline');
        }
    }
    return null;
}
function stringsOf({ strings }, key) {
    return strings.find((entry) => entry.key === key)?.values ?? [];
}


/***/ }),

/***/ 51941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ otherRunsOf),
/* harmony export */   TK: () => (/* binding */ needsBaseLog),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   f8: () => (/* binding */ measureLog),
/* harmony export */   uw: () => (/* binding */ measureRun)
/* harmony export */ });
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45606);
/* harmony import */ var _metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46170);
/* harmony import */ var _metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36017);
/* harmony import */ var _metric_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40833);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96453);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98401);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80888);








const MAX_TRACES = 12;
const TRACE_POINTS = 120;
/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;
/** Reads a log once, for all that these scenarios ask of it. */
function measureLog(file, scenarios, { digest, ...logs } = {}) {
    const run = (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keysOf(scenarios), scanFinite: true, digest });
    const measurement = measureRun(run, scenarios, { ...logs, log: file });
    return { measurement, traces: tracesOf(run, scenarios), digest: run.digest };
}
/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
function measureRun(run, scenarios, files = {}) {
    const expressions = expressionsIn(scenarios);
    const others = otherRunsOf(expressions, files);
    const readings = new Map();
    for (const { objective, guardrails, volatile } of scenarios) {
        if (objective && !readings.has(objective.expression.canonical)) {
            readings.set(objective.expression.canonical, (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)(objective.expression, run, others));
        }
        for (const rule of guardrails) {
            const id = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readingIdOf */ .Zd)(rule, volatile);
            if (readings.has(id))
                continue;
            const own = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(rule).measures?.measure(rule, { run, others, files, volatile });
            readings.set(id, own ?? (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)(rule)[0], run, others));
        }
    }
    const families = [...new Set(expressions.flatMap(({ keys }) => keys))].flatMap((key) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run);
        return members ? { key, members: [...members.values()] } : [];
    });
    return {
        // A log that holds nothing does not show whether its writer has frames.
        frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
        truncated: run.truncated,
        nonFinite: run.nonFinite,
        undecoded: run.undecoded,
        readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
        strings: comparedKeysOf(run, expressions),
        ...(families.length > 0 && { families }),
    };
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function needsBaseLog({ guardrails }) {
    return guardrails.some(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readsBaseLog */ .h5);
}
/** The keys that these scenarios' expressions read, and those of their signals. */
function keysOf(scenarios) {
    const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
    return [...new Set([...expressionsIn(scenarios).flatMap(({ keys }) => keys), ...signals])];
}
/** Each log is read at most once, and only for the expressions that ask for it. */
function otherRunsOf(expressions, { baseLog, referenceLog }) {
    const readerFor = (name) => {
        const runs = new Map();
        const keys = () => expressions.filter(({ tree }) => (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .calls */ .Kr)(tree, name)).flatMap(({ keys }) => keys);
        return (file) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .entryOf */ .M)(runs, file, () => (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keys(), scanFinite: false }));
    };
    const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
    return {
        base: baseLog === undefined ? undefined : () => readBase(baseLog),
        reference(path) {
            const file = typeof referenceLog === 'function' ? referenceLog(path) : referenceLog;
            return file === undefined ? undefined : readReference(file);
        },
    };
}
function expressionsIn(scenarios) {
    return scenarios.flatMap(({ objective, guardrails }) => [objective?.expression ?? [], guardrails.flatMap(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)].flat());
}
function comparedKeysOf(run, expressions) {
    const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
    const texts = new Set(compared.map(({ text }) => text));
    return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
        const all = [...((0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
        // A table cannot tell a state that was renamed to "" from a cell with no new value.
        const hasEmptyCell = run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
        const values = [...new Set([...all.flatMap(_metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw), ...(hasEmptyCell ? [''] : [])])];
        return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
    });
}
function tracesOf(run, scenarios) {
    const signals = scenarios
        .flatMap(({ signals }) => signals)
        .flatMap((signal) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(signal.key, run);
        return members ? Array.from(members, ([match, key]) => ({ name: `${signal.name} ${match}`, key })) : signal;
    });
    const traces = [];
    for (const { name, key } of signals) {
        if (traces.length === MAX_TRACES)
            break;
        if (run.series.get(key)?.kind !== 'number' || traces.some((trace) => trace.key === key))
            continue;
        const trace = (0,_trace_js__WEBPACK_IMPORTED_MODULE_6__/* .traceOf */ .fC)(run, name, key, TRACE_POINTS);
        if (trace)
            traces.push(trace);
    }
    return traces;
}


/***/ }),

/***/ 62739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  Ko: () => (/* binding */ withLimit)
});

// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/tolerance.js
var config_tolerance = __webpack_require__(91548);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(86121);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/score/guardrails/kind.js
var guardrails_kind = __webpack_require__(59124);
;// CONCATENATED MODULE: ./build/score/built-in.js



/** The log is not cut off, and has the frames that the scenario expects. */
function checkComplete(scenario, { frames, truncated }) {
    const expected = scenario.frames;
    const length = frames === null ? '' : ` after ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (truncated && !scenario.allowTruncated) {
        const reason = `found the log cut off${length}; close the log before the program exits, or set allow-truncated`;
        return (0,guardrails_kind/* outcome */.bu)('violated', reason, { brief: 'found the log cut off' });
    }
    const cut = truncated ? '; it is cut off, which allow-truncated permits' : '';
    if (frames === null) {
        if (expected === null)
            return (0,guardrails_kind/* outcome */.bu)('holds', `read the log to its end${cut}`);
        return (0,guardrails_kind/* unknown */.L5)('this log has no frames to count; replace frames by an end condition, a bound on time_when(done)');
    }
    const counts = `has ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (expected === null && frames === 0)
        return (0,guardrails_kind/* unknown */.L5)('the log holds no value; the program may have crashed at its start');
    if (expected === null)
        return (0,guardrails_kind/* outcome */.bu)('holds', counts + cut);
    const details = { worst: frames, limit: expected };
    if (frames !== expected)
        return (0,guardrails_kind/* outcome */.bu)('violated', `${counts}, expected ${expected}`, details);
    return (0,guardrails_kind/* outcome */.bu)('holds', `${counts}, as expected${cut}`, details);
}
/** No key outside `allow-non-finite` is ever NaN or infinite. */
function checkFinite({ allowNonFinite }, { nonFinite, undecoded }) {
    const isAllowed = (0,keys/* keyMatcher */.MA)(allowNonFinite);
    const unscanned = undecoded.filter(({ key }) => !isAllowed(key)).map(({ key }) => key);
    const gap = unscanned.length > 0 ? `; could not decode ${(0,words/* listed */.KE)(unscanned, 10)}` : '';
    const [first, ...others] = nonFinite.filter(({ key }) => !isAllowed(key)).sort((a, b) => a.time - b.time);
    if (!first) {
        const brief = 'found no NaN or infinity';
        const allowed = nonFinite.length > 0 ? ` outside ${(0,words/* counted */.hS)(nonFinite.length, 'allowed key')}` : '';
        return (0,guardrails_kind/* outcome */.bu)('holds', brief + allowed + gap, { brief });
    }
    const brief = `found ${first.value} in ${first.key}`;
    const more = others.length > 0 ? `, and more in ${(0,words/* listed */.KE)(others.map(({ key }) => key))}` : '';
    return (0,guardrails_kind/* outcome */.bu)('violated', brief + (0,guardrails_kind/* atTime */.po)(first.time) + more + gap, { brief, worst: first.value, time: first.time });
}

// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(96114);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js




const indexes = new WeakMap();
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    const index = (0,maps/* entryOf */.M)(indexes, readings, () => new Map(readings.map((it) => [it.expression, it.reading])));
    const found = index.get(id);
    // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
    const fits = (reading) => 'reason' in reading || (kind === null ? !Object.hasOwn(kinds/* KINDS */.GW, reading.kind) : reading.kind === kind);
    const all = found?.kind === 'family' ? found.members.map(({ reading }) => reading) : found ? [found] : [];
    return found && all.length > 0 && all.every(fits)
        ? found
        : { kind: 'unknown', reason: `${id} was not measured in this run; replay again` };
}
/** One guardrail on one run. Of a family, its worst member. */
function checkGuardrail(rule, volatile, run, baseline) {
    const kind = (0,kinds/* kindOf */.I)(rule);
    const read = (measurement) => readingOf((0,kinds/* readingIdOf */.Zd)(rule, volatile), measurement, kind.measures ? rule.kind : null);
    const noBase = whyNoBase(baseline);
    const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline.runs.map(read) : [];
    function check(reading, keys = []) {
        const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
        if (noBase && (0,kinds/* readsBaseLog */.h5)(rule) && !isOwnFault) {
            return noBase.kind === 'none'
                ? (0,guardrails_kind/* outcome */.bu)('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
                : (0,guardrails_kind/* unknown */.L5)(noBase.reason);
        }
        if (reading.kind === 'unknown')
            return (0,guardrails_kind/* unknown */.L5)(reading.reason);
        if (reading.kind === 'undefined')
            return (0,guardrails_kind/* outcome */.bu)('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
        const readings = onBase.flatMap((each) => each.kind === 'family'
            ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
            : each);
        const found = kind.check(rule, reading, noBase ?? { kind: 'readings', readings: readings });
        const { compared } = reading;
        if (!compared || found.status === 'unknown')
            return found;
        return { ...found, compared, reason: `${found.reason} (compared over ${(0,other_runs/* describeCompared */.lq)(compared)})` };
    }
    const measured = read(run);
    if (measured.kind !== 'family')
        return check(measured);
    const members = measured.members.map(({ keys, reading }) => ({ ...check(reading, keys), keys }));
    const paired = (0,kinds/* pairedTestOf */.h)(rule);
    // Without a base to give it a margin, the worst for no-higher is simply the highest.
    const roomOf = ({ margin, worst }) => margin ?? (paired ? (paired.direction === 'minimize' ? -1 : 1) * (worst ?? 0) : 0);
    const worst = members.reduce((a, b) => (rankOf(b) - rankOf(a) || roomOf(a) - roomOf(b)) > 0 ? b : a);
    if (paired)
        worst.members = members.map(({ keys, worst }) => ({ key: keys[0], worst }));
    if (worst.status === 'unknown')
        return worst;
    const named = (words) => `(${worst.keys.join(' with ')}) ${words}`;
    const otherEnd = worst.otherEnd && { otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason) } };
    return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}
function whyNoBase(baseline) {
    if (!baseline)
        return { kind: 'none', reason: 'there is no base to compare it with' };
    const { relative, runs } = baseline;
    if (relative.kind === 'anew')
        return { kind: 'none', reason: 'the comparison starts anew from here' };
    if (relative.kind === 'unknown')
        return relative;
    return runs.length === 0 ? { kind: 'unknown', reason: 'the base has no run to compare with' } : null;
}
/** A member that was never asked is no fault while another was. */
function rankOf({ status, notTriggered }) {
    return notTriggered ? -1 : ['holds', 'over-budget', 'unknown', 'violated'].indexOf(status);
}

// EXTERNAL MODULE: ./build/score/idle-rules.js
var idle_rules = __webpack_require__(33281);
;// CONCATENATED MODULE: ./build/score/scorer.js









/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
function scoreRun(scenario, measurement, baseline) {
    const warnings = (0,idle_rules/* warningsOf */.n)(scenario, [measurement, ...(baseline?.runs ?? [])]);
    return { ...scoreOf(scenario, measurement, baseline), warnings };
}
function scoreOf(scenario, measurement, baseline) {
    const guardrails = [
        ...scenario.guardrails.map((rule) => guardrailOf(rule, scenario, measurement, baseline)),
        { name: 'complete', kind: 'complete', ...checkComplete(scenario, measurement) },
        { name: 'finite', kind: 'finite', ...checkFinite(scenario, measurement) },
    ];
    const rule = scenario.objective;
    if (!rule)
        return tally(scenario, { status: 'none' }, guardrails);
    const score = tally(scenario, objectiveOf(rule, measurement), guardrails);
    if (!baseline || score.objective.status !== 'measured')
        return score;
    const reason = (0,idle_rules/* whyDoubtful */.e)([rule.expression], measurement, baseline);
    // A loss stands, renamed state or not: doubt may only take a pass away.
    if (reason === null || baseline.runs.every((run) => loses(rule, score, scoreOf(scenario, run))))
        return score;
    return tally(scenario, { status: 'unknown', reason }, guardrails);
}
function guardrailOf(rule, { volatile }, measurement, baseline) {
    const found = checkGuardrail(rule, volatile, measurement, baseline);
    const passes = found.status === 'holds' || found.status === 'over-budget' || found.notTriggered;
    const doubt = passes && baseline ? (0,idle_rules/* whyDoubtful */.e)((0,kinds/* expressionsOf */.Bi)(rule), measurement, baseline) : null;
    return { name: rule.name, kind: rule.kind, ...(doubt === null ? found : (0,guardrails_kind/* unknown */.L5)(doubt)) };
}
function objectiveOf({ expression, orElse }, measurement) {
    const reading = (0,evaluate/* withoutFamily */.B1)(readingOf(expression.canonical, measurement));
    if (reading.kind === 'undefined' && orElse !== null)
        return { status: 'measured', value: orElse, orElse: reading.reason };
    if ('reason' in reading)
        return { status: reading.kind, reason: reading.reason };
    if (reading.kind !== 'number')
        return { status: 'unknown', reason: (0,guardrails_kind/* notOneNumber */.l7)(expression, reading) };
    if (Number.isFinite(reading.value))
        return { status: 'measured', value: reading.value };
    return { status: 'undefined', reason: `${expression.source} is ${reading.value}${(0,guardrails_kind/* atTime */.po)(reading.at?.time ?? null)}` };
}
/** The score of a log that is scored by itself. With cases, the limit is on the metric of them all. */
function withLimit(scenario, { objective, guardrails, warnings }) {
    const limit = (0,cases/* hasCases */.Yp)(scenario) ? [] : limitOn(scenario, objective);
    return { ...tally(scenario, objective, [...guardrails, ...limit]), warnings };
}
/** The objective's `limit`, as a hard guardrail on the metric. */
function limitOn({ objective: rule }, objective) {
    if (!rule || rule.limit === null || objective.status !== 'measured')
        return [];
    const [limit, value] = [rule.limit, objective.value];
    const margin = rule.direction === 'minimize' ? (0,numbers/* difference */.iv)(limit, value) : (0,numbers/* difference */.iv)(value, limit);
    const [shown, shownLimit] = (0,numbers/* formatWithLimit */.pK)(value, limit);
    const brief = `on the metric is ${shownLimit}, and the metric is ${shown}`;
    const reason = brief + (0,guardrails_kind/* withMargin */.Zd)(margin);
    const found = (0,guardrails_kind/* outcome */.bu)(margin < 0 ? 'violated' : 'holds', reason, { brief, worst: value, limit, margin });
    return [{ name: 'limit', kind: 'limit', ...found }];
}
/** The objective, so that bigger is better. */
function signed(rule, value) {
    return rule?.direction === 'minimize' ? 0 - value : value;
}
/** Whether both the objective and the total are worse than the base's, beyond the tolerance. */
function loses(rule, head, base) {
    const tolerance = (0,config_tolerance/* toleranceAt */.PT)(rule.tolerance, base.metric ?? 0);
    const below = (own, other) => own !== null && other !== null && (0,numbers/* exceeds */.Or)(other, own + tolerance);
    const points = ({ objective }) => objective.status === 'measured' ? signed(rule, objective.value) : null;
    return below(points(head), points(base)) && below(head.total, base.total);
}
/** Adds the terms up. `guardrails` begins with the scenario's own, in their order. */
function tally(scenario, objective, guardrails) {
    const breakdown = guardrails
        .filter(({ penalty }) => penalty > 0)
        .map(({ name, penalty }) => ({ name, points: -penalty }));
    const metric = objective.status === 'measured' ? objective.value : null;
    if (metric !== null)
        breakdown.unshift({ name: 'objective', points: signed(scenario.objective, metric) });
    if (objective.status === 'undefined')
        breakdown.unshift({ name: 'objective', points: -Infinity });
    const parts = { objective, breakdown, guardrails, warnings: [] };
    const sum = breakdown.reduce((total, { points }) => total + points, 0);
    if (sum === -Infinity)
        return { status: 'violated', metric: null, total: sum, ...parts };
    if (objective.status === 'unknown')
        return { status: 'unknown', metric, total: null, ...parts };
    const isUnknown = guardrails.map(({ status }) => status === 'unknown');
    const lacksTerm = scenario.guardrails.some((rule, index) => isUnknown[index] && (0,kinds/* penaltyBoundOf */.Ti)(rule)?.penalty);
    return { status: isUnknown.includes(true) ? 'unknown' : 'scored', metric, total: lacksTerm ? null : sum, ...parts };
}


/***/ }),

/***/ 80888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cf: () => (/* binding */ withGaps),
/* harmony export */   fC: () => (/* binding */ traceOf),
/* harmony export */   yL: () => (/* binding */ thin)
/* harmony export */ });
/* harmony import */ var _metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53986);

/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
/**
 * A signal in at most `points` points (12 or more), besides those around the `moments`. A value that is not finite
 * begins a gap. Null if the key has no finite number.
 */
function traceOf(run, name, key, points, moments = []) {
    const series = run.series.get(key);
    if (!series || series.kind === 'string')
        return null;
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timelineOf */ .hf)(run, [series], true, series.steps[0] ?? Infinity);
    const all = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .hold */ ._2)(withGaps(series), timeline);
    const kept = thin(timeline.times, all, points, moments);
    const [times, values] = [kept.map((index) => timeline.times[index]), kept.map((index) => all[index])];
    if (!values.some(Number.isFinite))
        return null;
    return { name, key, times, values, ...(kept.length < all.length && { thinned: true }) };
}
/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }) {
    return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}
/** The indexes to draw: both ends, each stretch's extremes, the moments, and enough that no line crosses a gap. */
function thin(times, values, points, moments) {
    if (values.length <= points)
        return [...values.keys()];
    const hasGaps = !values.every(Number.isFinite);
    // A stretch gives two points, and each of those may bring the two edges of a gap.
    const stretches = Math.max(1, Math.floor(points / (hasGaps ? 6 : 2)) - 1);
    const kept = new Set([0, values.length - 1]);
    for (let stretch = 0; stretch < stretches; stretch++) {
        const from = Math.floor((stretch * values.length) / stretches);
        const to = Math.floor(((stretch + 1) * values.length) / stretches);
        let [low, high] = [from, from];
        for (let i = from; i < to; i++) {
            if (!Number.isFinite(values[i]))
                continue;
            if (!Number.isFinite(values[low]))
                low = high = i;
            if (values[i] < values[low])
                low = i;
            if (values[i] > values[high])
                high = i;
        }
        kept.add(low).add(high);
    }
    for (const moment of moments) {
        const at = times.findLastIndex((time) => time <= moment);
        const last = Math.min(values.length - 1, at + AROUND_A_MOMENT);
        for (let i = Math.max(0, at - AROUND_A_MOMENT); i <= last; i++)
            kept.add(i);
    }
    const sorted = [...kept].sort((a, b) => a - b);
    return hasGaps ? sorted.flatMap((index, i) => [index, ...gapEdges(values, index, sorted[i + 1] ?? index)]) : sorted;
}
/** Between two indexes, where the first gap begins and where the last one has ended. */
function gapEdges(values, from, to) {
    const span = values.subarray(from, to + 1);
    const isGap = (value) => !Number.isFinite(value);
    return [span.findIndex(isGap), span.findLastIndex(isGap) + 1]
        .map((offset) => from + offset)
        .filter((index) => index > from && index < to);
}


/***/ })

};
