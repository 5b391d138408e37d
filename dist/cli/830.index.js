export const id = 830;
export const ids = [830];
export const modules = {

/***/ 2830:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5235);
/* harmony import */ var _result_score_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7530);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3299);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1985);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4853);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2739);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4049);
/* harmony import */ var _case_of_log_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9952);
/* harmony import */ var _clock_flags_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(437);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8288);












const EXITS = { scored: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.keep, violated: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.revert, unknown: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.blocked };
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
        .option(..._case_of_log_js__WEBPACK_IMPORTED_MODULE_9__/* .CASE_FLAG */ .s3)
        .option('--base <log>', "the base's log, for no-higher, no-lower, unchanged and base(x)")
        .option('--config <file>', 'the config', _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV)
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .clockColumnOption */ .eF)())
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .clockUnitOption */ .KF)())
        .option('--json', 'print one JSON document')
        .addHelpText('after', EPILOGUE)
        .action(async (log, options) => {
        const scenario = await scenarioFor(log, options);
        const caseValues = (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_5__/* .needsCaseValues */ .Qh)([scenario]) ? await (0,_case_of_log_js__WEBPACK_IMPORTED_MODULE_9__/* .caseValuesOf */ .k2)(log, [scenario], options) : undefined;
        const referenceLog = (file) => node_path__WEBPACK_IMPORTED_MODULE_0__.join(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(options.config), file);
        const clock = (0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .clockOf */ .ie)(options, [scenario]);
        const baseLog = options.base === undefined ? undefined : { file: options.base, clock };
        const base = baseLog && (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_5__/* .measureLog */ .f8)(baseLog, [scenario], { referenceLog, caseValues }).measurement;
        const { measurement } = (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_5__/* .measureLog */ .f8)({ file: log, clock }, [scenario], { referenceLog, baseLog, caseValues });
        const own = (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_6__/* .scoreRun */ .I6)(scenario, measurement, base && { runs: [base], relative: { kind: 'compare' } });
        const score = (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_6__/* .withLimit */ .Ko)(scenario, own);
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .printJson */ .Q2)({ ...(0,_result_score_js__WEBPACK_IMPORTED_MODULE_2__/* .sideOfScore */ .P)(score), warnings: score.warnings });
        else {
            if (/[^ -~]/.test(JSON.stringify([scenario.name, scenario.objective?.unit, score])))
                await (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_4__/* .loadStringWidth */ .Sw)();
            (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .renderScore */ .ls)(scenario, (0,_result_score_js__WEBPACK_IMPORTED_MODULE_2__/* .sideOfScore */ .P)(score), (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .terminalStyle */ .wy)()));
            for (const warning of score.warnings)
                (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_8__/* .printable */ .g$)(`\nWarning: ${warning}`));
        }
        process.exitCode = EXITS[score.status];
    });
}
async function scenarioFor(log, options) {
    const { config, scenario } = options;
    const scenarios = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .pickScenarios */ .JX)((0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z9)(config), scenario === undefined ? [] : [scenario]);
    const [only, another] = scenarios.length > 1 ? (await (0,_case_of_log_js__WEBPACK_IMPORTED_MODULE_9__/* .possibleCases */ .FD)(log, scenarios, options)).map((it) => it.scenario) : scenarios;
    if (only && !another)
        return only;
    const names = scenarios.map(({ name }) => name);
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UserError */ .yo(`${config} has several scenarios (${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_8__/* .listed */ .KE)(names, 10)}). Choose one with --scenario NAME.`);
}


/***/ }),

/***/ 8283:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ sideReportOf)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6262);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3346);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52);




