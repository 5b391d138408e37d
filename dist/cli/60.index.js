export const id = 60;
export const ids = [60];
export const modules = {

/***/ 7953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ placeholdersIn),
/* harmony export */   p: () => (/* binding */ fillIn)
/* harmony export */ });
const BRACES = /(?<!\$)\{([^{}]+)\}/g;
/** Each `{name}` that has a value. Other braces, and the shell's own `${name}`, are none. */
function placeholdersIn(text, values) {
    return [...text.matchAll(BRACES)]
        .filter(([, name = '']) => Object.hasOwn(values, name))
        .map(({ 0: whole, 1: name = '', index }) => ({ at: index, length: whole.length, value: values[name] ?? '' }));
}
/** Replaces each placeholder by its value, or by what `write` makes of that. */
function fillIn(text, values, write = (value) => value) {
    return text.replace(BRACES, (whole, name) => Object.hasOwn(values, name) ? write(values[name] ?? '') : whole);
}


/***/ }),

/***/ 2060:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ casesOnDisk),
/* harmony export */   c: () => (/* binding */ withFilesOnDisk),
/* harmony export */   casesOfLog: () => (/* binding */ casesOfLog),
/* harmony export */   casesWithId: () => (/* binding */ casesWithId)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var _command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7953);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8402);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(352);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6739);
// The cases of a working tree: all of them, the one with an id, or the one that wrote a log.









const SEED_IN_ID = /(?:^|-)seed-?(\d{1,15})$/i;
/** The config, with a scenario for each file on disk where `each` asks for that. */
function withFilesOnDisk(config, folder) {
    return config.scenarios.some(_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .waitsForFiles */ .p7) ? (0,_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .withFiles */ .oT)(config, (pattern) => filesOnDisk(pattern, folder)) : config;
}
function filesOnDisk(pattern, folder) {
    return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesMatching */ .NP)(pattern, folder).map((file) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, file));
}
/** The scenario's cases with these seeds; `files` are those on disk. */
function casesOnDisk(scenario, folder, seeds) {
    const files = scenario.grid.flatMap((axis) => {
        if (!('files' in axis))
            return [];
        const found = filesOnDisk(axis.files, folder);
        if (found.length === 0)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
        return [[axis.name, found]];
    });
    const points = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .gridPointsOf */ .Bz)({ ...scenario, seeds: seeds?.length ?? null }, Object.fromEntries(files));
    return seeds ? seeds.flatMap((seed) => points.map((point) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .withSeed */ .W0)(point, seed, scenario.ranges))) : points;
}
/** The case with this id, which may have any seed, in each scenario that has it. A UserError if none has. */
function casesWithId(scenarios, folder, id) {
    const seed = Number(SEED_IN_ID.exec(id)?.[1] ?? 1);
    const all = scenarios.map((scenario) => ({ scenario, cases: casesAt(scenario, folder, [seed]) }));
    const found = all.flatMap(({ scenario, cases }) => cases.filter((it) => it.id === id).map((it) => ({ scenario, cases: [it] })));
    if (found.length > 0)
        return found;
    const cases = all.flatMap(({ cases }) => cases).filter((it) => it.id !== '');
    const meant = nearestCase(id, cases);
    if (meant)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". Did you mean "${meant.id}"?`);
    const ids = [...new Set(cases.map((it) => it.id))];
    const known = ids.length > 0 ? `There are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(ids, 6)}.` : 'The scenario has no cases or seeds; leave --case out.';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". ${known}`);
}
/** The cases that write their log to this file, in each scenario that has one. */
function casesOfLog(scenarios, folder, log) {
    const file = (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(log));
    // Any number in the path may be the seed.
    const seeds = new Set((file.match(/\d{1,15}/g) ?? []).map(Number)).add(1);
    return scenarios.flatMap((scenario) => {
        const pattern = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .normalized */ .A9)(scenario.log);
        if (!picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .logPatternsOf */ .Vt)([{ log: pattern }]), { dot: true }))
            return [];
        const cases = casesAt(scenario, folder, [...seeds]).filter((it) => picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__/* .fillIn */ .p)(pattern, (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersOf */ .iJ)(it), _patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .literally */ .Dk), { dot: true }));
        return cases.length > 0 ? { scenario, cases } : [];
    });
}
/** Each seed is looked at alone, so that their number does not count towards the limit on cases. */
function casesAt(scenario, folder, seeds) {
    if (scenario.seeds === null)
        return casesOnDisk(scenario, folder, null);
    return seeds.flatMap((seed) => casesOnDisk(scenario, folder, [seed]));
}
/** Only the grid point is compared: the seed is the same in all, and would make any two look alike. */
function nearestCase(id, cases) {
    const point = id.replace(SEED_IN_ID, '');
    const wordsOf = (text) => text
        .replace(/--\w+$/, '')
        .toLowerCase()
        .split('-')
        .sort()
        .join();
    const sameWords = cases.find((it) => wordsOf(it.point) === wordsOf(point));
    if (sameWords)
        return sameWords;
    // Where no seed was recognized, the slip may be in the seed.
    const names = new Map(cases.flatMap((it) => (point === id ? [it.point, it.id] : [it.point]).map((name) => [name, it])));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(point, names.keys());
    return meant === undefined ? undefined : names.get(meant);
}


/***/ }),

