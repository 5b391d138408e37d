export const id = 652;
export const ids = [652];
export const modules = {

/***/ 3652:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5235);
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5606);
/* harmony import */ var _metric_case_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8020);
/* harmony import */ var _metric_evaluate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7077);
/* harmony import */ var _metric_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8774);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(833);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4853);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6262);
/* harmony import */ var _case_of_log_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9952);
/* harmony import */ var _clock_flags_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(437);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8288);














/** Enough for any use, and few enough to hide the rounding in a clock summed from 0.02 s steps. */
const DIGITS = 12;
const EPILOGUE = `
Examples:
  simgate eval run.rlog "max(key('RealOutputs/Slide/height'))"
  simgate eval run.rlog "time_when(state == 'HOLDING')"     with the signals of ./simgate.yml
  simgate eval run.rlog "percentile(abs(error), 95)" --json

Exit codes: 0 a number, 3 unknown or undefined, 2 a wrong call, a bad expression or an unreadable log.`;
function register(program) {
    program
        .command('eval')
        .description('print the number that an expression gives on a log')
        .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
        .argument('<expression>', 'an expression that gives one number')
        .option('--config <file>', `the config whose signals it may use (default: ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}, if there is one)`)
        .option('--scenario <name>', 'use only the signals of this scenario')
        .option(..._case_of_log_js__WEBPACK_IMPORTED_MODULE_10__/* .CASE_FLAG */ .s3)
        .option('--base <log>', "the base's log, for base(x)")
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_11__/* .clockColumnOption */ .eF)())
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_11__/* .clockUnitOption */ .KF)())
        .option('--json', 'print the number as JSON, or null if there is none')
        // An expression may start with a minus sign.
        .allowUnknownOption()
        .addHelpText('after', EPILOGUE)
        .action(async (log, source, options) => {
        const scenarios = scenariosOf(options);
        const expression = expressionOf(source, scenarios);
        const flags = { ...options, config: options.config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV };
        const caseValues = (0,_metric_case_values_js__WEBPACK_IMPORTED_MODULE_4__/* .readsCase */ .sm)(expression.tree) ? await (0,_case_of_log_js__WEBPACK_IMPORTED_MODULE_10__/* .caseValuesOf */ .k2)(log, scenarios, flags) : undefined;
        if (options.base === undefined && (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .calls */ .Kr)(expression.tree, 'base')) {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${source} uses base(). Name the base's log with --base LOG.`);
        }
        const clock = (0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_11__/* .clockOf */ .ie)(options, scenarios);
        const baseLog = options.base === undefined ? undefined : { file: options.base, clock };
        const run = (0,_log_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readRun */ .cI)({ file: log, clock }, { keys: expression.keys, scanFinite: false });
        if (run.truncated)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .progress */ .qB)(`${log} is cut off; this is about the part that is whole.`);
        const referenceLog = (file) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(options.config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV), file);
        const reading = (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_5__/* .evaluate */ ._3)(expression, run, (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_8__/* .otherRunsOf */ .Cv)([expression], { baseLog, referenceLog, caseValues }));
        if (reading.kind === 'number') {
            if (options.json)
                (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .printJson */ .Q2)(reading.value);
            else
                (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .print */ .yy)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_13__/* .formatNumber */ .ZV)(reading.value, DIGITS));
            return;
        }
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .printJson */ .Q2)(null);
        if (reading.kind === 'text')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .progress */ .qB)(`${source} is the text ${JSON.stringify(reading.first)}, not a number.`);
        else if (reading.kind !== 'frames')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .progress */ .qB)(`${source} is ${reading.kind}: ${reading.reason}.`);
        process.exitCode = _output_js__WEBPACK_IMPORTED_MODULE_12__/* .EXIT_CODES */ .ai.blocked;
    });
}
function scenariosOf({ config, scenario }) {
    const isAsked = config !== undefined || scenario !== undefined;
    if (!isAsked && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV))
        return [];
    try {
        return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .pickScenarios */ .JX)((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z9)(config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV), scenario === undefined ? [] : [scenario]);
    }
    catch (error) {
        // People try expressions out while their config is half written.
        if (isAsked || !(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo))
            throw error;
        (0,_output_js__WEBPACK_IMPORTED_MODULE_12__/* .progress */ .qB)(`${error.message}\nGoing on without the signals of ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}.`);
        return [];
    }
}
/** It may use the names of any scenario, as long as it means the same whichever of them has the first say. */
function expressionOf(source, scenarios) {
    const parseFor = (first) => {
        const all = first ? [first, ...scenarios] : [];
        const derived = all.flatMap((scenario) => scenario.derived);
        const signals = all
            .flatMap((scenario) => scenario.signals)
            .filter(({ name }) => !first?.derived.some((it) => it.name === name));
        const reference = all.find((scenario) => scenario.reference)?.reference;
        const cases = {
            grid: all.flatMap(({ grid }) => grid),
            ranges: all.flatMap(({ ranges }) => ranges),
            seeds: all.find(({ seeds }) => seeds !== null)?.seeds,
        };
        return (0,_metric_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseExpression */ .YK)(source, signals, { derived, zones: all.flatMap(({ zones }) => zones), reference, ...cases });
    };
    const expression = parseFor(scenarios[0]);
    const other = scenarios.map(parseFor).find(({ canonical }) => canonical !== expression.canonical);
    if (other) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${source} is ${expression.canonical} in one scenario and ${other.canonical} in another. Choose one with --scenario NAME.`);
    }
    if (expression.shape === 'number')
        return expression;
    const example = expression.type === 'boolean' ? 'time_when' : 'max';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_9__/* .UserError */ .yo(`${source} has a value in each frame. Reduce it to one number, as in ${example}(${source}).`);
}


/***/ })

};