function sideReportOf({ name, objective: rule }, side) {
    const { objective, total } = side;
    const lead = [];
    if (rule) {
        const outcome = 'reason' in objective ? ` is ${objective.status}: ${objective.reason}` : '';
        const standIn = 'orElse' in objective && objective.orElse ? `; or-else stands in, since ${objective.orElse}` : '';
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`${rule.direction} ${rule.expression.source}${outcome}${standIn}`, 'Objective'));
    }
    if (total !== null && Number.isFinite(total)) {
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(total)}${(0,_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .breakdownOf */ .dk)(side)}. Bigger is better.`, 'Total'));
    }
    const { words, tone } = standingOf(side, rule?.unit ?? null);
    return { title: `${name}: ${words}`, tone, lead, sections: [(0,_guardrails_js__WEBPACK_IMPORTED_MODULE_1__/* .guardrailSection */ .X1)([{ name, base: null, head: side }])] };
}
function standingOf(side, unit) {
    const { metric, total, guardrails } = side;
    const violated = guardrails.find(({ status }) => status === 'violated');
    if (violated)
        return { words: `${violated.name} ${violated.brief}`, tone: 'bad' };
    const score = metric === null ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutScore */ .Le)(side) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(metric, unit);
    const unknown = guardrails.find(({ status }) => status === 'unknown');
    const words = unknown ? `${score}, and ${unknown.name} is unknown` : score;
    if (total === -Infinity)
        return { words, tone: 'bad' };
    if (total === null || unknown)
        return { words, tone: 'warning' };
    return { words: `${score}, and no guardrail is violated`, tone: 'good' };
}


/***/ }),

/***/ 3299:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ls: () => (/* binding */ renderScore)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(158);
/* harmony import */ var _replays_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1847);
/* harmony import */ var _short_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8513);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9062);
/* harmony import */ var _one_side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8283);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1985);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5773);










const CODES = { bold: '1', dim: '2', good: '1;32', bad: '1;31', warning: '1;33' };
const INDENT = '  ';
/** What a sparkline's line needs besides its bars. */
const SPARKLINE_LABELS = 40;
/** The output of `simgate check`. */
function renderTerminal(result, style, options = {}) {
    const title = paint((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[result.verdict], style);
    const footer = paint((0,_replays_js__WEBPACK_IMPORTED_MODULE_4__/* .footerOf */ .V)(result), 'dim', style);
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W)(result, options);
    if (options.verbose) {
        // The top of a long report scrolls out of sight, so its end gives the verdict again, and a failure's cause.
        const ending = result.verdict === 'keep' ? `${paint(_title_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G.keep, 'good', style)} · ` : `${title}\n`;
        return `${terminalOf(outline, style)}\n\n${ending}${footer}`;
    }
    const print = (blocks, own = style) => blocks.map((block) => blockOf(block, own));
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnchanged */ ._5)(result)) {
        return [title, ...print((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .unchangedBlocks */ .A)(result, options.record), { ...style, width: Infinity }), footer].join('\n');
    }
    const plain = { ...style, color: false };
    const frame = [(0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), moreLine([]), (0,_replays_js__WEBPACK_IMPORTED_MODULE_4__/* .footerOf */ .V)(result)].join('\n');
    const room = (0,_short_js__WEBPACK_IMPORTED_MODULE_9__/* .linesAllowed */ .E)(result.scenarios.length) - heightOf(frame, style);
    const { kept, rest } = (0,_short_js__WEBPACK_IMPORTED_MODULE_9__/* .shortLead */ .d)(outline.lead, room, (block) => heightOf(blockOf(block, plain), style));
    const labels = new Set(rest.filter((block) => !kept.includes(block)).flatMap(labelsOf));
    const more = options.lacksFlags ? [] : [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(moreLine([...labels]), style.width), 'dim', style)];
    return [title, ...print(kept), ...more, footer].join('\n');
}
/** A label without the scenario's name. */
function labelsOf(block) {
    return block.kind === 'text' ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(block.label ?? 'a note').replace(/, .*/, '')] : [];
}
/** `labels` are those of the notes that did not fit. */
function moreLine(labels) {
    if (labels.length === 0)
        return 'Add --verbose for the tables, or --html FILE for plots.';
    return `Add --verbose for the tables, and for what is cut short: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(labels)}.`;
}
/** A terminal wraps a line that is too long for it. */
function heightOf(lines, { width }) {
    return lines.split('\n').reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / width)), 0);
}
/** The output of `simgate score`. */
function renderScore(scenario, side, style) {
    return terminalOf((0,_one_side_js__WEBPACK_IMPORTED_MODULE_6__/* .sideReportOf */ .t)(scenario, side), style);
}
function terminalOf({ title, tone, lead, sections }, style) {
    const inner = { ...style, width: style.width - INDENT.length };
    const parts = [
        [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), tone, style), ...lead.map((block) => blockOf(block, style))],
        ...sections
            .filter(({ gist }) => gist === undefined)
            .map(({ title, blocks }) => [
            paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), 'bold', style),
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
            const lines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_5__/* .sparklinesOf */ .Ws)(picture, width)).join('\n');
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


/***/ })

};