/***/ 6739:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   Dk: () => (/* binding */ literally),
/* harmony export */   Ip: () => (/* binding */ pathsThrough),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   OA: () => (/* binding */ deadPatterns),
/* harmony export */   RD: () => (/* binding */ deadAlternatives),
/* harmony export */   Vt: () => (/* binding */ logPatternsOf),
/* harmony export */   cG: () => (/* binding */ filesMatchingGlobs),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   vi: () => (/* binding */ bracketsAsText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3382);




const MOST_PATHS = 20;
/** A pattern as Windows users may type it, with forward slashes. */
function normalized(pattern) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
/** Each log as it is written, and with any case in place of its placeholders. */
function logPatternsOf(scenarios) {
    return scenarios.flatMap(({ log }) => [log, log.replace(/\{[^{},]+\}/g, '*')]);
}
/** Brackets in a name, as in "run (1)", are part of the name before they are part of a glob. */
function readings(pattern) {
    return [pattern, bracketsAsText(pattern)];
}
function bracketsAsText(pattern) {
    return pattern.replace(/[()[\]{}!+@|]/g, '\\$&');
}
function isExclusion(pattern) {
    return pattern.startsWith('!');
}
/** Reads a pattern written in `home`, for paths from the repository's root. */
function compile(written, home) {
    const pattern = normalized(written.replace(/^!/, ''));
    const literal = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(home, pattern);
    const { base, glob } = picomatch__WEBPACK_IMPORTED_MODULE_2__.scan(pattern.replace(/^\//, ''));
    const start = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(home, base).replace(/\/$/, '');
    const prefix = start === '.' ? '' : `${start}/`;
    const globs = readings(glob).flatMap((it) => [it, `${it}/**`]);
    const matchesRest = glob === '' ? () => true : picomatch__WEBPACK_IMPORTED_MODULE_2__(globs, { dot: true });
    const leadsInto = (folder) => prefix.startsWith(`${folder}/`);
    return {
        matches: (file) => `${file}/`.startsWith(`${literal}/`) || (file.startsWith(prefix) && matchesRest(file.slice(prefix.length))),
        leadsInto,
        mayReach: (folder) => leadsInto(folder) || (folder.startsWith(prefix) && /\*\*|\//.test(glob)),
    };
}
/**
 * Tests paths from the repository's root against patterns written in `folder`. `!` leaves files out, and the last
 * pattern that matches decides. Nothing is known of what the `closed` submodules hold, so any pattern that could reach
 * into one covers it.
 */
function fileMatcher(patterns, folder, closed) {
    const compiled = patterns.map((it) => ({ ...compile(it, folder), includes: !isExclusion(it) }));
    // A list that only leaves files out starts from all of them.
    const byDefault = patterns.length > 0 && patterns.every(isExclusion);
    return (file) => closed.includes(file)
        ? byDefault || compiled.some((it) => it.includes && (it.matches(file) || it.mayReach(file)))
        : (compiled.findLast((it) => it.matches(file))?.includes ?? byDefault);
}
/**
 * The patterns that name none of `files` and no place in a `closed` submodule, or only files that the list leaves out
 * again. A list that only leaves files out is dead as a whole if nothing remains.
 */
function deadPatterns(patterns, folder, files, closed) {
    const inForce = files.filter(fileMatcher(patterns, folder, closed));
    if (patterns.every(isExclusion))
        return inForce.length > 0 ? [] : [...patterns];
    return patterns.filter((written) => !isExclusion(written) && !namesAny(written, folder, inForce, closed));
}
/** For each alternative in braces that names no file, the pattern with only that one: "*.jvaa" of "*.{kt,jvaa}". */
function deadAlternatives(patterns, folder, files, closed) {
    return patterns
        .filter((written) => !isExclusion(written))
        .flatMap((written) => [...written.matchAll(/\{([^{}]*,[^{}]*)\}/g)].flatMap(({ 0: group, 1: list = '', index }) => list.split(',').map((it) => written.slice(0, index) + it + written.slice(index + group.length))))
        .filter((alternative) => !namesAny(alternative, folder, files, closed));
}
function namesAny(written, folder, files, closed) {
    const pattern = compile(written, folder);
    return files.some((it) => pattern.matches(it)) || closed.some((it) => pattern.leadsInto(it));
}
/** Gives the paths under which a file can be read: its own, and those through links. */
function pathsThrough(links) {
    return (file) => {
        const paths = new Set([file]);
        for (const found of paths) {
            // Links that lead in a circle give a file endless paths.
            if (paths.size > MOST_PATHS + links.length)
                break;
            for (const { path: link, target } of links) {
                if (target === '' || `${found}/`.startsWith(`${target}/`))
                    paths.add(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(link, found.slice(target.length)));
            }
        }
        return [...paths];
    };
}
/** The files on disk that a path or a glob names, as absolute paths. */
function filesMatching(pattern, cwd) {
    return filesMatchingGlobs(readings(normalized(pattern)), cwd);
}
function filesMatchingGlobs(globs, cwd) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd))
        return [];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .globSync */ .AZ)(globs, { cwd, absolute: true, dot: true, ignore: ['**/.git/**'] })
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(file))
        .sort();
}
/** A glob that matches just this text. */
function literally(text) {
    return text.replace(/[()[\]{}!+@|*?"\\]/g, '\\$&');
}


/***/ }),

/***/ 352:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ relativeInside),
/* harmony export */   i: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

/** The path from a folder, with forward slashes, as git and configs spell it. */
function relativePath(folder, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.relative(folder, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}
/** The same, but null if the file is not in the folder. */
function relativeInside(folder, file) {
    const relative = relativePath(folder, file);
    return `${relative}/`.startsWith('../') || node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute(relative) ? null : relative;
}


/***/ })

};
