export const id = 695;
export const ids = [695];
export const modules = {

/***/ 437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ clockUnitOption),
/* harmony export */   eF: () => (/* binding */ clockColumnOption),
/* harmony export */   ie: () => (/* binding */ clockOf)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _log_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9811);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);



function clockColumnOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-column <name>', 'the column of a CSV that holds the time');
}
function clockUnitOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-unit <unit>', "the unit of a CSV's time").choices(_log_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .TIME_UNITS */ .SY);
}
/** The clock that the flags name, or else the one that these scenarios agree on. */
function clockOf({ clockColumn, clockUnit }, scenarios = []) {
    if (clockColumn !== undefined || clockUnit !== undefined)
        return { column: clockColumn, unit: clockUnit };
    if (new Set(scenarios.map(({ clock }) => JSON.stringify(clock))).size > 1) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The scenarios of the config have different clocks. Choose one with --scenario NAME.');
    }
    return scenarios[0]?.clock ?? null;
}


/***/ }),

/***/ 6233:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(4467);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/package-root.js
var package_root = __webpack_require__(421);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(5799);
// EXTERNAL MODULE: ./build/log/summary.js
var log_summary = __webpack_require__(4177);
// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(352);
;// CONCATENATED MODULE: ./build/init/names.js
/** The words of a key, a state or a file's name, in lower case: "Slide/atTarget_2" gives "slide at target 2". */
function wordsOf(name) {
    const words = name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu) ?? [];
    return words.join(' ').toLowerCase();
}
/** A test for names that hold one of these words or phrases, given as alternatives of a regular expression. */
function mentions(alternatives) {
    const pattern = new RegExp(`\\b(${alternatives})\\b`);
    return (name) => pattern.test(wordsOf(name));
}
/** A pattern for this path or key. `?` stands in for special characters, as a backslash is a separator on Windows. */
function literalPattern(name) {
    return name.replace(/[*()[\]{}|\\"]|^!/g, '?');
}

;// CONCATENATED MODULE: ./build/init/project.js








const PROJECT_NAMES = {
    simloop: 'an FTC project with SimLoop',
    ftc: 'an FTC project',
    advantagekit: 'an FRC project with AdvantageKit',
    wpilib: 'a WPILib project',
    gradle: 'a Gradle project',
    other: 'a project without Gradle',
};
/** Folders that hold nobody's sources or logs. */
const THIRD_PARTY = ['**/node_modules/**', '**/venv/**', '**/site-packages/**'];
/** The Gradle build in or above `start`, no higher than `root`; if there is none, the project is in `fallback`. */
function findProject(start, root, fallback) {
    for (let folder = start; (0,paths/* relativeInside */.J)(root, folder) !== null; folder = external_node_path_.dirname(folder)) {
        if (['gradlew', 'gradlew.bat'].some((name) => external_node_fs_.existsSync(external_node_path_.join(folder, name))))
            return gradleProject(folder);
        if (folder === root)
            break;
    }
    return { folder: fallback, kind: 'other', gradle: null };
}
function isFrc({ kind }) {
    return kind === 'wpilib' || kind === 'advantagekit';
}
/** The text of every file that matches. */
function textOf(folder, patterns) {
    const files = (0,dist/* globSync */.AZ)(patterns, { cwd: folder, absolute: true, ignore: THIRD_PARTY });
    return files.map((file) => external_node_fs_.readFileSync(file, 'utf8')).join('\n');
}
function gradleProject(folder) {
    const scripts = textOf(folder, ['{,*/}*.{gradle,gradle.kts}', 'gradle/*.toml', 'vendordeps/*.json']);
    const wrapper = textOf(folder, ['gradle/wrapper/gradle-wrapper.properties']);
    const [, major = '99', minor = '0'] = /gradle-(\d+)\.(\d+)/.exec(wrapper) ?? [];
    const since = (a, b) => (Number(major) - a || Number(minor) - b) >= 0;
    const ftc = external_node_fs_.existsSync(external_node_path_.join(folder, 'TeamCode'));
    const frcYear = Number(/GradleRIO\W+version\W+(\d{4})/.exec(scripts)?.[1]) || null;
    const gradle = {
        // Gradle runs on JDK 17 from version 7.3, and has --rerun from 7.6.
        jdk: Math.max(since(7, 3) ? 17 : 11, ...javaVersions(folder, scripts)),
        testTask: ftc ? ':TeamCode:testDebugUnitTest' : 'test',
        frcYear,
        simulateTask: (frcYear ?? 0) >= 2027 ? 'run' : 'simulateJava',
        rerun: since(7, 6) ? '--rerun' : '--rerun-tasks',
        scripts,
    };
    return { folder, kind: kindOf(scripts, ftc), gradle };
}
function javaVersions(folder, scripts) {
    const text = `${scripts}\n${textOf(folder, ['gradle/gradle-daemon-jvm.properties'])}`;
    const versions = text.matchAll(/(?:JavaVersion\.VERSION_|JavaLanguageVersion\.of\(|jvmToolchain\(|toolchainVersion=)(\d+)/g);
    return [...versions].map(([, version]) => Number(version));
}
function kindOf(scripts, ftc) {
    if (/simloop/i.test(scripts))
        return 'simloop';
    if (ftc)
        return 'ftc';
    if (/advantagekit|littletonrobotics\.(akit|junction)/i.test(scripts))
        return 'advantagekit';
    return /gradlerio/i.test(scripts) ? 'wpilib' : 'gradle';
}
async function gitInfoAt(folder) {
    const repository = await git_repository/* Repository */.L.openIfAny(folder);
    const git = async (...args) => (await repository?.attempt(args)) ?? null;
    const remoteHead = await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
    const usual = await git('branch', '--list', '--format=%(refname:short)', 'main', 'master');
    return {
        root: repository?.root ?? folder,
        isRepository: repository !== null,
        defaultBranch: remoteHead?.replace('origin/', '') || usual?.split('\n')[0] || (await git('branch', '--show-current')) || 'main',
        isIgnored: async (file) => (await git('check-ignore', '--quiet', '--', file)) !== null,
    };
}
/** Tables that Gradle writes about itself, files that are shipped to the robot, and the logs of init's own trial. */
const NOT_LOGS = ['**/build/{reports,intermediates,tmp,resources}/**', '**/src/main/**', '**/build/simgate/**'];
/** From a date, a time or a random number to the end of the name. */
const STAMP = /(TBD_|\d[\d_.-]{4,}\d|[\da-f]{12}).*/;
/** The newest robot log under `folder`. A table counts only if there is no other log, since most tables are not logs. */
function newestLog(folder) {
    const newestFirst = (pattern) => (0,dist/* globSync */.AZ)(pattern, {
        cwd: folder,
        absolute: true,
        caseSensitiveMatch: false,
        followSymbolicLinks: false,
        ignore: [...THIRD_PARTY, ...NOT_LOGS],
    })
        .map((file) => ({ file: external_node_path_.resolve(file), stats: external_node_fs_.statSync(file) }))
        .filter(({ stats }) => stats.size > 0)
        .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)
        .map(({ file }) => file);
    return newestFirst('**/*.{rlog,wpilog,log}').find(isRobotLog) ?? newestFirst('**/*.csv').find(isLog) ?? null;
}
/** A pattern that the next run's log matches too, though a logger may name each after the time. */
function patternOfLogs(file) {
    const { dir, name, ext } = external_node_path_.posix.parse(literalPattern(file));
    const folders = dir.split('/').map((folder) => folder.replace(STAMP, '*'));
    return external_node_path_.posix.join(...folders, name.replace(STAMP, '*') + ext);
}
/** A name for the scenario that wrote this log. */
function scenarioName(file) {
    const { name } = external_node_path_.parse(file);
    return STAMP.test(name) ? 'sim' : name.replace(/(?<=.)_sim$/, '');
}
/** Most files named .log are text that some tool printed. */
function isRobotLog(file) {
    return !/\.log$/i.test(file) || isLog(file);
}
function isLog(file) {
    try {
        (0,log_summary/* summarizeLog */.o)(file);
        return true;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/init/sources.js




const MAX_SOURCE_BYTES = 1_000_000;
function readSources(folder, language) {
    const pattern = language === 'jvm' ? '**/*.{java,kt}' : '**/*.{js,mjs,cjs,py,sh}';
    const ignore = [...THIRD_PARTY, '**/{build,dist,bin}/**', 'FtcRobotController/**'];
    return (0,dist/* globSync */.AZ)(pattern, { cwd: folder, ignore, followSymbolicLinks: false })
        .filter((file) => external_node_fs_.statSync(external_node_path_.join(folder, file)).size <= MAX_SOURCE_BYTES)
        .sort()
        .map((file) => ({
        path: file,
        name: external_node_path_.parse(file).name,
        text: external_node_fs_.readFileSync(external_node_path_.join(folder, file), 'utf8'),
    }));
}
/** Lines keep their numbers. */
function withoutComments(text) {
    return text.replace(/^[ \t]*(\/\/|\/?\*|#).*/gm, '');
}
/** The class with its package. Gradle's `--tests` takes that without quotes, which differ between shells. */
function qualifiedName({ name, text }) {
    const [, inPackage] = /^\s*package\s+([\w.]+)/m.exec(text) ?? [];
    return inPackage ? `${inPackage}.${name}` : name;
}

;// CONCATENATED MODULE: ./build/init/frc/harness.js
// The files that give an FRC robot a simulation.





const HARNESS_FOLDER = 'simgate';
const LOG_FOLDER = 'build/simgate';
/** Earlier seasons' classes differ inside, and WPILib 2027 renames its packages. */
const SEASONS = [2025, 2026];
function simulateCommand(isRealTime) {
    return `./gradlew --init-script ${HARNESS_FOLDER}/simgate.gradle simulateAutos${isRealTime ? ' -PrealTime' : ''}`;
}
function findRobot(project) {
    const otherWay = 'Write a test that steps the clock and writes a log, as the recipes show, and then run simgate init LOG.';
    const year = project.gradle?.frcYear ?? 2026;
    if (!SEASONS.includes(year)) {
        throw new errors/* UserError */.yo(`init can add a simulation for WPILib ${SEASONS.join(' and ')}, and this is ${year}. ${otherWay}`);
    }
    const sources = readSources(project.folder, 'jvm')
        .filter((source) => source.path.startsWith('src/main/'))
        .map((source) => ({ ...source, text: withoutComments(source.text) }));
    const [started] = sources.flatMap(({ text }) => /startRobot\s*\(\s*([\w.]+)\s*::\s*new/.exec(text)?.[1] ?? []);
    const [robot, other] = sources.filter((source) => started
        ? `.${qualifiedName(source)}`.endsWith(`.${started}`)
        : /(extends|:)\s+(Timed|Logged)Robot\b/.test(source.text));
    const chosen = other ? sources.find((source) => isBesideMain(source, started, sources)) : robot;
    if (!chosen) {
        throw new errors/* UserError */.yo(`Found no log, and no one Java class under ${external_node_path_.join(project.folder, 'src', 'main')} that Main starts with ` +
            `RobotBase.startRobot(Robot::new). ${otherWay}`);
    }
    return { project, className: qualifiedName(chosen), autoSeconds: year === 2026 ? 20 : 15, sources };
}
/** Of several classes with one name, Main means the one in its own package, unless it imports another. */
function isBesideMain(source, started, sources) {
    const main = sources.find(({ text }) => text.includes('startRobot'));
    if (!main || source.name !== started)
        return false;
    const imported = new RegExp(`import\\s+([\\w.]+\\.${started})\\s*;`).exec(main.text)?.[1];
    return imported ? imported === qualifiedName(source) : external_node_path_.dirname(main.path) === external_node_path_.dirname(source.path);
}
/** Only those that the project has the libraries for. */
function harnessFiles({ project, className, autoSeconds, sources }) {
    const uses = (name) => sources.some(({ text }) => text.includes(name));
    const needs = {
        'AutoCommand.java': uses('edu.wpi.first.wpilibj2.command'),
        'LoggedRobotRecorder.java': uses('org.littletonrobotics.junction'),
    };
    return external_node_fs_.readdirSync((0,package_root/* packageFile */.n)('assets', 'frc'))
        .filter((name) => needs[name] ?? true)
        .map((name) => ({
        file: external_node_path_.join(project.folder, HARNESS_FOLDER, name),
        text: external_node_fs_.readFileSync((0,package_root/* packageFile */.n)('assets', 'frc', name), 'utf8')
            .replace(/(?<=^def robotClass = ').*(?=')/m, () => className)
            .replace(/(?<=^def autoSeconds = )\d+/m, String(autoSeconds)),
    }));
}

// EXTERNAL MODULE: ./build/shared/numbers.js
var shared_numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/init/command.js






const INTERPRETERS = {
    '.js': 'node',
    '.mjs': 'node',
    '.cjs': 'node',
    '.py': process.platform === 'win32' ? 'python' : 'python3',
    '.sh': 'bash',
};
function proposeCommand(project, { file, isReplay }, { run: given, tests }) {
    const { folder, gradle } = project;
    const inside = (0,paths/* relativeInside */.J)(folder, file);
    const log = inside ?? `${logFolder(project)}/${external_node_path_.basename(file)}`;
    const sources = readSources(folder, gradle ? 'jvm' : 'script');
    const writer = (given && findNamed(sources, given)) || (isReplay && gradle ? null : findWriter(sources, file));
    const guess = guessRun(project, writer, isReplay ? recordingOf(log) : null);
    const run = given !== undefined && gradle ? withGradleFlags(given, gradle, writer) : (given ?? guess.run);
    const recording = isReplay ? recordingInProject(folder, log) : [];
    const hasFixedName = isReplay || (writer && namesFile(writer, external_node_path_.basename(file)));
    return {
        run,
        setup: run !== null && /^(node|npm|npx)\b/.test(run) && hasNodePackages(folder) ? 'npm install --no-save' : null,
        log: hasFixedName ? literalPattern(log) : patternOfLogs(log),
        harness: writer ? harnessOf(writer, sources) : recording,
        fixedLength: isReplay || (project.kind === 'simloop' && (writer?.text.includes('ScenarioRunner') ?? false)),
        tests: testsOf(project, sources, tests),
        runsAllCases: gradle !== null || sources.some(({ text }) => text.includes('SIMGATE_CASES')),
        todo: given === undefined ? guess.todo : [],
    };
}
/** Whether the project has a way to make this log again. One from a match or from the simulator's window has none. */
function canMakeAgain({ folder }, { file, isReplay }) {
    return isReplay || findWriter(readSources(folder, 'jvm'), file) !== null;
}
/** An exit code of 0 does not show that any test ran. But a project without tests must not be blocked for that. */
function testsOf({ gradle }, sources, given) {
    const run = given ?? (gradle && `./gradlew ${gradle.testTask}`);
    if (run === null)
        return null;
    const leavesResults = /\bgradle.*(test|check|build)/i.test(run) && sources.some(isTest);
    return leavesResults ? { run, junit: '**/build/test-results/**/*.xml' } : { run };
}
function logFolder({ kind }) {
    return kind === 'simloop' || kind === 'ftc' ? 'TeamCode/build/sim' : 'logs';
}
function guessRun(project, writer, recording) {
    const { gradle } = project;
    if (writer && gradle)
        return { run: withGradleFlags(`./gradlew ${gradle.testTask}`, gradle, writer), todo: [] };
    if (writer)
        return { run: `${INTERPRETERS[external_node_path_.extname(writer.path)]} ${quoted(writer.path)}`, todo: [] };
    if (gradle && recording)
        return replayRun(gradle, recording);
    if (isFrc(project)) {
        const todo = 'Set "run" in simgate.yml to the command that writes the log. If there is none, delete simgate.yml';
        return { run: null, todo: [`${todo} and run simgate init without a log: it then adds a simulation.`] };
    }
    const example = gradle ? `, such as ./gradlew ${gradle.testTask} ${gradle.rerun} --tests AutoSimTest` : '';
    return { run: null, todo: [`Set "run" in simgate.yml to the command that writes the log${example}.`] };
}
function replayRun(gradle, recording) {
    if (gradle.scripts.includes('akit.log.path')) {
        return { run: `./gradlew ${gradle.simulateTask} ${quoted(`-Pakit.log.path=${recording}`)}`, todo: [] };
    }
    const todo = [
        'Make the robot select replay mode when AKIT_LOG_PATH is set, and run without the GUI, as the FRC replay recipe shows.',
    ];
    return { run: `AKIT_LOG_PATH=${quoted(recording)} ./gradlew ${gradle.simulateTask}`, todo };
}
/** Gradle skips a test task that is up to date, which leaves no fresh log, and by default runs every test. */
function withGradleFlags(command, { rerun }, writer) {
    const flags = [
        ...(command.includes('--rerun') ? [] : [rerun]),
        ...(command.includes('--tests') || !writer ? [] : ['--tests', qualifiedName(writer)]),
    ];
    return command.replace(/\bgradle.*?\s(\S*:)?test(\w*Test)?(?=\s|$)/, (task) => [task, ...flags].join(' '));
}
/** AdvantageKit names a replay's log after the recording that it read. */
function recordingOf(log) {
    return log.replace(/(_sim(_\d+)?|_simulated)(?=\.\w+$)/, '');
}
function recordingInProject(folder, log) {
    const recording = recordingOf(log);
    return recording !== log && external_node_fs_.existsSync(external_node_path_.join(folder, recording)) ? [literalPattern(recording)] : [];
}
function hasNodePackages(folder) {
    return /"(devD|d)ependencies"\s*:\s*\{\s*"/.test(textOf(folder, ['package.json']));
}
/** Double quotes work in sh and cmd alike. Only sh needs more, and only for names that are unusual on Windows. */
function quoted(word) {
    if (/^[\w./=-]+$/.test(word))
        return word;
    return /["$`\\]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}
const isSimulation = mentions('sim|simulation|simulator|scenario');
const isPlantName = mentions('plant|physics|sim|simulator|fake');
/** The test or script that most likely wrote the log. Null if none stands out, as a wrong guess is worse than none. */
function findWriter(sources, log) {
    const { base, name } = external_node_path_.parse(log);
    const clues = (source) => {
        if (isJvm(source) !== isTest(source))
            return 0;
        if (namesFile(source, base))
            return 8 + Number(isSimulation(source.path));
        if (!isJvm(source) || !(isSimulation(source.name) || source.text.includes('ScenarioRunner')))
            return 0;
        return 1 + 4 * Number(source.text.includes(`"${name}"`)) + 2 * Number(wordsOf(source.name).includes(wordsOf(name)));
    };
    const [best, second] = sources.map((source) => ({ source, clues: clues(source) })).sort((a, b) => b.clues - a.clues);
    return best && best.clues > (second?.clues ?? 0) ? best.source : null;
}
function namesFile({ text }, name) {
    return text
        .split(name)
        .slice(0, -1)
        .some((before) => !/[\w-]/.test(before.slice(-1)));
}
/** The test or script that a command names. */
function findNamed(sources, command) {
    const words = command.replaceAll('\\', '/').split(/[\s'"*]+/);
    const names = (word, source) => isJvm(source)
        ? isTest(source) && word.split('.').includes(source.name)
        : external_node_path_.posix.normalize(word) === source.path;
    return sources.find((source) => words.some((word) => names(word, source))) ?? null;
}
/** The writer and the plant files that it uses. The robot's own code is never among them: it must stay free to change. */
function harnessOf(writer, sources) {
    const unused = new Set(sources.filter((source) => source !== writer && isPlant(source)));
    const harness = [writer];
    for (const { text } of harness) {
        const words = new Set(withoutComments(text).match(/[\w-]+/g));
        for (const plant of unused)
            if (words.has(plant.name) && unused.delete(plant))
                harness.push(plant);
    }
    // A script with no plant beside it may well hold the controller too.
    return isJvm(writer) || harness.length > 1 ? harness.map((source) => literalPattern(source.path)) : [];
}
function isJvm(source) {
    return /\.(java|kt)$/.test(source.path);
}
function isTest(source) {
    return isJvm(source) && /@(\w+\.)*\w*Test\b/.test(source.text);
}
function isPlant(source) {
    const inPlantFolder = /(^|\/)(plants?|physics|tests?\/(.+\/)?sim)\//.test(source.path);
    return !isTest(source) && !/\.(test|spec)$|^test_/.test(source.name) && (isPlantName(source.name) || inPlantFolder);
}

// EXTERNAL MODULE: ./build/score/measure.js + 1 modules
var measure = __webpack_require__(4853);
// EXTERNAL MODULE: ./build/score/scorer.js + 2 modules
var scorer = __webpack_require__(2739);
// EXTERNAL MODULE: ./build/shared/json.js
var json = __webpack_require__(8444);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./build/init/config-text.js


const SCHEMA_FILE = 'simgate.schema.json';
/** It fails in every shell, so a config that nobody has finished cannot pass. */
const NO_COMMAND = 'echo Set run in simgate.yml to the command that writes the log && exit 1';
const LONGEST_INLINE_LIST = 80;
function configText(proposal) {
    const { scenario, command, rules, fixedLength, carry, seeds, cases, whySampled } = proposal;
    const document = new yaml_dist/* Document */.yo();
    const inline = (value, comment) => Object.assign(document.createNode(value, { flow: true }), comment && { comment: ` ${comment}` });
    const list = (items) => {
        if (items.length === 0)
            return null;
        return items.join(', ').length > LONGEST_INLINE_LIST ? items : inline(items);
    };
    const mapping = (entries) => {
        const map = new yaml_dist/* YAMLMap */.CA();
        for (const [key, value, comment] of entries.filter(([, value]) => value !== null)) {
            const keyNode = Object.assign(document.createNode(key), comment && { commentBefore: comment.replace(/^/gm, ' ') });
            map.add(new yaml_dist/* Pair */.Rm(keyNode, document.createNode(value)));
        }
        return map.items.length > 0 ? map : null;
    };
    const guardrailEntry = ({ name, rule, why }) => {
        if (!String(rule.bound).includes('\n'))
            return [name, inline(rule, why)];
        const bound = Object.assign(new yaml_dist/* Scalar */.X5(rule.bound), { type: yaml_dist/* Scalar */.X5.BLOCK_LITERAL });
        return [name, { ...rule, bound }, why];
    };
    const { objective, endConditions, within } = rules;
    const guardrails = [...rules.guardrails, ...(fixedLength ? [] : endConditions)];
    const isSampled = whySampled !== undefined || (within !== null && seeds !== null);
    const severalRuns = within === null ? null : inline({ runs: 3, within });
    const settings = mapping([
        ['run', command.run ?? NO_COMMAND, command.run === null ? 'TO DO: the command that writes the log.' : undefined],
        ['log', command.log],
        ['clock', proposal.clock ? inline(proposal.clock) : null],
        [
            'cases',
            cases
                ? mapping([
                    ['auto', list(cases.auto ?? [])],
                    ['alliance', list(cases.alliance)],
                ])
                : null,
            'Every combination is run. To try two batteries too, add volts: [11.5, 12.8].',
        ],
        ['each', cases?.auto ? 'auto' : null, 'Each auto gets its own score and verdict.'],
        ['seeds', seeds, 'Both sides run every seed. `simgate calibrate` says how many are needed, and which tolerance.'],
        [
            'frames',
            fixedLength ? rules.frames : null,
            'Every run has this length. If a run stops when it is done, bound time_when(done) instead.',
        ],
        [
            'harness',
            list(command.harness),
            'The test and its physics. A change that edits one of these files is a rule change, which someone must accept.',
        ],
        [
            'signals',
            mapping(rules.signals.map(({ name, key }) => [name, key])),
            '`simgate inspect LOG` lists the other keys.',
        ],
        [
            'objective',
            objective &&
                mapping([
                    ['minimize', objective.expression],
                    ['unit', 's'],
                    ['or-else', objective.orElse ?? null, 'What an auto counts as if it never ends.'],
                    ['tolerance', seeds === null ? null : '2%'],
                ]),
            `${cases ? 'Up to ' : ''}${(0,shared_numbers/* formatNumber */.ZV)(objective?.seconds ?? 0)} s in the log. A change that takes longer is reverted.`,
        ],
        [
            'guardrails',
            mapping(guardrails.map(guardrailEntry)),
            "These limits only leave a margin around one log. Replace them with the robot's real ones.",
        ],
        [
            'reproduce',
            isSampled ? 'sampled' : severalRuns,
            whySampled ??
                'The log was made on the wall clock, so no two runs agree exactly. On a stepped clock, remove this.',
        ],
        ['volatile', list(rules.volatile), 'By their names, these come from the machine, and differ between equal runs.'],
        [
            'allow-non-finite',
            list(rules.nonFinite),
            'NaN or infinite in the log. If that is a bug, fix it and remove this.',
        ],
    ]);
    document.commentBefore = ` yaml-language-server: $schema=./${SCHEMA_FILE}`;
    document.contents = mapping([
        [
            'version',
            1,
            'Proposed by `simgate init`. Once this file is merged, loosening a rule needs simgate check --accept-rules.',
        ],
        ['setup', command.setup],
        ['carry', list(carry), 'Ignored by git, but needed to build the base.'],
        [
            'facts',
            command.tests && { tests: inline(command.tests) },
            'A change must pass these too, wherever it is checked.',
        ],
        ['scenarios', mapping([[scenario, settings]])],
    ]);
    return document.toString({ lineWidth: 0, singleQuote: true });
}

;// CONCATENATED MODULE: ./build/init/portable.js
// One simgate.yml is run on a student's Windows laptop and on GitHub's Linux runner.
const GRADLE_WRAPPER = /(?<=^|[&|;(]\s*)(?:\.[\\/])?gradlew(?:\.bat)?(?=\s|$)/gi;
const WINDOWS_PATH = /(?<=^|[\s"'=])(?:\.{1,2}|[\w.-]+)(?:\\[\w.{}*-]{2,})+(?=$|[\s"'])/g;
/** Committed from Windows, a script is not executable. */
const SHELL_SCRIPT = /(?<=^|[&|;(]\s*)[\w./-]+\.sh(?=\s|$)/g;
/** What still runs on only one system, and the way out. */
const ONE_SYSTEM = [
    [
        /\S+\.(bat|cmd|ps1|exe)\b|^(cmd|powershell)\b/i,
        'runs only on Windows. Use ./gradlew, a .sh script, node or python',
    ],
    [/%\w+%|^set \w+=/i, "is cmd.exe's way with variables. Read the variable in the program"],
    [
        /\b[A-Z]:[\\/]\S*|(?<=^|\s)\/(home|Users)\/\S*/,
        "is a place on this computer. Give a path from simgate.yml's folder",
    ],
    [/^python3\b/, 'is not on most Windows computers. Write python if yours has that; the runner has both'],
];
/** A command as it was typed, spelled so that both systems run it. */
function portable(command) {
    return command
        .replace(GRADLE_WRAPPER, './gradlew')
        .replace(WINDOWS_PATH, (path) => path.replaceAll('\\', '/'))
        .replace(SHELL_SCRIPT, 'bash $&')
        .replace(/^py(?: -3)?(?=\s)/, 'python');
}
/** Why a command cannot serve both systems; null if nothing shows that. */
function whyNotPortable(command) {
    const [pattern, advice] = ONE_SYSTEM.find(([it]) => it.test(command)) ?? [];
    return pattern
        ? `Make "${command}" work on both Windows and GitHub's Linux runner: ${pattern.exec(command)?.[0]} ${advice}.`
        : null;
}

// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/metric/parse.js
var parse = __webpack_require__(8774);
// EXTERNAL MODULE: ./build/log/poses.js
var log_poses = __webpack_require__(3459);
;// CONCATENATED MODULE: ./build/init/signals.js



const MOST_SIGNALS = 6;
const MOST_OF_ONE_MECHANISM = 3;
/** What the loggers and the driver station record about themselves. */
const NOT_THE_ROBOT = /(^|[/:])(\.\w+|\w*Metadata|DriverStation|FMSInfo|LiveWindow|PowerDistribution|SystemStats|Faults|Logger|DogLog|Simgate|NetworkInputs|DashboardInputs|Alerts)(\/|$)|^(DS|NTConnection):/;
const readsWallClock = mentions('(loop|cycle|wall|system|real|cpu|compute|solve|exec) ?(time|times|clock|ms|millis|hz|rate|period)|epoch|nanos?|fps|' +
    'heap|memory|date|uuid|hostname');
const isBookkeeping = mentions('time|times|timer|timestamps?|elapsed|latency|ms|millis|dt|hz|period|tick|frame|loops?|id|ids|index|' +
    'gamepad|joysticks?|buttons|temp|temperature|battery|hub|led|color|layout');
const isAsked = mentions('target|setpoints?|goal|desired|reference|commanded|trajectory|path');
const isRate = mentions('velocity|vel|speeds?|accel|acceleration|current|currents|amps|rpm|per|omega|vx|vy');
const isEffort = mentions('power|duty|percent|throttle|volts|voltage|output');
const isPlace = mentions('position|pos|height|angle|extension|length|error|pose|x|y|heading|inches|meters|degrees|radians');
const isSeen = mentions('vision|camera');
const isRaw = mentions('ticks|raw|encoder|q|\\d+');
/** Keys whose names say that they are read from the machine, and that simgate does not know of by itself. */
function wallClockKeys({ keys }) {
    return keys
        .filter((each) => !each.volatile && each.kind !== 'group' && readsWallClock(each.key))
        .map(({ key }) => key);
}
/** The keys that a change of the code can move. All else in a replay's log is copied from the recording. */
function robotKeys({ keys, isReplay }) {
    return keys.filter(({ key, volatile }) => !volatile && !readsWallClock(key) && !NOT_THE_ROBOT.test(key) && (!isReplay || key.startsWith('ReplayOutputs/')));
}
function quantityOf(key) {
    const name = key.split('/').findLast((part) => !/^(\d+|value)$/.test(part)) ?? key;
    if (isRate(name))
        return 'rate';
    if (isEffort(name))
        return 'effort';
    if (!isPlace(name) && !/pose/i.test(key))
        return 'other';
    return isRate(key) ? 'rate' : 'place';
}
/** The numbers that move, the most telling first. Of one that is logged twice, only one key is given. */
function movingNumbers(keys) {
    const moving = keys
        .filter((each) => each.kind === 'number' && moves(each))
        .filter((each) => !isBookkeeping(each.key) && !isArrayLength(each))
        .sort((a, b) => interest(b) - interest(a));
    const figures = moving.map(({ min, max, mean }) => [min, max, mean].join());
    return moving.filter((_, index) => figures.indexOf(figures[index] ?? '') === index);
}
/** The length of a Mechanism2d's ligament is a double. */
function isArrayLength({ key, type }) {
    return key.endsWith('/length') && type !== 'double';
}
/** The robot's own pose, if it moves, and the keys that are left once all poses are taken out. `all` are the log's. */
function splitOffPose(keys, all) {
    const poses = (0,log_poses/* posesAmong */.T2)(all.map(({ key }) => key));
    const moving = new Set(keys.flatMap((each) => (each.kind === 'number' && !each.lost && moves(each) ? each.key : [])));
    const [pose = null] = poses
        .filter((each) => each.members.length === 3 && !(0,log_poses/* isInArray */.hn)(each) && each.members.some((key) => moving.has(key)))
        .filter(({ name }) => !isAsked(name) && !isSeen(name))
        .sort((a, b) => (0,log_poses/* doubtOf */.kv)(a) - (0,log_poses/* doubtOf */.kv)(b) || a.name.length - b.name.length);
    const members = new Set(pose ? poses.flatMap((each) => each.members) : []);
    return { pose, others: keys.filter(({ key }) => !members.has(key)) };
}
/** A few numbers that move, the most telling first. */
function pickNumbers(keys) {
    const picked = [];
    for (const each of movingNumbers(keys)) {
        const siblings = picked.filter(({ key }) => mechanismOf(key) === mechanismOf(each.key));
        const crowded = siblings.length >= MOST_OF_ONE_MECHANISM && mechanismOf(each.key) !== '';
        if (!crowded && picked.length < MOST_SIGNALS)
            picked.push(each);
    }
    return picked;
}
/** The name of this key among the signals, to which it is added if it is new. */
function addSignal(signals, key, liked = key) {
    const known = signals.find((signal) => signal.key === key);
    const name = known?.name ?? signalName(liked, new Set(signals.map((signal) => signal.name)));
    if (!known)
        signals.push({ name, key });
    return name;
}
/** The shortest ending of the key that makes a good name and is not taken. */
function signalName(key, taken) {
    const parts = key
        .replace(/(?<=\/)length$/, 'value')
        .split('/')
        .filter((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|translation|value)$/.test(part));
    const names = parts.map((_, index) => camelCase(parts.slice(-1 - index).join(' ')));
    const isFree = (name) => (0,parse/* isSignalName */.so)(name) && name !== 'pi' && !parse/* FUNCTION_NAMES */.ax.includes(name) && !taken.has(name);
    let number = taken.size + 1;
    while (!isFree(`signal${number}`))
        number++;
    return names.find((name) => name.length > 2 && isFree(name)) ?? names.find(isFree) ?? `signal${number}`;
}
function camelCase(name) {
    return wordsOf(name).replace(/ (.)/gu, (_, letter) => letter.toUpperCase());
}
/** A range as narrow as rounding noise would give a bound that another machine breaks. */
function moves({ min, max, nonFinite }) {
    return nonFinite === 0 && max - min > Math.max(1e-3, 1e-6 * Math.abs(max));
}
function interest({ key, changes, min, max }) {
    const byQuantity = { place: 6, effort: 4, rate: 4, other: 2 }[quantityOf(key)];
    const drawbacks = [
        [isAsked(key), 5],
        [changes <= 4, 3],
        [max - min < 0.05 * Math.abs(max), 3],
        [isRaw(key), 2],
        [/error|rotation|heading/i.test(key), 1],
        [true, key.split('/').length / 10],
    ];
    return drawbacks.reduce((rest, [applies, cost]) => (applies ? rest - cost : rest), byQuantity);
}
function mechanismOf(key) {
    const folders = key.split('/').slice(0, -1);
    return folders.find((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|Shuffleboard|Robot|)$/.test(part)) ?? '';
}
const isStateKey = mentions('state|step|phase|stage|status');
const isEnd = mentions('finish|finished|done|complete|completed|end|ended|success|parked|scored');
const isArrival = mentions('hold|holding|settled|arrived|(at|on|in) (target|goal|setpoint|position|speed)|reached');
const isNoGoal = mentions('not|no|fail|failed|fault|error|timeout|timed|abort|aborted|disabled|stall|stalled|jam|jammed|init');
const isUnderWay = mentions('\\w+ing|to|wait');
/** A word that an expression can hold as it is. */
const PLAIN = /^\p{L}[\p{L}\p{N}_ .:-]{0,60}$/u;
function findGoal(keys) {
    const [best] = keys.filter((each) => certainty(each) > 0).sort((a, b) => certainty(b) - certainty(a));
    if (!best)
        return null;
    const state = best.kind === 'string' ? best.final : null;
    return { key: best.key, state, canBeLeft: !isEnd(state ?? lastPart(best.key)) };
}
/** A routine's end outranks one mechanism's arrival, and a state outranks a flag. 0 for a key that shows no goal. */
function certainty(each) {
    const name = lastPart(each.key);
    if (isNoGoal(name))
        return 0;
    if (each.kind === 'boolean') {
        if (each.first !== 0 || each.final !== 1)
            return 0;
        if (isEnd(name))
            return 4;
        return isArrival(name) ? 2 : 0;
    }
    if (each.kind !== 'string' || each.moreValues || each.first === each.final)
        return 0;
    if (!PLAIN.test(each.final) || isNoGoal(each.final))
        return 0;
    if (isEnd(each.final))
        return 5;
    if (isArrival(each.final))
        return 3;
    const neverGoesBack = each.changes === each.values.length - 1;
    return isStateKey(name) && neverGoesBack && !isUnderWay(each.final) ? 1 : 0;
}
function lastPart(key) {
    return key.slice(key.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./build/init/limits.js



/** As a share of the range that the log shows. */
const MARGIN = 0.15;
/** As a share of its size, for a signal that only trembles. */
const LEAST_MARGIN = 0.02;
/** A robot that is still under way when the time is up gets further once it is faster. */
const FURTHER = 0.5;
/** For speeds and efforts, as a multiple of their peak. */
const HEADROOM = 2;
const isAngle = mentions('heading|rotation|yaw|angle|turn|deg|degrees|rad|radians');
const isVolts = mentions('volts|voltage');
/** Limits around what the log shows. Null where the signal could never reach them, so that they would always hold. */
function rangeOf({ key, min, max, final }, isUnderWay, noise) {
    const quantity = quantityOf(key);
    const peak = Math.max(-min, max);
    if (quantity === 'rate' || quantity === 'effort') {
        const limit = widened({ min: -peak, max: peak }, (HEADROOM - 1) * peak);
        return quantity === 'effort' && limit.max >= fullEffort(key, peak) ? null : limit;
    }
    const further = isUnderWay ? FURTHER * (max - min) : 0;
    const reach = { min: final === min ? min - further : min, max: final === max ? max + further : max };
    const range = widened(reach, Math.max((MARGIN + noise) * (max - min), LEAST_MARGIN * peak));
    return wrapsRound(key, peak, range) ? null : range;
}
function fullEffort(key, peak) {
    if (isVolts(key))
        return 12;
    return peak <= 1 ? 1 : Infinity;
}
/** An angle that wraps round stays within one turn, whatever the robot does. */
function wrapsRound(key, peak, { min, max }) {
    const turn = peak <= 2 * Math.PI ? 2 * Math.PI : 360;
    return isAngle(key) && peak <= turn && max - min >= turn;
}
/** `noise` is a share of the signal's range. */
function rangeBound(name, seen, isUnderWay, noise = 0) {
    const range = rangeOf(seen, isUnderWay, noise);
    const why = `the log has ${(0,shared_numbers/* formatPair */.kI)(seen.min, seen.max).join(' to ')}`;
    return range ? [{ name: `${name}-range`, rule: { bound: name, ...range }, why }] : [];
}
/** Whether it stands still in the last tenth of the run. */
function comesToRest({ key, min, max, final }, run) {
    const series = run.series.get(key);
    if (!series)
        return false;
    const lastTenth = run.end - (run.end - run.start) / 10;
    const held = series.steps.findLastIndex((step) => (run.times[step] ?? Infinity) <= lastTenth);
    return series.values.subarray(Math.max(0, held)).every((value) => Math.abs(value - final) <= 0.01 * (max - min));
}
/** Wider by at least `margin` on each side, and rounded outwards to numbers that a person would write. */
function widened({ min, max }, margin) {
    const unit = 10 ** Math.floor(Math.log10(margin / 2));
    const tidy = (units) => Number((units * unit).toPrecision(12)) + 0;
    return { min: tidy(Math.floor((min - margin) / unit + 1e-9)), max: tidy(Math.ceil((max + margin) / unit - 1e-9)) };
}

;// CONCATENATED MODULE: ./build/init/trips.js
/** As shares of the span. A smaller swing may be an overshoot, unless it starts and ends at the first value. */
const LARGE_SWING = 0.25;
const SMALL_SWING = 0.1;
/** A signal that turns more often is oscillating, and a better robot would turn less. */
const MOST_TURNS = 25;
/** `extremes` has a value for each time that the signal is at its furthest, the run's start and end included. */
function tripsOf(run, key, { from, span, direction }) {
    const series = run.series.get(key);
    const all = Array.from(series?.values ?? [], (value, index) => ({
        value,
        time: run.times[series?.steps[index] ?? 0] ?? 0,
    }));
    const samples = all.slice(Math.max(0, all.findLastIndex(({ time }) => time <= from)));
    const isHome = ({ value }) => Math.abs(value - (samples[0]?.value ?? 0)) < SMALL_SWING * span;
    const peaks = new Map();
    for (const swing of [LARGE_SWING, SMALL_SWING]) {
        const turns = turnsOf(samples, swing * span);
        if (turns.length > MOST_TURNS)
            continue;
        turns.forEach((turn, index) => {
            const [before, after] = [turns[index - 1], turns[index + 1]];
            const isPeak = direction * (turn.value - (before ?? after ?? turn).value) > 0;
            const counts = swing === LARGE_SWING || [before, after].every((foot) => foot && isHome(foot));
            if (!isPeak || !counts || peaks.has(turn))
                return;
            // Coming home between two trips is no job of its own.
            peaks.set(turn, before && after && !isHome(turn) ? tripOf(before, turn, after) : null);
        });
    }
    return {
        trips: [...peaks.values()].filter((trip) => trip !== null),
        extremes: [...peaks.keys()].map(({ value }) => value),
    };
}
function tripOf(before, { value: peak }, after) {
    const isBeforeNearer = Math.abs(peak - before.value) < Math.abs(peak - after.value);
    const feet = isBeforeNearer ? [before.value, after.value] : [after.value, before.value];
    return { start: before.time, end: after.time, feet, peak };
}
/** Its lowest and highest points in turn, with at least `swing` between them. */
function turnsOf(samples, swing) {
    const turns = [];
    let [low] = samples;
    let high = low;
    let heading = 0;
    if (!low || !high)
        return [];
    for (const sample of samples) {
        if (sample.value > high.value)
            high = sample;
        if (sample.value < low.value)
            low = sample;
        if (heading <= 0 && sample.value - low.value >= swing) {
            turns.push(low);
            [heading, high] = [1, sample];
        }
        else if (heading >= 0 && high.value - sample.value >= swing) {
            turns.push(high);
            [heading, low] = [-1, sample];
        }
    }
    if (heading === 0)
        return [];
    return [...turns, heading > 0 ? high : low];
}

;// CONCATENATED MODULE: ./build/init/job-checks.js








/** As a share of the way that a signal goes. */
const job_checks_MARGIN = 0.075;
const HEADING_MARGIN_DEGREES = 10;
const MOST_TREMBLE = 0.25;
/** A signal that moves evenly from the start to the end drifts by 0.025. */
const MOST_DRIFT = 0.015;
const MOST_LEVELS = 3;
const isTally = mentions('scored?|count|pieces|points|samples|shots|cycles');
function jobChecks({ pose, mechanisms }, seen) {
    const checks = mechanisms.flatMap(({ name, key }) => {
        const each = seen.summary.keys.find((it) => it.key === key);
        return each && !seen.run.series.get(key)?.absent ? mechanismChecks(name, each, seen) : [];
    });
    return [...(pose ? poseChecks(pose, seen) : []), ...checks].filter((check) => holds(check, seen));
}
function guardrailOf({ name, expression, min, max, why }) {
    return {
        name,
        rule: { bound: expression, ...(min !== undefined && { min }), ...(max !== undefined && { max }) },
        why,
    };
}
/** NaN if it has none. */
function valueIn({ run, signals }, expression) {
    const reading = (0,evaluate/* evaluate */._3)((0,parse/* parseExpression */.YK)(expression, signals), run);
    return reading.kind === 'number' ? reading.value : NaN;
}
/** As in `x - 2` or `x + 2`. */
function minus(expression, value) {
    return value === 0 ? expression : `${expression} ${value < 0 ? '+' : '-'} ${Math.abs(value)}`;
}
function holds({ expression, min = -Infinity, max = Infinity }, seen) {
    const value = valueIn(seen, expression);
    return value >= min && value <= max;
}
function mechanismChecks(name, each, seen) {
    if (each.kind === 'string') {
        const states = each.values.map(({ text }) => text).filter((text) => !isUnderWay(text) && !isArrival(text));
        return states.flatMap((state) => state === each.first ? [] : switchChecks(`${name}-${state}`, `${name} == "${state}"`, seen));
    }
    if (each.kind === 'boolean' && each.changes > 0)
        return switchChecks(name, each.first ? `!${name}` : name, seen);
    if (each.kind !== 'number' || each.min === each.max)
        return [];
    return [...endCheck(name, each, seen), ...tripChecks(name, each, each.max - each.min, seen)];
}
/** It must be switched as often, and be left as it was. */
function switchChecks(name, condition, seen) {
    const [times, final] = [valueIn(seen, `count(${condition})`), valueIn(seen, `final(${condition})`)];
    const ends = {
        name: `${name}-ends`,
        expression: `final(${condition})`,
        min: final,
        max: final,
        why: 'as in the log',
    };
    const why = `${(0,words/* counted */.hS)(times, 'time')} in the log`;
    return times === 1 && final === 1
        ? [ends]
        : [ends, { name: `${name}-count`, expression: `count(${condition})`, min: times, why }];
}
function endCheck(name, each, seen) {
    const { key, min, max, final } = each;
    const { run, stopsWhenDone } = seen;
    const endsAt = (expression, value) => ({
        name: `${name}-ends`,
        expression,
        why: `it ends at ${(0,shared_numbers/* formatNumber */.ZV)(value)}`,
        ...widened({ min: value, max: value }, Math.max(job_checks_MARGIN * (max - min), LEAST_MARGIN * Math.abs(value))),
    });
    const check = endsAt(`final(${name})`, final);
    if (isTally(key) && Number.isInteger(final) && final === max)
        return [{ ...check, min: final, max: undefined }];
    const isPlace = quantityOf(key) === 'place';
    const isStepped = each.changes <= run.times.length / 10;
    if (comesToRest(each, run) || (stopsWhenDone && (isPlace || isStepped)))
        return [check];
    const mean = meanAtRest(name, max - min, seen);
    if (mean)
        return [endsAt(mean, valueIn(seen, mean))];
    // It is still under way, so a faster robot would get further.
    if (isPlace && final === max)
        return [{ ...check, max: undefined }];
    return isPlace && final === min ? [{ ...check, min: undefined }] : [];
}
/** For a signal that only trembles in the last tenth of the run, as a noisy sensor does, its mean there. */
function meanAtRest(name, span, seen) {
    const seconds = Number(((seen.run.end - seen.run.start) / 10).toPrecision(1));
    const over = (reducer, last = seconds) => `${reducer}(${name}, t >= final(t) - ${last})`;
    const drift = Math.abs(valueIn(seen, `${over('mean')} - ${over('mean', seconds / 2)}`));
    const spread = valueIn(seen, `${over('max')} - ${over('min')}`);
    return drift < MOST_DRIFT * span && spread < MOST_TREMBLE * span ? over('mean') : null;
}
/** A lift that goes up and comes down again ends where one that never moved does. */
function tripChecks(name, each, span, seen) {
    const { key, min, max } = each;
    if (wrapsRound(key, Math.max(-min, max), widened(each, job_checks_MARGIN * span)))
        return [];
    return [1, -1].flatMap((direction) => {
        const [beyond, word] = direction > 0 ? ['>', 'rises'] : ['<', 'falls'];
        const { trips, extremes } = tripsOf(seen.run, key, { from: seen.from, span, direction });
        const levels = [];
        for (const { start, end, feet, peak } of trips.sort((a, b) => direction * (b.peak - a.peak))) {
            // The median leaves out an overshoot, which a better robot would not have.
            const isHigh = `t >= ${start} && t <= ${end} && ${name} ${beyond} ${(feet[0] + peak) / 2}`;
            const usual = valueIn(seen, `percentile(${name}, 50, ${isHigh})`);
            const around = widened({ min: usual, max: usual }, job_checks_MARGIN * Math.abs(peak - feet[1]));
            const level = direction > 0 ? around.min : around.max;
            if (Number.isFinite(level) && levels.every((other) => Math.abs(other - level) > 2 * job_checks_MARGIN * span))
                levels.push(level);
        }
        return levels.slice(0, MOST_LEVELS).map((level, index) => {
            const expression = `count(${name} ${beyond} ${level})`;
            const times = Math.min(valueIn(seen, expression), extremes.filter((it) => direction * (it - level) > 0).length);
            const why = `${(0,words/* counted */.hS)(times, 'time')} in the log`;
            return { name: `${name}-${word}${index > 0 ? `-${index + 1}` : ''}`, expression, min: times, why };
        });
    });
}
function poseChecks({ x, y, heading, inDegrees }, seen) {
    const [xs, ys, headings] = [x, y, heading].map(({ key }) => seen.summary.keys.find((each) => each.key === key));
    if (xs?.kind !== 'number' || ys?.kind !== 'number' || headings?.kind !== 'number')
        return [];
    const spanOf = (name) => valueIn(seen, `max(${name}, t >= ${seen.from}) - min(${name}, t >= ${seen.from})`);
    const span = Math.max(spanOf(x.name), spanOf(y.name));
    const margin = seen.poseMargin ?? widened({ min: 0, max: 0 }, job_checks_MARGIN * span).max;
    const trips = span > margin ? [...tripChecks(x.name, xs, span, seen), ...tripChecks(y.name, ys, span, seen)] : [];
    // The one that hardly moves is judged by the way that the other goes.
    const isAtRest = [xs, ys].every((each) => comesToRest({ ...each, min: 0, max: span }, seen.run));
    if (!isAtRest && !seen.stopsWhenDone)
        return [...endCheck(x.name, xs, seen), ...endCheck(y.name, ys, seen), ...trips];
    const from = (name, value, digits) => minus(`final(${name})`, Number(value.toFixed(digits)));
    const turn = inDegrees
        ? `(${from(heading.name, headings.final, 1)}) * pi / 180`
        : from(heading.name, headings.final, 2);
    return [
        {
            name: 'ends-in-place',
            expression: `hypot(${from(x.name, xs.final, 2)}, ${from(y.name, ys.final, 2)})`,
            max: margin,
            isDistance: true,
            why: 'the distance from where the robot ends in the log',
        },
        {
            name: 'ends-facing',
            expression: `abs(wrap(${turn})) * 180 / pi`,
            max: HEADING_MARGIN_DEGREES,
            isDistance: true,
            why: 'the degrees from its last heading in the log',
        },
        ...trips,
    ];
}

;// CONCATENATED MODULE: ./build/init/job-keys.js



/** More guardrails than these give would not be read. */
const MOST_KEYS = 24;
/** A flag or a text that changes more often is a sensor's flicker, or the state of a controller. */
const MOST_CHANGES = 24;
const MOST_STATES = 6;
/** A better robot changes these. */
const isCost = mentions('energy|total|sum|integral|cost|jerk|error|accel|acceleration|currents?|amps|noise');
const isNoMechanism = mentions('commands?|scheduler|name|message|alerts?|mode|selected|active|chooser|enabled|connected|vision|camera|ready|busy|step|phase|stage');
/** The pose says where the drive got to, and the wheels may take any way there. */
const isDrive = mentions('drive|drivetrain|chassis|swerve|modules?|odometry|gyro|field|vision|path ?planner|choreo');
/** Every mechanism gets its first key before any gets a second. */
function jobKeys(keys, hasPose) {
    const left = keys.filter(({ key, lost }) => !lost && !(hasPose && isDrive(key)));
    const numbers = movingNumbers(left).filter(({ key }) => !isCost(key));
    const isOutranked = (each) => numbers.some((other) => rankOf(other) < rankOf(each) && isPartOf(each.key, other.key));
    const wanted = [
        ...numbers.filter((each) => quantityOf(each.key) === 'other' || !isOutranked(each)),
        ...left.filter(isSwitched),
    ].map(({ key }) => key);
    const turnOf = (key) => wanted.filter((other) => partOf(other) === partOf(key)).indexOf(key);
    return wanted
        .map((key) => ({ key, turn: turnOf(key) }))
        .sort((a, b) => a.turn - b.turn)
        .slice(0, MOST_KEYS)
        .map(({ key }) => key);
}
function addJobSignals(signals, pose, keys) {
    const add = (key, liked) => ({ key, name: addSignal(signals, key, liked) });
    const [x = '', y = '', heading = ''] = pose?.members ?? [];
    return {
        pose: pose && { x: add(x, 'x'), y: add(y, 'y'), heading: add(heading, 'heading'), inDegrees: pose.inDegrees },
        mechanisms: keys.map((key) => add(key)),
    };
}
/** Where a mechanism is says most. A servo has only what was asked of it, and a roller only its speed or power. */
function rankOf({ key }) {
    const quantity = quantityOf(key);
    if (quantity === 'place')
        return isAsked(key) || isRaw(key) ? 1 : 0;
    return { rate: 2, effort: 3, other: 4 }[quantity];
}
/** Its folder; in a table without folders, the first word of a name such as liftHeight. */
function partOf(key) {
    if (mechanismOf(key) !== '')
        return key.slice(0, key.lastIndexOf('/'));
    const [first = '', second] = wordsOf(lastPart(key)).split(' ');
    return second === undefined ? '' : first;
}
/** A bare "power" belongs to whatever else the log has. */
function isPartOf(key, other) {
    return partOf(key) === '' || partOf(key) === partOf(other);
}
/** A flag or a state such as a claw's, as opposed to one that says how a controller is getting on. */
function isSwitched(each) {
    const { key } = each;
    if (each.kind !== 'boolean' && each.kind !== 'string')
        return false;
    if (each.changes === 0 || each.changes > MOST_CHANGES || isBookkeeping(key) || isNoMechanism(key))
        return false;
    if (each.kind !== 'string')
        return !isArrival(lastPart(key)) && !isEnd(lastPart(key));
    return each.values.length <= MOST_STATES && each.values.every(({ text }) => PLAIN.test(text));
}

;// CONCATENATED MODULE: ./build/init/rules.js






const OP_MODE_START = 'OPMODE_PRE_START';
const CRASH = 'a robot that crashes can still exit 0';
function proposeRules(log, summary) {
    const keys = robotKeys(summary);
    // A replay is open loop: when the robot got somewhere is set by the recording, not by the code.
    const goal = summary.isReplay ? null : findGoal(keys);
    const signals = [];
    if (goal)
        addSignal(signals, goal.key);
    const { pose, others } = splitOffPose(keys.filter(({ key }) => key !== goal?.key), summary.keys);
    const job = addJobSignals(signals, pose, jobKeys(others, pose !== null));
    const place = keys.filter(({ key }) => pose?.members.slice(0, 2).includes(key));
    const candidates = [...movingNumbers(place), ...pickNumbers(others)];
    for (const { key } of candidates)
        addSignal(signals, key);
    // Road Runner's clock starts when the op mode is chosen, and its init lasts as long as the drivers like.
    const start = summary.keys.find(({ key }) => summary.format === 'roadrunner' && key === OP_MODE_START);
    if (start)
        signals.push({ name: 'started', key: OP_MODE_START });
    const run = (0,read/* readRun */.cI)(log, { keys: signals.map(({ key }) => key), scanFinite: true });
    // An element of an array that shrinks has no range that holds throughout.
    const isLasting = ({ key }) => run.series.get(key)?.absent === undefined;
    const numbers = candidates.filter(isLasting);
    const zero = start
        ? { expression: 'time_when(started != 0)', seconds: run.times[run.series.get(OP_MODE_START)?.steps[0] ?? 0] ?? 0 }
        : { expression: 'first(t)', seconds: run.start };
    const step = clockStep(run);
    const repeatable = step !== null || summary.isReplay;
    const reached = goal && goalTime(goal, signals, run);
    // A clock that does not start at 0 may start elsewhere in the next run.
    const fromStart = !start && repeatable && Math.abs(run.start) <= 1;
    const timed = reached &&
        (fromStart
            ? reached
            : { expression: `${reached.expression} - ${zero.expression}`, seconds: reached.seconds - zero.seconds });
    const objective = timed && timed.seconds > 0 ? timed : null;
    const fixed = looksFixedLength(run, step, reached?.seconds ?? null);
    const ranges = numbers.flatMap((each) => rangeBound(addSignal(signals, each.key), each, fixed && !comesToRest(each, run)));
    const moves = numbers.slice(0, 1).map(({ key }) => mustMove(addSignal(signals, key)));
    const stopsWhenDone = !fixed && reached !== null && run.end - reached.seconds < (run.end - run.start) / 10;
    const checks = jobChecks(job, { run, summary, signals, from: run.start, stopsWhenDone, poseMargin: null });
    return {
        signals: signals.filter((each) => each.key === goal?.key || isLasting(each)),
        objective,
        guardrails: [...ranges, ...moves, ...checks.map(guardrailOf)],
        frames: run.frames,
        looksFixedLength: fixed,
        endConditions: objective && reached ? goalConditions(objective, reached, run) : lengthCondition(zero, run),
        within: repeatable ? null : Number((0,shared_numbers/* formatNumber */.ZV)((objective?.seconds ?? 0) / 10, 1)),
        volatile: repeatable ? wallClockKeys(summary) : [],
        nonFinite: run.nonFinite.map(({ key }) => key),
    };
}
function goalTime({ key, state, canBeLeft }, signals, run) {
    const name = addSignal(signals, key);
    const expression = `${canBeLeft ? 'settle_time' : 'time_when'}(${name}${state === null ? '' : ` == "${state}"`})`;
    const seconds = valueIn({ run, signals }, expression);
    return Number.isNaN(seconds) ? null : { expression, seconds };
}
/** Ranges alone would pass a robot that stands still. */
function mustMove(name) {
    return { name: `${name}-moves`, rule: { updated: name }, why: 'it must not stand still' };
}
function goalConditions({ expression, seconds }, reached, { start, end }) {
    const { max } = widened({ min: seconds, max: seconds }, seconds / 2);
    const finishes = { name: 'finishes', rule: { bound: expression, max }, why: CRASH };
    const rest = end - reached.seconds;
    if (rest < (end - start) / 10)
        return [finishes];
    const { min } = widened({ min: rest, max: rest }, rest / 2);
    const why = `the log goes on for ${(0,shared_numbers/* formatNumber */.ZV)(rest)} s after that`;
    return [finishes, { name: 'runs-to-the-end', rule: { bound: `final(t) - ${reached.expression}`, min }, why }];
}
function lengthCondition(zero, { end }) {
    const seconds = end - zero.seconds;
    if (!(seconds > 0))
        return [];
    const { min } = widened({ min: seconds, max: seconds }, seconds / 5);
    const why = `the log lasts ${(0,shared_numbers/* formatNumber */.ZV)(seconds)} s; ${CRASH}`;
    return [{ name: 'runs-to-the-end', rule: { bound: `final(t) - ${zero.expression}`, min }, why }];
}
/** WPILOG stamps whole microseconds, and a table often has fewer digits still. */
const ROUNDING_SECONDS = 2e-5;
/** Fewer samples than this could be evenly spaced by chance. */
const FEWEST_GAPS = 5;
/** The step of a simulation that keeps its own time. Null for one on the wall clock, whose runs never agree exactly. */
function clockStep({ times, frames }) {
    const gaps = Array.from(times.subarray(1), (time, index) => time - times[index]).filter((gap) => gap > ROUNDING_SECONDS);
    if (frames === null && gaps.length < FEWEST_GAPS)
        return null;
    if (gaps.length === 0)
        return 0;
    const step = (0,shared_numbers/* median */.JZ)(gaps);
    // A log of changes only has no sample in a step in which nothing changed.
    return gaps.every((gap) => isMultiple(gap, step)) ? step : null;
}
/**
 * Whether the run seems to last a set time, as opposed to stopping when the robot is done. People set round lengths,
 * and the first frame is stamped either 0 or one step.
 */
function looksFixedLength({ frames, end }, step, goalTime) {
    if (frames === null || step === null)
        return false;
    if (step === 0)
        return true;
    if (goalTime !== null && end - goalTime < 2.5 * step)
        return false;
    return [frames, frames - 1].some((steps) => steps > 0 && (steps % 50 === 0 || isMultiple(steps * step, 0.5)));
}
function isMultiple(value, step) {
    return Math.abs(value - Math.round(value / step) * step) <= ROUNDING_SECONDS;
}

;// CONCATENATED MODULE: ./build/init/workflow.js


const WORKFLOW_FILE = '.github/workflows/simgate.yml';
const JOB = 'replay';
const PLACEHOLDER_ACTION = 'OWNER/simgate@v1';
/** It has no step for the tests: simgate runs them, as the config's fact. */
function workflowText(options) {
    const { subfolder, branch, action } = options;
    const inFolder = (step) => subfolder && 'run' in step ? { ...step, 'working-directory': subfolder } : step;
    const steps = [
        { uses: 'actions/checkout@v6', with: { 'persist-credentials': false, ...lfs(options.project) } },
        ...toolSteps(options).map(inFolder),
        { uses: action, if: '${{ !cancelled() }}', ...(subfolder && { with: { config: `${subfolder}/simgate.yml` } }) },
    ];
    return `name: Simulation

# Add no path filter, and no "if:" on the job: GitHub takes a skipped job for a passed one.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  merge_group:
  push:
    branches: ${(0,yaml_dist/* stringify */.As)([branch], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 })}
permissions:
  contents: read
  checks: write
  pull-requests: read
  actions: read
  statuses: write

jobs:
  ${JOB}: # make this job required
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
${(0,yaml_dist/* stringify */.As)(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, '      ')}`;
}
function lfs({ folder }) {
    return textOf(folder, ['.gitattributes']).includes('filter=lfs') ? { lfs: true } : {};
}
function toolSteps({ project, run }) {
    if (project.gradle) {
        return [
            { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': project.gradle.jdk } },
            { name: 'Cache Gradle and the libraries', uses: 'gradle/actions/setup-gradle@v5' },
            // A gradlew that was committed on Windows is not executable.
            { run: 'chmod +x gradlew' },
        ];
    }
    if (!run?.startsWith('python'))
        return [];
    const requirements = textOf(project.folder, ['requirements.txt']).trim() !== '';
    return [
        { uses: 'actions/setup-python@v6', with: { 'python-version': '3.x' } },
        ...(requirements ? [{ run: 'pip install -r requirements.txt' }] : []),
    ];
}
/** Whether `uses:` takes it: a repository with a tag or commit, or a folder of the user's own repository. */
function isActionName(name) {
    return /^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(name);
}

;// CONCATENATED MODULE: ./build/init/plan.js




















const USUAL_SEEDS = 30;
const A_TEST = 'Run the test that simulates the robot';
const HOW_TO_GET_A_LOG = {
    simloop: `${A_TEST} (./gradlew :TeamCode:testDebugUnitTest)`,
    ftc: `${A_TEST}, for instance with SimLoop`,
    advantagekit: 'Simulate the robot or replay a match, with a WPILOGWriter among the data receivers',
    wpilib: 'Simulate the robot with DataLogManager started',
    gradle: A_TEST,
    other: 'Run the simulation',
};
/** An FRC project that cannot make a log by itself, and for which the user named none. Null for any other. */
async function findFrcWithoutLog(cwd) {
    const checkout = await gitInfoAt(cwd);
    const [only, other] = (0,dist/* globSync */.AZ)('*/gradlew', { cwd, absolute: true });
    const here = findProject(cwd, checkout.root, cwd);
    const project = !here.gradle && only && !other ? findProject(external_node_path_.resolve(only, '..'), cwd, cwd) : here;
    if (!isFrc(project))
        return null;
    const file = newestLog(project.folder);
    const isReplay = file !== null && /_sim(_\d+|ulated)?\.wpilog$/.test(file);
    return file !== null && canMakeAgain(project, { file, isReplay }) ? null : { checkout, project };
}
async function detect(cwd, named, clock = null) {
    const checkout = await gitInfoAt(cwd);
    const here = findProject(cwd, checkout.root, cwd);
    const found = named === undefined ? newestLog(here.folder) : external_node_path_.resolve(cwd, named);
    if (found === null) {
        throw new errors/* UserError */.yo(`Found no .rlog, .wpilog, Road Runner .log or .csv log under ${here.folder}. ${HOW_TO_GET_A_LOG[here.kind]}, then run ` +
            'simgate init again; or name a log: simgate init LOG');
    }
    const summary = (0,log_summary/* summarizeLog */.o)({ file: found, clock });
    if (summary.truncated) {
        throw new errors/* UserError */.yo(`${found} is cut off, so it does not show a whole run. Close the log before the program exits, or name another.`);
    }
    const file = external_node_path_.join(external_node_fs_.realpathSync.native(external_node_path_.dirname(found)), external_node_path_.basename(found));
    const project = here.gradle ? here : findProject(external_node_path_.dirname(file), cwd, cwd);
    return {
        checkout,
        project,
        log: { file, isReplay: summary.isReplay, clock },
        rules: proposeRules({ file, clock }, summary),
    };
}
function propose({ project, log, rules }, choices) {
    const [run, setup, tests] = [choices.run, choices.setup, choices.tests].map((given) => given && portable(given));
    const seeds = choices.seeds ?? (run?.includes('{seed}') ? USUAL_SEEDS : null);
    const plain = proposeCommand(project, log, { run, tests });
    const command = seeds === null ? plain : withSeeds(plain);
    if (choices.fixedLength && rules.frames === null) {
        throw new errors/* UserError */.yo(`${log.file} has no frames to count. Leave out --fixed-length, and an end condition is set.`);
    }
    return {
        scenario: choices.scenario ?? scenarioName(log.file),
        command: { ...command, setup: setup ?? command.setup, log: choices.log?.replaceAll('\\', '/') ?? command.log },
        clock: log.clock,
        seeds,
        rules,
        fixedLength: rules.frames !== null && (choices.fixedLength ?? (command.fixedLength || rules.looksFixedLength)),
        carry: ['simloop', 'ftc'].includes(project.kind) ? ['local.properties'] : [],
    };
}
/** A command with a placeholder is run for each case. One without is run once, and handed the list of cases. */
function withSeeds(command) {
    const { run, log, runsAllCases, todo } = command;
    if (run !== null && /\{(seed|case)\}/.test(run))
        return command;
    if (!runsAllCases) {
        const advice = 'Make the simulation draw its noise from the number after --seed.';
        return { ...command, run: run && `${run} --seed {seed}`, todo: [...todo, advice] };
    }
    const advice = 'Make the simulation run each row of the file in SIMGATE_CASES, with its seed and its log. ' +
        `SimCase.java in ${(0,package_root/* packageFile */.n)('examples', 'gradle')} does that, and can be copied.`;
    const { dir, ext } = external_node_path_.posix.parse(log);
    return { ...command, log: external_node_path_.posix.join(dir, `{case}${ext}`), todo: [...todo, advice] };
}
async function planFromLog(detected, choices) {
    const { log } = detected;
    const proposal = propose(detected, choices);
    requirePassing(configText(proposal), log.file);
    return {
        log: log.file,
        files: plannedFiles(detected, proposal, choices),
        notes: describe(proposal, log.isReplay),
        todo: await todoList(detected, proposal, choices),
    };
}
function plannedFiles({ checkout, project }, proposal, choices) {
    const config = configText(proposal);
    const workflow = workflowText({
        project,
        subfolder: (0,paths/* relativeInside */.J)(checkout.root, project.folder) ?? '',
        branch: checkout.defaultBranch,
        action: choices.action ?? PLACEHOLDER_ACTION,
        run: proposal.command.run,
    });
    return [
        { file: external_node_path_.join(project.folder, load/* DEFAULT_CONFIG */.PV), text: config },
        { file: external_node_path_.join(project.folder, SCHEMA_FILE), text: `${(0,json/* toJson */.a)((0,schema/* configJsonSchema */.Mk)())}\n` },
        ...(choices.workflow ? [{ file: external_node_path_.join(checkout.root, WORKFLOW_FILE), text: workflow }] : []),
    ];
}
/** A gate that fails on the very log that it was made from would be uninstalled at once. */
function requirePassing(config, log) {
    for (const scenario of (0,load/* requireValid */.AK)(config, `the proposed ${load/* DEFAULT_CONFIG */.PV}`).scenarios) {
        const score = (0,scorer/* scoreRun */.I6)(scenario, (0,measure/* measureLog */.f8)({ file: log, clock: scenario.clock }, [scenario]).measurement);
        if (score.status === 'scored')
            continue;
        const faults = score.guardrails.filter(({ status }) => status !== 'holds');
        const reasons = faults.map(({ name, reason }) => `${name}: ${reason}`).join('; ');
        throw new errors/* UserError */.yo(`${log} does not pass the rules proposed for it (${reasons}). Try another log.`);
    }
}
/** What the config holds, and what it cannot catch. */
function describe({ command, rules, fixedLength, seeds }, isReplay) {
    const { objective, guardrails, nonFinite, within } = rules;
    const names = [...guardrails, ...(fixedLength ? [] : rules.endConditions)].map(({ name }) => name);
    const noObjective = isReplay
        ? 'none. A replay is open loop, so minimise an error of an estimate, not a time'
        : 'none, as no key shows a goal being reached. Without one there are no milestones';
    return [
        `Command: ${command.run ?? 'not known'}`,
        `Objective: ${objective ? `minimize ${objective.expression}, now ${(0,shared_numbers/* formatNumber */.ZV)(objective.seconds)} s` : noObjective}.`,
        `Guardrails: ${(0,words/* listed */.KE)(names, 10) || 'none'}.`,
        fixedLength ? `Length: always ${(0,words/* counted */.hS)(rules.frames ?? 0, 'frame')}.` : 'Length: not fixed.',
        `Tests: ${command.tests?.run ?? 'none; name them with --tests'}.`,
        seeds === null
            ? `Seeds: none, so a verdict shows one run. If the simulation has noise, use --seeds ${USUAL_SEEDS}.`
            : `Seeds: ${seeds}. The limits come from one run, so try them on all: simgate run`,
        ...(within === null || seeds !== null ? [] : ['The log was made on the wall clock, so each side is run 3 times.']),
        ...nonFiniteNote(nonFinite),
    ];
}
function nonFiniteNote(keys) {
    if (keys.length === 0)
        return [];
    return [`The log holds NaN or infinity in ${(0,words/* listed */.KE)(keys)}: listed under allow-non-finite. Is that a bug?`];
}
/** What must be done before the gate works. */
async function todoList(detected, { command, rules }, choices) {
    const { checkout, project, log } = detected;
    const commands = [command.run, command.setup, command.tests?.run];
    const todo = [...command.todo, ...commands.flatMap((each) => (each && whyNotPortable(each)) || [])];
    if (rules.signals.length === 0) {
        todo.push('Log what the robot does, and add guardrails on it. Nothing in this log moves, so only a crash is caught.');
    }
    if ((0,paths/* relativeInside */.J)(project.folder, log.file) === null) {
        if (choices.log === undefined) {
            todo.push(`Set "log" in simgate.yml to where the command writes. ${command.log} is a guess.`);
        }
    }
    else if (!(await checkout.isIgnored(log.file))) {
        todo.push(`Add ${command.log} to .gitignore, since every run writes it anew.`);
    }
    if (log.isReplay && command.harness.length === 0) {
        todo.push('Commit the recording that is replayed, and name it under "harness" in simgate.yml.');
    }
    for (const file of command.harness.filter((name) => external_node_fs_.existsSync(external_node_path_.join(project.folder, name)))) {
        if (await checkout.isIgnored(external_node_path_.join(project.folder, file))) {
            todo.push(`Commit ${file}, which git ignores, with git add --force. The scenario needs it.`);
        }
    }
    return [...todo, ...lastSteps(checkout, choices)];
}
function lastSteps(checkout, choices) {
    const todo = [];
    if (!checkout.isRepository)
        todo.push('Make this folder a git repository (git init), and commit your code.');
    if (choices.workflow && choices.action === undefined && !external_node_fs_.existsSync(external_node_path_.join(checkout.root, WORKFLOW_FILE))) {
        todo.push(`In the workflow, replace ${PLACEHOLDER_ACTION} with the repository and tag that you got simgate from.`);
    }
    return todo;
}

;// CONCATENATED MODULE: ./build/init/frc/causes.js
const CTRE = /\bgetSim(State|Collection)\s*\(|\bupdateSimState\s*\(/;
/** The likeliest first. */
const CAUSES = [
    [CTRE, "CTRE's simulated devices follow the wall clock"],
    [
        /new\s+(java\.util\.)?(Secure)?Random\s*\(\s*\)|ThreadLocalRandom\.current/,
        'a random generator has no seed. Write new Random((long) (Math.random() * 1e18)), since Math.random() gets the seed',
    ],
    [/\.iterate\s*\(/, "REV's simulated controllers add noise that no seed fixes"],
    [/\bSimulatedArena\b/, 'maple-sim adds noise that no seed fixes'],
    [/\bVisionSystemSim\b/, "PhotonVision's simulated camera adds noise that no seed fixes"],
    [/System\.(nanoTime|currentTimeMillis)\s*\(/, 'the code reads the wall clock. Use Timer.getTimestamp()'],
    [
        /\b(warmupCommand|pathfind\w+)\s*\(/,
        "PathPlanner finds paths on a thread of its own. Leave out PathfindingCommand's warm-up in simulation",
    ],
    [/\bDogLog\b/, 'DogLog writes from a thread of its own'],
    [
        /new\s+(Notifier|Thread)\s*\(|extends\s+Thread\b/,
        'two threads run at once. addPeriodic() runs a task in step with the robot',
    ],
];
function followsWallClock({ sources }) {
    return sources.some(({ text }) => CTRE.test(text));
}
/** With the file and line that suggest it. */
function likelyCause({ sources }) {
    for (const [pattern, cause] of CAUSES) {
        const source = sources.find(({ text }) => pattern.test(text));
        if (!source)
            continue;
        const line = source.text.slice(0, source.text.search(pattern)).split('\n').length;
        return `The likely cause is at ${source.path}:${line}: ${cause}.`;
    }
    return 'The likely cause is a thread, the wall clock or a random generator without a seed, perhaps in a library.';
}

// EXTERNAL MODULE: ./build/command/run.js + 2 modules
var run = __webpack_require__(684);
// EXTERNAL MODULE: ./build/log/diff.js
var diff = __webpack_require__(2642);
;// CONCATENATED MODULE: ./build/init/frc/trial.js
// Runs the new simulation, to learn the robot's autos and what a good run of each looks like.











const ALLIANCES = ['blue', 'red'];
/** The first start downloads Gradle and WPILib. */
const TIMEOUT_SECONDS = 3600;
const isTool = mentions('sys ?id|characteri[sz]ation|quasistatic|calibration|tuning');
const DOES_NOTHING = /^\W*(none|(do )?nothing|no auto)\W*$/i;
async function runTrial(robot, options) {
    const all = await listAutos(robot, options);
    const wanted = all.filter((auto) => !isTool(auto) && !DOES_NOTHING.test(auto) && /^[^\t]+$/.test(auto));
    const autos = wanted.length > 0 ? wanted : [''];
    let trial = await runAutos(robot, autos, options);
    if (trial.difference && !options.isRealTime && followsWallClock(robot)) {
        options.progress("Two runs differ, and CTRE's simulated devices follow the wall clock. Trying real time.");
        trial = await runAutos(robot, autos, { ...options, isRealTime: true });
    }
    return { ...trial, skipped: all.filter((auto) => !wanted.includes(auto)) };
}
async function listAutos({ project }, { setup, progress, signal }) {
    const list = external_node_path_.join(project.folder, LOG_FOLDER, 'autos.txt');
    external_node_fs_.rmSync(list, { force: true });
    progress('Starting the robot, to find its autos. The first start of Gradle can take minutes.');
    const start = { cwd: project.folder, timeoutSeconds: TIMEOUT_SECONDS, signal };
    const prepared = setup === null ? null : await (0,run/* runCommand */.d)(setup, start);
    if (prepared?.ending)
        throw new errors/* UserError */.yo(`The setup command ${prepared.ending}.\n${prepared.output}`);
    const result = await (0,run/* runCommand */.d)(simulateCommand(false), start);
    // The list is written before autonomous, so a default auto that crashes does not hide the others.
    if (!external_node_fs_.existsSync(list))
        throw failureOf(result);
    return external_node_fs_.readFileSync(list, 'utf8').split(/\r?\n/).filter(Boolean);
}
async function runAutos({ project }, autos, { isRealTime, progress, signal }) {
    const folder = external_node_path_.join(project.folder, LOG_FOLDER, 'init');
    external_node_fs_.rmSync(folder, { recursive: true, force: true });
    external_node_fs_.mkdirSync(folder, { recursive: true });
    const planned = autos.flatMap((auto, index) => ALLIANCES.map((alliance) => ({
        auto,
        alliance,
        id: `${index + 1}-${auto.replace(/\W+/g, '-').slice(0, 40)}-${alliance}`,
    })));
    const logOf = (id) => external_node_path_.join(folder, `${id}.wpilog`);
    const rows = planned.flatMap(({ auto, alliance, id }) => Object.entries({ [id]: 1, [`${id}-again`]: 1, [`${id}-seed2`]: 2 }).map(([name, seed]) => [
        name,
        logOf(name),
        seed,
        auto,
        alliance,
    ]));
    const list = external_node_path_.join(folder, 'cases.tsv');
    external_node_fs_.writeFileSync(list, [['case', 'log', 'seed', 'auto', 'alliance'], ...rows].map((row) => `${row.join('\t')}\n`).join(''));
    progress(`Running ${(0,words/* counted */.hS)(autos.length, 'auto')} on both alliances: twice with one seed, and once with another.`);
    const result = await (0,run/* runCommand */.d)(simulateCommand(isRealTime), {
        cwd: project.folder,
        timeoutSeconds: TIMEOUT_SECONDS,
        env: { SIMGATE_CASES: list },
        signal,
    });
    const whole = planned.flatMap(({ auto, alliance, id }) => {
        const [log, again, otherSeed] = [id, `${id}-again`, `${id}-seed2`].map((name) => wholeLog(logOf(name)));
        return log && again && otherSeed ? [{ auto, alliance, log, again, otherSeed }] : [];
    });
    const failed = autos.filter((auto) => whole.filter((each) => each.auto === auto).length < ALLIANCES.length);
    const cases = whole.filter(({ auto }) => !failed.includes(auto));
    if (cases.length === 0 || (result.ending !== null && failed.length === 0))
        throw failureOf(result);
    return { cases, failed, output: failed.length > 0 ? result.output : '', isRealTime, ...compareRuns(cases) };
}
function compareRuns(cases) {
    const volatile = [...new Set(cases.flatMap(({ log }) => wallClockKeys(log.summary)))];
    const differences = (a, b) => (0,diff/* diffRuns */.WS)(a.file, b.file, volatile).keys;
    const [difference = null] = cases
        .flatMap(({ log, again }) => differences(log, again))
        .sort((a, b) => (a.first.time ?? 0) - (b.first.time ?? 0));
    const noisy = cases.flatMap(({ log, otherSeed }) => differences(log, otherSeed)).sort((a, b) => a.share - b.share);
    return { volatile, difference, noise: new Map(noisy.map(({ key, share }) => [key, share])) };
}
/** The key of a value that the harness logs. AdvantageKit puts it under RealOutputs. */
function harnessKey({ keys }, name) {
    const key = `Simgate/${name}`;
    return keys.some((each) => each.key === `RealOutputs/${key}`) ? `RealOutputs/${key}` : key;
}
function wholeLog(file) {
    try {
        const summary = (0,log_summary/* summarizeLog */.o)(file);
        const finished = summary.keys.find(({ key }) => key === harnessKey(summary, 'runFinished'));
        return finished?.kind === 'boolean' && finished.final === 1 && !summary.truncated ? { file, summary } : null;
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return null;
        throw error;
    }
}
function failureOf({ ending, output }) {
    return new errors/* UserError */.yo(`${output}\n\nThe simulation ${ending ?? 'left no whole log'}, so there is no simgate.yml yet. Mend what is named above, and run ` +
        `simgate init again; it keeps the folder ${HARNESS_FOLDER}. To try the simulation alone: ${simulateCommand(false)}`);
}

;// CONCATENATED MODULE: ./build/init/frc/by-case.js
// Each auto ends somewhere else, so a guardrail for all of them has a line for each.



/** Half of what an expression may be, so that a team can add lines. */
const MOST_CHARACTERS = parse/* MAX_EXPRESSION_LENGTH */.dM / 2;
const MOST_LINES = parse/* MAX_EXPRESSION_DEPTH */.kA / 2;
function guardrailsByCase(cases) {
    const names = new Set(cases.flatMap(({ checks }) => checks.map(({ name }) => name)));
    return [...names].flatMap((name) => {
        const lines = linesOf(name, cases);
        const [first] = lines;
        if (first?.conditions.length === 0)
            return guardrailOf(first.check);
        if (first && isSameDistance(lines, cases))
            return guardrailOf({ ...first.check, max: Math.max(...lines.map(({ check }) => check.max ?? 0)) });
        // Only limits of one kind can share a guardrail.
        const kinds = [...new Set(lines.map(({ check }) => by_case_kindOf(check)))];
        return kinds
            .flatMap((kind) => inParts(lines.filter(({ check }) => by_case_kindOf(check) === kind)))
            .map((part, index) => tableOf(index === 0 ? name : `${name}-part${index + 1}`, part));
    });
}
/** Whether every case has this distance, which then needs no lines. */
function isSameDistance(lines, cases) {
    const check = lines[0]?.check;
    if (!check?.isDistance)
        return false;
    return cases.every(({ checks }) => checks.some(({ expression }) => expression === check.expression));
}
/** An auto that does the same on both alliances has one line. */
function linesOf(name, cases) {
    return [...new Set(cases.map(({ auto }) => auto))].flatMap((auto) => {
        const isAuto = auto === '' ? [] : [`case("auto") == ${JSON.stringify(auto)}`];
        const found = cases
            .filter((each) => each.auto === auto)
            .flatMap(({ alliance, checks }) => checks.filter((check) => check.name === name).map((check) => ({ alliance, check })));
        const isAlike = new Set(found.map(({ check }) => JSON.stringify(guardrailOf(check).rule))).size === 1;
        if (isAlike && found.length === ALLIANCES.length)
            return found.slice(0, 1).map(({ check }) => ({ conditions: isAuto, check }));
        return found.map(({ alliance, check }) => ({
            conditions: [...isAuto, `case("alliance") == "${alliance}"`],
            check,
        }));
    });
}
function by_case_kindOf({ min, max }) {
    if (min === undefined)
        return 'at-most';
    return max === undefined ? 'at-least' : 'between';
}
function inParts(lines) {
    const parts = [];
    for (const line of lines) {
        const last = parts.at(-1);
        const fits = last && last.length < MOST_LINES && [...last, line].map(by_case_textOf).join().length <= MOST_CHARACTERS;
        if (fits)
            last.push(line);
        else
            parts.push([line]);
    }
    return parts;
}
/** Each line gives how far its case is off, so 0 holds. So does an auto without a line. */
function tableOf(name, lines) {
    const bound = [...lines.map(by_case_textOf), `0${')'.repeat(lines.length)}`].join('\n');
    const margin = Math.max(...lines.map(({ check }) => aimOf(check).margin));
    const isAtLeast = lines.every(({ check }) => by_case_kindOf(check) === 'at-least');
    if (isAtLeast)
        return { name, rule: { bound, min: 0 }, why: 'at least as in the log' };
    const why = lines.find(({ check }) => check.isDistance)?.check.why ?? 'how far it is from the log';
    return { name, rule: { bound, max: margin }, why };
}
function by_case_textOf({ conditions, check }) {
    const off = minus(check.expression, aimOf(check).aim);
    return `if(${conditions.join(' && ')}, ${by_case_kindOf(check) === 'between' ? `abs(${off})` : off},`;
}
/** The value that a check wants, and how far from it the run may be. */
function aimOf({ min, max, isDistance }) {
    if (isDistance)
        return { aim: 0, margin: max ?? 0 };
    if (min === undefined || max === undefined)
        return { aim: min ?? max ?? 0, margin: 0 };
    const tidy = (value) => Number(value.toPrecision(12));
    return { aim: tidy((min + max) / 2), margin: tidy((max - min) / 2) };
}

;// CONCATENATED MODULE: ./build/init/frc/rules.js
// One set of rules for all autos, from a good run of each.








const POSE_MARGIN_METRES = 0.15;
const AT_REST_METRES = 0.05;
/** A limit lies this many times further out than the few runs of the trial stray. */
const NOISE_MARGIN = 4;
/** Where two seeds differ by this share of a signal's range, a few runs do not show that range. */
const MOSTLY_NOISE = 0.5;
function proposeAutoRules({ cases, volatile, noise }, autoSeconds) {
    const logs = cases.flatMap(({ log, again, otherSeed }) => [log, again, otherSeed]);
    const keys = keysOfAll(logs);
    const signals = [];
    for (const name of ['autoStarted', 'autoEnded', 'runFinished']) {
        for (const { summary } of logs.slice(0, 1))
            addSignal(signals, harnessKey(summary, name));
    }
    const { pose, others } = splitOffPose(keys, logs[0]?.summary.keys ?? []);
    const goal = findGoal(keys);
    const job = addJobSignals(signals, pose, jobKeys(others.filter(({ key }) => key !== goal?.key), pose !== null));
    const objectives = objectivesFor(job, goal, signals);
    const seenIn = ({ file, summary }) => {
        const run = (0,read/* readRun */.cI)(file, { keys: signals.map(({ key }) => key), scanFinite: true });
        const from = valueIn({ run, signals }, 'time_when(autoStarted)');
        return { run, summary, signals, from, stopsWhenDone: false, poseMargin: POSE_MARGIN_METRES };
    };
    const seen = cases.map(({ auto, alliance, log, again, otherSeed }) => {
        const [first, ...more] = [seenIn(log), seenIn(again), seenIn(otherSeed)];
        const checks = [...jobChecks(job, first), ...restCheck(job, first)].flatMap((check) => widenedFor(check, first, more));
        return { auto, alliance, checks, runs: [first, ...more] };
    });
    const runs = seen.flatMap((each) => each.runs);
    const expression = objectives.find((each) => runs.some((run) => valueIn(run, each) > 0));
    const times = runs.map((run) => (expression ? valueIn(run, expression) : NaN));
    const neverDone = seen.filter((each) => expression && each.runs.some((run) => Number.isNaN(valueIn(run, expression))));
    const seconds = Math.max(...times.filter((time) => !Number.isNaN(time)));
    const finishes = { name: 'finishes', rule: { bound: 'final(runFinished)', min: 1 }, why: CRASH };
    return {
        signals,
        objective: expression ? { expression, seconds, ...(neverDone.length > 0 && { orElse: autoSeconds }) } : null,
        guardrails: [...guardrailsByCase(seen), ...rangesOf(job, keys, noise)],
        frames: null,
        looksFixedLength: false,
        endConditions: [finishes],
        within: null,
        volatile,
        nonFinite: [...new Set(runs.flatMap(({ run }) => run.nonFinite.map(({ key }) => key)))],
        neverDone: [...new Set(neverDone.map(({ auto }) => auto))],
    };
}
/** The best first. A robot without commands shows the end of its auto by a state of its own, or by standing still. */
function objectivesFor({ pose }, goal, signals) {
    const times = ['time_when(autoEnded)'];
    if (goal && !goal.canBeLeft) {
        times.push(`time_when(${addSignal(signals, goal.key)}${goal.state === null ? '' : ` == "${goal.state}"`})`);
    }
    if (pose)
        times.push(`settle_time(autoStarted && ${wayLeft(pose)} < ${AT_REST_METRES})`);
    return times.map((time) => `${time} - time_when(autoStarted)`);
}
/** Otherwise an auto could hand its last drive to another command, and end at once. */
function restCheck({ pose }, seen) {
    if (!pose || valueIn(seen, 'final(autoEnded)') !== 1)
        return [];
    const expression = `max(if(autoEnded, ${wayLeft(pose)}, 0))`;
    const way = valueIn(seen, expression);
    if (Number.isNaN(way))
        return [];
    const { max } = widened({ min: way, max: way }, way + 2 * POSE_MARGIN_METRES);
    return [
        {
            name: 'stops-when-done',
            expression,
            max,
            isDistance: true,
            why: 'how far it still goes after the auto has ended',
        },
    ];
}
function wayLeft({ x, y }) {
    return `hypot(${x.name} - final(${x.name}), ${y.name} - final(${y.name}))`;
}
/** The keys that every log has to its end, with the range of all and the figures of the one in which it changes most. */
function keysOfAll(logs) {
    const byKey = new Map();
    for (const each of logs.flatMap(({ summary }) => robotKeys(summary))) {
        if (!each.lost)
            byKey.set(each.key, [...(byKey.get(each.key) ?? []), each]);
    }
    const changesOf = (each) => ('changes' in each ? each.changes : 0);
    return [...byKey.values()].flatMap((all) => {
        const [busiest] = all.sort((a, b) => changesOf(b) - changesOf(a));
        if (!busiest || all.length < logs.length)
            return [];
        if (busiest.kind !== 'number')
            return busiest;
        const ends = all.flatMap((each) => (each.kind === 'number' ? [each.min, each.max] : []));
        return { ...busiest, min: Math.min(...ends), max: Math.max(...ends) };
    });
}
/** So that noise alone does not violate it. Nothing, if it has no value in another run of its case. */
function widenedFor(check, first, more) {
    const value = valueIn(first, check.expression);
    const stray = Math.max(...more.map((run) => Math.abs(valueIn(run, check.expression) - value)));
    if (Number.isNaN(stray))
        return [];
    if (stray === 0)
        return [check];
    const around = widened({ min: value, max: value }, NOISE_MARGIN * stray);
    const { min, max } = check;
    return [
        {
            ...check,
            min: min === undefined ? min : Math.min(min, around.min),
            max: max === undefined ? max : Math.max(max, around.max),
        },
    ];
}
function rangesOf({ mechanisms }, keys, noise) {
    return mechanisms.flatMap(({ name, key }) => {
        const each = keys.find((it) => it.key === key);
        if (each?.kind !== 'number' || quantityOf(key) !== 'place')
            return [];
        const share = noise.get(key) ?? 0;
        return share < MOSTLY_NOISE ? rangeBound(name, each, false, share) : [];
    });
}

;// CONCATENATED MODULE: ./build/init/frc/plan.js












/** Fewer than is usual, since each case starts a JVM. A close call gets more by itself. */
const FIRST_SEEDS = 10;
async function planFromTrial(place, robot, trial, choices) {
    const { project, checkout } = place;
    const rules = proposeAutoRules(trial, robot.autoSeconds);
    const autos = [...new Set(trial.cases.map(({ auto }) => auto))].filter(Boolean);
    const isSampled = trial.difference !== null || trial.isRealTime;
    const proposal = {
        scenario: choices.scenario ?? (autos.length > 0 ? 'autos' : 'auto'),
        command: {
            run: simulateCommand(trial.isRealTime),
            setup: choices.setup === undefined ? null : portable(choices.setup),
            log: `${LOG_FOLDER}/{case}.wpilog`,
            harness: [`${HARNESS_FOLDER}/**`],
            fixedLength: false,
            tests: testsOf(project, readSources(project.folder, 'jvm'), choices.tests && portable(choices.tests)),
            runsAllCases: true,
            todo: [],
        },
        rules,
        fixedLength: false,
        carry: [],
        seeds: isSampled || trial.noise.size > 0 ? (choices.seeds ?? FIRST_SEEDS) : null,
        cases: { ...(autos.length > 0 && { auto: autos }), alliance: ALLIANCES },
        ...(isSampled && { whySampled: 'No two runs agree, so each side is sampled. Remove this once they do.' }),
    };
    const isIgnored = await checkout.isIgnored(external_node_path_.join(project.folder, LOG_FOLDER, 'a.wpilog'));
    return {
        log: trial.cases[0]?.log.file ?? '',
        files: plannedFiles(place, proposal, choices),
        notes: [
            `Command: ${proposal.command.run}`,
            ...autoNotes(autos, trial),
            ...ruleNotes(rules, robot),
            `Tests: ${proposal.command.tests?.run ?? 'none; name them with --tests'}.`,
            ...repeatNotes(trial, robot, proposal.seeds),
            ...nonFiniteNote(rules.nonFinite),
        ],
        todo: [
            ...todoFor(trial, rules),
            ...physicsTodo(robot),
            ...(isIgnored || !checkout.isRepository
                ? []
                : ['Add build/ to .gitignore, since every run writes its logs there.']),
            ...lastSteps(checkout, choices),
        ],
    };
}
function autoNotes(autos, { skipped }) {
    return [
        `Autos: ${(0,words/* listed */.KE)(autos, 20) || 'none found on a chooser, so the default one runs'}.`,
        ...(skipped.length > 0 ? [`Left out, as their names are not those of match autos: ${(0,words/* listed */.KE)(skipped, 10)}.`] : []),
    ];
}
function ruleNotes({ objective, guardrails, endConditions, neverDone }, { autoSeconds }) {
    const names = [...guardrails, ...endConditions].map(({ name }) => name);
    const unended = (0,words/* listed */.KE)(neverDone.map((auto) => auto || 'the auto'), 10);
    return [
        objective
            ? `Objective: minimize ${objective.expression}, now up to ${(0,shared_numbers/* formatNumber */.ZV)(objective.seconds)} s.`
            : `Objective: none, as each auto ends at once, or not within ${autoSeconds} s. Without one there are no milestones.`,
        ...(neverDone.length > 0 ? [`Not over in time, and so counted as ${autoSeconds} s: ${unended}.`] : []),
        `Guardrails: ${(0,words/* listed */.KE)(names, 10)}.`,
    ];
}
function repeatNotes({ difference, isRealTime }, robot, seeds) {
    if (seeds === null)
        return ['Seeds: none, as the robot has no noise: two seeds gave the same run.'];
    const calibrate = `Seeds: ${seeds}. The limits come from a few runs, so try them on more: simgate calibrate`;
    if (!difference && !isRealTime)
        return [calibrate];
    const way = isRealTime ? 'The config runs in real time, with' : 'Until that is mended, the config has';
    const sampled = `${way} reproduce: sampled, so a verdict rests on many runs of each side.`;
    if (!difference)
        return [sampled, calibrate];
    const { a, b, time } = difference.first;
    const first = `Two runs of one case differ, first in ${difference.key} at ${(0,shared_numbers/* formatNumber */.ZV)(time ?? 0)} s (${a} and ${b}).`;
    return [`${first} ${likelyCause(robot)}`, sampled, calibrate];
}
function todoFor({ failed, output }, { guardrails }) {
    const todo = [];
    if (failed.length > 0) {
        todo.push(`Mend ${(0,words/* listed */.KE)(failed, 10)}, which failed, and then add that under "auto" in simgate.yml.\n${output}`);
    }
    if (guardrails.length === 0) {
        todo.push('Nothing in the log moves, so only a crash is caught, and an auto that does less counts as faster. Give the ' +
            `robot physics and log its pose; then delete simgate.yml and run init again: ${(0,package_root/* packageFile */.n)('docs', 'frc.md')}`);
    }
    return todo;
}
/** They are left to the team, since such a file often holds a controller too, and changes along with the robot. */
function physicsTodo({ sources }) {
    const files = sources.filter(({ text }) => /\bnew\s+\w*(Drivetrain|Elevator|Arm|Flywheel|Motor)Sim\(/.test(text));
    if (files.length === 0)
        return [];
    const names = (0,words/* listed */.KE)(files.map((source) => external_node_path_.posix.basename(source.path)), 6);
    return [
        `Physics is in ${names}, where a change could make it kinder. List each file that holds only physics under "harness".`,
    ];
}

// EXTERNAL MODULE: ./build/cli/clock-flags.js
var clock_flags = __webpack_require__(437);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/init.js



















const EXAMPLES = `
Examples:
  simgate init                                    start from the newest log in this project
  simgate init TeamCode/build/sim/auto.rlog
  simgate init out/arm.csv --run "python arm.py" --tests "python -m unittest" --yes
  simgate init --dry-run                          show what it would write

An FRC project needs no log: init adds a simulation in the folder simgate, and runs it.
It overwrites nothing, and asks questions only in a terminal.`;
function register(program) {
    program
        .command('init')
        .description('write a simgate.yml and a workflow, from a log of a good run or an FRC robot')
        .argument('[log]', 'an RLOG, WPILOG, Road Runner or CSV file; by default the newest')
        .option('--run <command>', 'the command that writes the log', someText)
        .option('--setup <command>', 'a command to run once in each checkout', someText)
        .option('--log <pattern>', 'where the command writes its log, if not where this one is', someText)
        .addOption((0,clock_flags/* clockColumnOption */.eF)())
        .addOption((0,clock_flags/* clockUnitOption */.KF)())
        .option('--scenario <name>', "the scenario's name; by default the log's", someText)
        .option('--fixed-length', 'every run has as many frames as this log')
        .option('--no-fixed-length', 'a run stops when the robot is done')
        .option('--tests <command>', 'the command that runs the unit tests', someText)
        .option('--seeds <count>', 'run a simulation with noise on this many seeds', seedCount)
        .option('--real-time', "run an FRC robot in real time, for a vendor's simulated devices")
        .option('--action <name>', `where simgate is on GitHub, in place of ${PLACEHOLDER_ACTION}`, actionName)
        .option('--no-workflow', 'write no workflow')
        .option('-y, --yes', 'ask nothing')
        .option('--dry-run', 'print the config and the workflow, and write nothing')
        .option('--json', 'print one JSON document, and ask nothing')
        .addHelpText('after', EXAMPLES)
        .action(init);
}
function someText(value) {
    if (value.trim() === '')
        throw new esm/* InvalidArgumentError */.Di('It is empty.');
    return value;
}
function isSeedCount(value) {
    return /^\d+$/.test(value) && Number(value) >= schema/* MIN_SEEDS */.MK && Number(value) <= cases/* MAX_CASES */.fG / 4;
}
function seedCount(value) {
    if (!isSeedCount(value))
        throw new esm/* InvalidArgumentError */.Di(`Give a number from ${schema/* MIN_SEEDS */.MK} to ${cases/* MAX_CASES */.fG / 4}.`);
    return Number(value);
}
function actionName(value) {
    if (!isActionName(value))
        throw new esm/* InvalidArgumentError */.Di(`Write it like ${PLACEHOLDER_ACTION}.`);
    return value;
}
async function init(log, flags) {
    const cwd = external_node_fs_.realpathSync.native(process.cwd());
    requireNoConfig(cwd, flags);
    const frc = log === undefined && flags.run === undefined ? await findFrcWithoutLog(cwd) : null;
    if (frc)
        return initFrc(frc, flags);
    if (flags.realTime)
        throw new errors/* UserError */.yo('--real-time is for the simulation that init adds to an FRC project. Leave it out.');
    const found = await detect(cwd, log, (0,clock_flags/* clockOf */.ie)(flags));
    const { project } = found;
    requireNoConfig(project.folder, flags);
    (0,output/* progress */.qB)(`This is ${PROJECT_NAMES[project.kind]}. Starting from ${log ?? `its newest log, ${shown(found.log.file)}`}`);
    const plan = await planFromLog(found, await withAnswers(flags, (ask) => askAboutLog(ask, found, flags)));
    report(found, plan, write(plan.files, flags), flags);
}
/** Adds a simulation to the robot, and runs it to find the rules. */
async function initFrc(place, flags) {
    const { project } = place;
    requireNoConfig(project.folder, flags);
    if (flags.log !== undefined || flags.fixedLength !== undefined) {
        throw new errors/* UserError */.yo('--log and --fixed-length describe a log of yours. Name it (simgate init LOG), or leave them out.');
    }
    const robot = findRobot(project);
    (0,output/* progress */.qB)(`This is ${PROJECT_NAMES[project.kind]}, with no simulation that writes a log. Its robot is ${robot.className}.`);
    const choices = await withAnswers(flags, () => Promise.resolve(flags));
    const harness = write(harnessFiles(robot), flags);
    const folder = shown(external_node_path_.join(project.folder, HARNESS_FOLDER));
    if (flags.dryRun) {
        const notes = [`init would add a simulation in ${folder}, run it to find the rules, and write ${load/* DEFAULT_CONFIG */.PV}.`];
        return report(place, { log: '', files: [], notes: [...notes, `Command: ${simulateCommand(false)}`], todo: [] }, harness, flags);
    }
    const added = harness.filter(({ status }) => status === 'written').map((file) => external_node_path_.basename(file.path));
    if (added.length > 0)
        (0,output/* progress */.qB)(`Added a simulation in ${folder}, which is never deployed: ${added.join(', ')}`);
    const trial = await runTrial(robot, {
        isRealTime: flags.realTime ?? false,
        setup: flags.setup === undefined ? null : portable(flags.setup),
        progress: output/* progress */.qB,
        signal: (0,errors/* interruptSignal */.CW)(),
    });
    const plan = await planFromTrial(place, robot, trial, choices);
    report(place, plan, [...write(plan.files, flags), ...harness], flags);
}
function shown(file) {
    return external_node_path_.relative(external_node_fs_.realpathSync.native(process.cwd()), file) || '.';
}
function requireNoConfig(folder, { dryRun }) {
    const config = external_node_path_.join(folder, load/* DEFAULT_CONFIG */.PV);
    if (dryRun || !external_node_fs_.existsSync(config))
        return;
    throw new errors/* UserError */.yo(`${shown(config)} is already there, and init overwrites nothing. Move it away to get a new proposal.`);
}
function report({ project }, { log, notes, todo }, files, flags) {
    if (flags.json)
        return (0,output/* printJson */.Q2)({ project: project.kind, log: log === '' ? null : shown(log), files, notes, todo });
    const where = shown(project.folder) === '.' ? '' : ` in the folder ${shown(project.folder)}`;
    const steps = [
        ...todo,
        "Read simgate.yml, and put the robot's real limits in it.",
        `Try it${where}: simgate check`,
        `Commit, open a pull request, and make the job "${JOB}" required: ${(0,package_root/* packageFile */.n)('docs', 'getting-started.md')}`,
    ];
    const next = flags.dryRun ? ['Nothing was written.'] : ['Next:', ...steps.map((step, i) => `  ${i + 1}. ${step}`)];
    (0,output/* print */.yy)((0,words/* printable */.g$)(['', ...files.map(lineOf), '', ...notes, '', ...next].join('\n')));
}
function lineOf({ path: file, status, text }) {
    if (status === 'written')
        return `Wrote ${file}`;
    if (status === 'kept')
        return `Kept ${file}, which was already there`;
    return file.endsWith('.yml') ? `--- ${file}\n${text}` : `Would write ${file}`;
}
function write(files, { dryRun }) {
    return files.map((planned) => ({
        path: shown(planned.file),
        status: dryRun ? 'proposed' : create(planned),
        text: planned.text,
    }));
}
function create({ file, text }) {
    try {
        external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
        external_node_fs_.writeFileSync(file, text, { flag: 'wx' });
        return 'written';
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === 'EEXIST' && external_node_fs_.existsSync(file))
            return 'kept';
        throw new errors/* UserError */.yo(`Cannot write ${file}: ${(0,errors/* messageOf */.bD)(error)}. --dry-run prints it.`);
    }
}
/** In a terminal, asks these questions and then where simgate is. An empty answer leaves the choice to init. */
async function withAnswers(flags, askFirst) {
    if (!process.stdin.isTTY || !process.stderr.isTTY || flags.yes || flags.json)
        return flags;
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    // Ctrl-C and Ctrl-D both close it.
    const closed = new AbortController();
    terminal.on('close', () => closed.abort());
    const ask = async (question, isValid) => {
        const answer = (await terminal.question(`${(0,words/* printable */.g$)(question)} `, { signal: closed.signal })).trim();
        if (answer === '')
            return undefined;
        return isValid(answer) ? answer : ask(question, isValid);
    };
    try {
        const choices = await askFirst(ask);
        if (!choices.workflow || choices.action !== undefined)
            return choices;
        const question = `Where is simgate on GitHub, as ${PLACEHOLDER_ACTION}? [fill in later]`;
        return { ...choices, action: await ask(question, isActionName) };
    }
    catch (error) {
        throw closed.signal.aborted ? new errors/* Interrupted */.j$() : error;
    }
    finally {
        terminal.close();
    }
}
/** Asks for what no flag has settled and one log cannot prove. */
async function askAboutLog(ask, detected, given) {
    const choices = { ...given };
    const guess = propose(detected, choices).command.run;
    choices.run ??= await ask(`Which command writes this log? [${guess ?? 'fill in later'}]`, () => true);
    if (choices.fixedLength === undefined && detected.rules.frames !== null) {
        const hint = propose(detected, choices).fixedLength ? 'Y/n' : 'y/N';
        const question = `Does every run have ${detected.rules.frames} frames, however fast the robot is? [${hint}]`;
        const answer = await ask(question, (text) => /^(y|yes|n|no)$/i.test(text));
        if (answer)
            choices.fixedLength = /^y/i.test(answer);
    }
    if (propose(detected, choices).seeds === null && !detected.log.isReplay) {
        const question = `If the simulation has noise, on how many seeds should it run (${USUAL_SEEDS} is usual)? [none]`;
        const answer = await ask(question, isSeedCount);
        if (answer)
            choices.seeds = Number(answer);
    }
    return choices;
}


/***/ }),

/***/ 2642:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ firstDivergence),
/* harmony export */   WS: () => (/* binding */ diffRuns)
/* harmony export */ });
/* unused harmony export compareValues */
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7179);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6709);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5179);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1782);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6654);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2543);









/** Where two runs first part outside the volatile keys; null if they agree. Both logs are streamed. */
function firstDivergence(fileA, fileB, volatile) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileA, (a) => (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileB, (b) => compareLogs(a, b, volatile, 'first'))).divergence;
}
/** Every key that differs between two runs, outside the volatile ones. */
function diffRuns(fileA, fileB, volatile) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileA, (a) => (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileB, (b) => compareLogs(a, b, volatile, 'all')));
}
/** Decoding every value is several times slower than reading, so it is kept for the keys whose digests differ. */
function compareLogs(a, b, volatile, extent) {
    const isUncompared = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .uncomparedKeys */ .$0)(volatile);
    const skips = (key, entry) => entry.volatile || isUncompared(key);
    const reader = a.read();
    if ((0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .haveSameBytes */ .At)(a.file, b.file)) {
        while (reader.next(() => _reader_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_VALUE */ .GY))
            ;
        return { divergence: null, keys: [], ...lengthsOf(reader, reader) };
    }
    // Frames that differ mostly do so early, before a digest could have been made.
    if (extent === 'first' && reader.framed)
        return compareValues(a, b, skips, extent);
    const [digestA, digestB] = [(0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestKeys */ .VG)(a, volatile), (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestKeys */ .VG)(b, volatile)];
    const equal = new Set([...(digestA.keys ?? [])].flatMap(([key, it]) => (digestB.keys?.get(key) === it ? key : [])));
    if (digestA.reader.frames === digestB.reader.frames &&
        [digestA, digestB].every(({ keys }) => keys?.size === equal.size)) {
        return { divergence: null, keys: [], ...lengthsOf(digestA.reader, digestB.reader) };
    }
    return compareValues(a, b, (key, entry) => equal.has(entry.key) || skips(key, entry), extent);
}
/** The comparison that says what it means for two logs to agree. All else is a short cut to its answer. */
function compareValues(a, b, skips, extent) {
    return a.read().framed && b.read().framed ? compareFrames(a, b, skips, extent) : compareSequences(a, b, skips);
}
const MOST_SHOWN_CHARACTERS = 60;
/** What is learnt about one key as two runs are compared. */
class KeyComparison {
    part;
    first = null;
    largest = null;
    distance = -1;
    low = Infinity;
    high = -Infinity;
    cannotBeMeasured = false;
    constructor(part) {
        this.part = part;
    }
    /** Widens the range that the key covers. */
    cover(value) {
        if (typeof value === 'string')
            return;
        const number = Number(value);
        if (number < this.low && number > -Infinity)
            this.low = number;
        if (number > this.high && number < Infinity)
            this.high = number;
    }
    differ(frame, time, a, b) {
        const distance = typeof a === 'string' || typeof b === 'string' ? NaN : Math.abs(Number(a) - Number(b));
        if (!this.first)
            this.first = { frame, time, a, b };
        if (!Number.isFinite(distance))
            this.cannotBeMeasured = true;
        else if (distance > this.distance)
            [this.distance, this.largest] = [distance, { frame, time, a, b }];
    }
    /** Null if the runs agree on this key. */
    get difference() {
        if (!this.first)
            return null;
        const share = this.cannotBeMeasured ? 1 : this.distance / (this.high - this.low);
        const [first, largest] = [this.spell(this.first), this.spell(this.largest ?? this.first)];
        return { key: this.part.key, first, largest, share: Number.isNaN(share) ? 1 : share };
    }
    spell({ frame, time, a, b }) {
        return { frame, time, key: this.part.key, a: this.spellValue(a, b), b: this.spellValue(b, a) };
    }
    /** Short, but never so short that it looks like `other`. */
    spellValue(value, other) {
        if (value === undefined)
            return 'no value';
        if (typeof value === 'string') {
            const shown = excerpt(value, typeof other === 'string' ? other : '');
            return this.part.undecoded === null ? JSON.stringify(shown) : shown || 'no bytes';
        }
        if (typeof value !== 'number' || typeof other !== 'number')
            return String(value);
        let digits = 4;
        while (digits < 17 && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(value, digits) === (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(other, digits))
            digits++;
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(value, digits);
    }
}
/** The part of a long text around the place where it parts from another. */
function excerpt(text, other) {
    let shared = 0;
    while (shared < text.length && text[shared] === other[shared])
        shared++;
    const start = shared < MOST_SHOWN_CHARACTERS ? 0 : shared - MOST_SHOWN_CHARACTERS / 2;
    const end = start + MOST_SHOWN_CHARACTERS;
    return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
/** A key's value in each run, in the frame being compared. */
class HeldValues extends KeyComparison {
    a = undefined;
    b = undefined;
    written = false;
}
function compareFrames(logA, logB, skips, extent) {
    const keys = new Map();
    const written = [];
    const tracker = (isA) => ({
        skips,
        open: (part) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(keys, part.key, () => new HeldValues(part)),
        add(held, value) {
            if (isA)
                held.a = value;
            else
                held.b = value;
            if (!held.written)
                written.push(held);
            held.written = true;
        },
    });
    const [a, b] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logA, tracker(true)), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logB, tracker(false))];
    for (let parted = false; !parted || extent === 'all';) {
        const [moreA, moreB] = [a.next(), b.next()];
        if (!moreA && !moreB)
            break;
        if (moreA !== moreB) {
            const { frame, end: time } = (moreA ? a : b).reader;
            const differences = differencesOf(keys);
            while (a.next() || b.next())
                ;
            const lengths = { a: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(a.reader.frames, 'frame'), b: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(b.reader.frames, 'frame') };
            const divergence = differences.divergence ?? { frame, time, key: null, ...lengths };
            return { ...differences, divergence, ...lengthsOf(a.reader, b.reader) };
        }
        for (let held = written.pop(); held; held = written.pop()) {
            held.written = false;
            if (held.a !== undefined)
                held.cover(held.a);
            if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(held.a, held.b))
                continue;
            if (held.b !== undefined)
                held.cover(held.b);
            held.differ(a.reader.frame, a.reader.end, held.a, held.b);
            parted = true;
        }
    }
    return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}
/** The changes of a key that one run has shown and the other has yet to. */
class Sequences extends KeyComparison {
    last = [undefined, undefined];
    leader = 0;
    values = [];
    times = [];
    matched = 0;
    add(side, value, time) {
        if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(value, this.last[side]))
            return;
        this.last[side] = value;
        this.cover(value);
        if (this.matched === this.values.length)
            this.leader = side;
        if (side === this.leader) {
            this.values.push(value);
            this.times.push(time);
            return;
        }
        this.match(value, time);
        if (this.matched > 64 && 2 * this.matched >= this.values.length) {
            [this.values, this.times] = [this.values.slice(this.matched), this.times.slice(this.matched)];
            this.matched = 0;
        }
    }
    /** The run whose changes have run out holds its last value. */
    finish() {
        while (this.matched < this.values.length)
            this.match(this.last[this.leader === 0 ? 1 : 0], Infinity);
    }
    match(value, time) {
        const [waiting, since = time] = [this.values[this.matched], this.times[this.matched++]];
        if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(waiting, value))
            return;
        if (this.leader === 0)
            this.differ(null, Math.min(since, time), waiting, value);
        else
            this.differ(null, Math.min(since, time), value, waiting);
    }
}
/** Without frames, the times of samples come from a real clock, so only each key's sequence of values counts. */
function compareSequences(logA, logB, skips) {
    const keys = new Map();
    const tracker = (side) => ({
        skips,
        open: (part) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(keys, part.key, () => new Sequences(part)),
        add: (sequences, value, time) => sequences.add(side, value, time),
    });
    const [a, b] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logA, tracker(0)), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logB, tracker(1))];
    for (let more = true; more;)
        more = [a.next(), b.next()].includes(true);
    for (const sequences of keys.values())
        sequences.finish();
    return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}
function differencesOf(comparisons) {
    const keys = [...comparisons.values()].flatMap(({ difference }) => difference ?? []).sort(earliestFirst);
    return { divergence: keys[0]?.first ?? null, keys };
}
function lengthsOf(a, b) {
    return { frames: [a.framed ? a.frames : null, b.framed ? b.frames : null], truncated: [a.truncated, b.truncated] };
}
/** The order within a frame is arbitrary, so names settle it. */
function earliestFirst({ first: a, key: keyA }, { first: b, key: keyB }) {
    return (a.frame ?? a.time ?? 0) - (b.frame ?? b.time ?? 0) || (keyA < keyB ? -1 : 1);
}


/***/ }),

/***/ 3459:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T2: () => (/* binding */ posesAmong),
/* harmony export */   hn: () => (/* binding */ isInArray),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/** WPILib's Pose2d and Pose3d, and Road Runner's pose. */
const LAYOUTS = [
    ['/translation/x', '/translation/y', '/rotation/value'],
    ['/translation/x', '/translation/y', '/rotation/q/w', '/rotation/q/x', '/rotation/q/y', '/rotation/q/z'],
    ['/x', '/y', '/heading'],
];
/** Each object of a Field2d is an array, with three numbers for a pose. */
const FIELD_OBJECT = ['/0', '/1', '/2'];
/** The poses that a log's keys make up. */
function posesAmong(keys) {
    const all = new Set(keys);
    const laidOut = (layout, inDegrees) => keys
        .flatMap((key) => (key.endsWith(layout[2]) ? key.slice(0, -layout[2].length) : []))
        .map((name) => ({ name, members: layout.map((member) => name + member), inDegrees }))
        .filter(({ members }) => members.every((member) => all.has(member)));
    const isOnePoseOfField2d = ({ name }) => {
        const table = name.slice(0, name.lastIndexOf('/'));
        return all.has(`${table}/.type`) && all.has(`${table}/Robot/2`) && !all.has(`${name}/3`);
    };
    return [
        ...LAYOUTS.flatMap((layout) => laidOut(layout, false)),
        ...laidOut(FIELD_OBJECT, true).filter(isOnePoseOfField2d),
    ];
}
/** An array of poses is a plan, not a path. */
function isInArray({ name }) {
    return /\/\d+$/.test(name);
}
/** How little a name sounds like the robot's own place. */
function doubtOf({ name }) {
    return (Number(!/pose|odometry|robot/i.test(name)) + 2 * Number(/target|setpoint|goal|desired|vision|camera/i.test(name)));
}


/***/ }),

/***/ 4177:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ summarizeLog)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6453);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1782);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5606);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7179);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2543);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6121);






const MOST_DISTINCT_TEXTS = 32;
/** What a log holds, from one pass that keeps no series. */
function summarizeLog(file) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_0__/* .withLog */ .X)(file, (log) => {
        const statistics = new Map();
        const groups = new Map();
        const partsBy = new Map();
        const elementsBy = new Map();
        const { reader, next } = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .streamValues */ .Z)(log, {
            skips: () => false,
            open(part) {
                if (part.key !== part.entry.key)
                    groups.set(part.entry.key, part.entry.type);
                const ofKey = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(statistics, part.key, () => new KeyStatistics(part));
                ofKey.undecoded ??= part.undecoded;
                (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(partsBy, part.entry, () => []).push(ofKey);
                for (const { lengthKey, index } of (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .arraysAround */ .ss)(part.key))
                    (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(elementsBy, lengthKey, () => []).push({ index, ofKey });
                return ofKey;
            },
            add(ofKey, value, time) {
                const [place, before] = [reader.framed ? reader.frame : time, ofKey.final];
                ofKey.add(value, place, time);
                if (!ofKey.isLength || value === before || !Number.isInteger(Number(value)))
                    return;
                for (const each of elementsBy.get(ofKey.part.key) ?? [])
                    each.ofKey.setLost(each.index >= Number(value), place);
            },
        });
        const finishedAt = new Map();
        reader.onFinish = (entry, time) => {
            const place = reader.framed ? reader.frames : time;
            for (const ofKey of partsBy.get(entry) ?? []) {
                ofKey.setLost(true, place);
                finishedAt.set(ofKey, place);
            }
        };
        while (next())
            ;
        for (const [ofKey, place] of finishedAt) {
            if (place >= reader.teardown && ofKey.lostAt === place)
                ofKey.setLost(false, place);
        }
        const isVolatile = (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .volatileMatcher */ .vb)([]);
        const end = reader.framed ? reader.frames : reader.end;
        const keys = Array.from(statistics, ([key, ofKey]) => ({
            key,
            ...ofKey.summary(end),
            volatile: isVolatile(key) || ofKey.part.entry.volatile,
        }));
        for (const [key, type] of groups) {
            if (!statistics.has(key))
                keys.push({ key, type, kind: 'group', volatile: isVolatile(key) });
        }
        return {
            format: reader.format,
            ...(0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .extentOf */ .OY)(reader),
            isReplay: keys.some(({ key }) => (0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isReplayKey */ .zt)(key)),
            keys: keys.sort((a, b) => byName(a.key, b.key)),
        };
    });
}
/** Members stay under their struct, and element 2 comes before element 10. */
function byName(a, b) {
    const [partsA, partsB] = [a.split('/'), b.split('/')];
    const index = partsA.findIndex((part, at) => part !== partsB[at]);
    const [nameA, nameB] = [partsA[index], partsB[index]];
    if (nameA === undefined || nameB === undefined)
        return partsA.length - partsB.length;
    const [numberA, numberB] = [nameA, nameB].map((name) => (/^\d+$/.test(name) ? Number(name) : Infinity));
    return numberA - numberB || (nameA < nameB ? -1 : 1);
}
/** The running figures of one key. A place is a frame, or in a log without frames a time. */
class KeyStatistics {
    part;
    undecoded = null;
    first;
    final;
    place = NaN;
    lostAt = null;
    sum = 0;
    weight = 0;
    min = NaN;
    max = NaN;
    changes = 0;
    nonFinite = 0;
    onlyBooleans = true;
    texts = new Map();
    isLength;
    constructor(part) {
        this.part = part;
        this.isLength = part.key.endsWith('/length');
    }
    add(value, place, time) {
        if (this.undecoded !== null)
            return;
        if (this.first === undefined)
            this.first = value;
        else if (!(0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(value, this.final))
            this.changes++;
        if (typeof value === 'string') {
            if (this.texts.size <= MOST_DISTINCT_TEXTS && !this.texts.has(value))
                this.texts.set(value, time);
        }
        else {
            const number = Number(value);
            if (!(number >= this.min) && !Number.isNaN(number))
                this.min = number;
            if (!(number <= this.max) && !Number.isNaN(number))
                this.max = number;
            if (!Number.isFinite(number))
                this.nonFinite++;
            this.onlyBooleans &&= typeof value === 'boolean';
        }
        this.setLost(false, place);
        this.final = value;
    }
    /** Weighs the value that was held until `place`, and notes whether there is one from there on. */
    setLost(isLost, place) {
        if (this.lostAt === null && place > this.place) {
            this.sum += Number(this.final) * (place - this.place);
            this.weight += place - this.place;
        }
        this.lostAt = isLost ? (this.lostAt ?? place) : null;
        this.place = place;
    }
    summary(end) {
        const { changes, nonFinite, min, max } = this;
        const { type } = this.part;
        if (this.undecoded !== null)
            return { type, kind: 'undecoded', reason: this.undecoded };
        const lost = (this.lostAt ?? end) < end && { lost: true };
        if (this.texts.size > 0) {
            const values = [...this.texts].slice(0, MOST_DISTINCT_TEXTS).map(([text, time]) => ({ text, time }));
            const texts = { first: String(this.first), final: String(this.final), values, ...lost };
            const moreValues = this.texts.size > values.length;
            return { type: Number.isNaN(min) ? type : 'string', kind: 'string', ...texts, moreValues, changes, nonFinite };
        }
        const [first, final] = [Number(this.first), Number(this.final)];
        this.setLost(true, end);
        const mean = this.weight > 0 && (min !== max || nonFinite > 0) ? this.sum / this.weight : final;
        const kind = this.onlyBooleans ? 'boolean' : 'number';
        return { type, kind, first, final, min, max, mean, changes, nonFinite, ...lost };
    }
}


/***/ }),

/***/ 3281:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ whyDoubtful),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6453);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9385);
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

/***/ 2739:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  Ko: () => (/* binding */ withLimit)
});

// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/shared/tolerance.js
var shared_tolerance = __webpack_require__(8011);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var guardrails_kind = __webpack_require__(4857);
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
var other_runs = __webpack_require__(6114);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js





/** Up to so many, a search is as quick as an index, and each of thousands of runs is spared the memory for one. */
const FEW_READINGS = 32;
const indexes = new WeakMap();
function indexOf(readings) {
    return (0,maps/* entryOf */.M)(indexes, readings, () => new Map(readings.map((it) => [it.expression, it.reading])));
}
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    const found = readings.length <= FEW_READINGS ? readings.find((it) => it.expression === id)?.reading : indexOf(readings).get(id);
    // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
    const fits = (reading) => {
        if ('reason' in reading)
            return true;
        const isOfKind = kind === null ? !Object.hasOwn(kinds/* KINDS */.GW, reading.kind) : reading.kind === kind;
        return isOfKind && (!reading.wholeRun || fits(reading.wholeRun.reading));
    };
    const notMeasured = { kind: 'unknown', reason: `${id} was not measured in this run; replay again` };
    if (!found)
        return notMeasured;
    const all = found.kind === 'family' ? found.members.map(({ reading }) => reading) : [found];
    return all.length > 0 && all.every(fits) ? found : notMeasured;
}
/** One guardrail on one run. Of a family, its worst member. */
function checkGuardrail(rule, volatile, run, baseline) {
    const kind = (0,kinds/* kindOf */.I)(rule);
    const read = (measurement) => readingOf((0,kinds/* readingIdOf */.Zd)(rule, volatile), measurement, kind.measures ? rule.kind : null);
    const noBase = whyNoBase(baseline);
    const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline.runs.map(read) : [];
    function checkReading(reading, ofBase) {
        if (reading.kind === 'unknown')
            return (0,guardrails_kind/* unknown */.L5)(reading.reason);
        if (reading.kind === 'undefined')
            return (0,guardrails_kind/* outcome */.bu)('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
        return kind.check(rule, reading, noBase ?? { kind: 'readings', readings: ofBase });
    }
    function check(reading, keys = []) {
        const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
        if (noBase && (0,kinds/* readsBaseLog */.h5)(rule) && !isOwnFault) {
            return noBase.kind === 'none'
                ? (0,guardrails_kind/* outcome */.bu)('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
                : (0,guardrails_kind/* unknown */.L5)(noBase.reason);
        }
        const readings = onBase.flatMap((each) => each.kind === 'family'
            ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
            : each);
        const found = checkReading(reading, readings);
        if ('reason' in reading)
            return found;
        const { compared, wholeRun } = reading;
        if (wholeRun && found.penalty < Infinity && (found.status !== 'unknown' || found.notTriggered)) {
            const whole = checkReading(wholeRun.reading, readings.map(wholeRunOf));
            if ((0,numbers/* exceeds */.Or)(whole.penalty, found.penalty)) {
                return (0,guardrails_kind/* unknown */.L5)(`${wholeRun.why}. With the time that is left out, the rule ${whole.reason}`);
            }
        }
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
    const otherEnd = worst.otherEnd && {
        otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason), brief: named(worst.otherEnd.brief) },
    };
    return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}
function wholeRunOf(reading) {
    return 'reason' in reading ? reading : (reading.wholeRun?.reading ?? reading);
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
var idle_rules = __webpack_require__(3281);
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
    const tolerance = (0,shared_tolerance/* toleranceAt */.PT)(rule.tolerance, base.metric ?? 0);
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

/***/ 4639:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ MOST_STATES),
/* harmony export */   B6: () => (/* binding */ isAtEnd),
/* harmony export */   HK: () => (/* binding */ stateAt),
/* harmony export */   tl: () => (/* binding */ stateHistoriesOf)
/* harmony export */ });
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(888);

const MOST_SIGNALS = 3;
/** Text with more values than this, or longer ones, is a message and no state. */
const MOST_STATES = 40;
const LONGEST_STATE = 80;
const MOST_CHANGES = 60;
/** The time in each state is rounded to a microsecond, so their sum is off by less than this many seconds. */
const ROUNDING = 1e-4;
/** For the first few text signals, beginning with those that an objective reads. */
function stateHistoriesOf(run, scenarios) {
    const keys = new Set([
        ...scenarios.flatMap(({ objective }) => objective?.expression.keys ?? []),
        ...scenarios.flatMap(({ signals }) => signals.map(({ key }) => key)),
    ]);
    const states = [...keys].flatMap((key) => {
        const series = run.series.get(key);
        return series && isState(series) ? { key, series } : [];
    });
    return states.slice(0, MOST_SIGNALS).map(({ key, series }) => historyOf(run, key, series));
}
/** Null before the first value, and after the last change that was stored. */
function stateAt({ names, changes, cutAt = Infinity }, time) {
    const moment = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd)(time);
    if (moment >= cutAt)
        return null;
    const change = changes.split(' ').findLast((it) => parseFloat(it) <= moment);
    return names[Number(change?.split(':')[1])] ?? null;
}
/** Whether a time is that of the run's last frame. */
function isAtEnd({ changes, seconds }, time) {
    const end = seconds.reduce((sum, own) => sum + own, parseFloat(changes));
    return time > end - ROUNDING;
}
function isState({ kind, labels }) {
    return kind === 'string' && labels.length <= MOST_STATES && labels.every(({ length }) => length <= LONGEST_STATE);
}
function historyOf(run, key, { steps, values, labels }) {
    const times = [];
    const visits = [];
    for (let i = 0; i < values.length; i++) {
        if (i > 0 && values[i] === values[i - 1])
            continue;
        times.push((0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd)(run.times[steps[i]]));
        visits.push(values[i]);
    }
    const seconds = labels.map(() => 0);
    visits.forEach((visit, index) => (seconds[visit] += (times[index + 1] ?? run.end) - times[index]));
    return {
        key,
        names: labels,
        seconds: seconds.map(_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd),
        last: visits.at(-1) ?? 0,
        changes: visits
            .slice(0, MOST_CHANGES)
            .map((visit, index) => `${times[index]}:${visit}`)
            .join(' '),
        ...(times.length > MOST_CHANGES && { cutAt: times[MOST_CHANGES] }),
    };
}


/***/ }),

/***/ 888:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ tracesOf),
/* harmony export */   Pd: () => (/* binding */ toTick),
/* harmony export */   TJ: () => (/* binding */ alignLines),
/* harmony export */   Tp: () => (/* binding */ NO_LINE),
/* harmony export */   Wo: () => (/* binding */ untilEnd),
/* harmony export */   ZS: () => (/* binding */ thinLines),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var _metric_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8318);
/* harmony import */ var _metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3986);


const NO_LINE = { times: [], values: [] };
/** A log's clock is exact to a microsecond. */
const TICKS_PER_SECOND = 1e6;
/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
const MOST_TRACES = 12;
const TRACE_POINTS = 160;
function toTick(time) {
    return Math.round(time * TICKS_PER_SECOND) / TICKS_PER_SECOND;
}
/** A key from its first value to the end of the log. Text is given as the indexes of its labels. */
function lineOf(run, key) {
    const series = run.series.get(key);
    if (!series)
        return NO_LINE;
    const { steps, values } = withGaps(series);
    return untilEnd({ times: Float64Array.from(steps, (step) => run.times[step] ?? run.start), values }, run.end);
}
function lineOfEachFrame(run, key) {
    const series = run.series.get(key);
    if (!series)
        return NO_LINE;
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timelineOf */ .hf)(run, [series], false, series.steps[0]);
    return { times: timeline.times, values: (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .hold */ ._2)(withGaps(series), timeline) };
}
/** The line with its last value held until `end`. */
function untilEnd(line, end) {
    const last = line.times.length - 1;
    if (last < 0 || line.times[last] >= end)
        return line;
    return { times: [...Array.from(line.times), end], values: [...Array.from(line.values), line.values[last]] };
}
/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }) {
    return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}
/**
 * The times at which some line changes or ends; with `keepsRepeats`, those of every sample. A line is NaN before its
 * first time and after its last.
 */
function alignLines(lines, keepsRepeats = false) {
    const times = [];
    const columns = lines.map(() => []);
    const taken = lines.map(() => 0);
    const ends = lines.map((line) => toTick(line.times[line.times.length - 1] ?? -Infinity));
    const end = Math.max(...ends);
    // One step past its last sample, a line that ends early begins a gap.
    const nextTimeOf = ({ times: own }, index) => {
        if (own.length === 0 || taken[index] > own.length)
            return Infinity;
        return toTick(own[taken[index]] ?? ends[index] + 1 / TICKS_PER_SECOND);
    };
    const row = lines.map(() => NaN);
    for (;;) {
        const next = lines.map(nextTimeOf);
        const time = Math.min(...next);
        if (!(time <= end))
            return { times, columns, isThinned: false };
        let isNews = keepsRepeats || ends.includes(time);
        lines.forEach(({ values }, index) => {
            if (next[index] !== time)
                return;
            const value = values[taken[index]++] ?? NaN;
            isNews ||= !Object.is(value, row[index]);
            row[index] = value;
        });
        if (!isNews)
            continue;
        times.push(time);
        row.forEach((value, index) => columns[index].push(value));
    }
}
/**
 * At most about `points` of the times, besides those around the `moments`. Both ends stay, and each line's extremes in
 * each slice of the run, and enough that no line crosses a gap. All lines keep the same times, so equal ones stay equal.
 */
function thinLines(lines, points, moments = []) {
    const { times, columns } = lines;
    if (times.length <= points)
        return lines;
    const around = moments.flatMap((moment) => indexesAround(times, moment));
    // A slice gives up to two points for each line, and more at gaps; lines that agree give the same ones.
    let extremes;
    let count;
    let slices = points / 2;
    do {
        extremes = endsAndExtremes(columns, Math.max(1, Math.floor(slices) - 1));
        count = withGapEdges(columns, extremes).length;
        slices *= Math.min(0.9, points / count);
    } while (count > points && slices >= 1);
    const indexes = withGapEdges(columns, [...extremes, ...around]);
    return {
        times: indexes.map((index) => times[index]),
        columns: columns.map((values) => valuesAt(values, indexes)),
        isThinned: true,
    };
}
/** A time that was kept for another line may lie between two gaps of this one, which then are drawn as one. */
function valuesAt(values, indexes) {
    return indexes.map((from, position) => values.slice(from + 1, indexes[position + 1]).some(isGap) ? NaN : values[from]);
}
function isGap(value) {
    return !Number.isFinite(value);
}
function indexesAround(times, moment) {
    const at = times.findLastIndex((time) => time <= toTick(moment));
    const [first, last] = [Math.max(0, at - AROUND_A_MOMENT), Math.min(times.length - 1, at + AROUND_A_MOMENT)];
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
function endsAndExtremes(columns, slices) {
    const length = columns[0].length;
    const kept = [0, length - 1];
    for (const values of columns) {
        for (let slice = 0; slice < slices; slice++) {
            const [from, to] = [Math.floor((slice * length) / slices), Math.floor(((slice + 1) * length) / slices)];
            kept.push(...extremesOf(values, from, to));
        }
    }
    return kept;
}
/** Where the first lowest and highest finite values are; nowhere, if the slice is all gap. */
function extremesOf(values, from, to) {
    let [low, high] = [-1, -1];
    for (let i = from; i < to; i++) {
        const value = values[i];
        if (isGap(value))
            continue;
        if (low < 0 || value < values[low])
            low = i;
        if (high < 0 || value > values[high])
            high = i;
    }
    return low < 0 ? [] : [low, high];
}
/** The indexes in order and, between each two, where a line's first gap begins and where its last one has ended. */
function withGapEdges(columns, indexes) {
    const inOrder = (all) => [...new Set(all)].sort((a, b) => a - b);
    const sorted = inOrder(indexes);
    const edges = columns
        .filter((values) => values.some(isGap))
        .flatMap((values) => sorted.flatMap((from, position) => {
        const span = values.slice(from, (sorted[position + 1] ?? from) + 1);
        const offsets = [span.findIndex(isGap), span.findLastIndex(isGap) + 1];
        return offsets.filter((offset) => offset > 0 && offset < span.length).map((offset) => from + offset);
    }));
    return inOrder([...sorted, ...edges]);
}
/** The first few signals that are numbers, for each of the runs, which must have been read with the signals' keys. */
function tracesOf(runs, { signals }) {
    const traces = runs.map(() => []);
    // The trace of a short run has a point for each frame, and that of a long one only the changes.
    const isShort = runs.every((run) => (run?.frames ?? 0) <= TRACE_POINTS && run?.frames !== null);
    const lineIn = isShort ? lineOfEachFrame : lineOf;
    for (const [key, name] of [...numberSignals(runs, signals)].slice(0, MOST_TRACES)) {
        const lines = runs.map((run) => (run?.series.get(key)?.kind === 'number' ? lineIn(run, key) : NO_LINE));
        const { times, columns, isThinned } = thinLines(alignLines(lines, isShort), TRACE_POINTS);
        lines.forEach((line, index) => {
            const [start, end] = [toTick(line.times[0] ?? NaN), toTick(line.times[line.times.length - 1] ?? NaN)];
            const isOwn = (_, position) => times[position] >= start && times[position] <= end;
            const values = columns[index].filter(isOwn);
            if (!values.some(Number.isFinite))
                return;
            traces[index].push({ name, key, times: times.filter(isOwn), values, ...(isThinned && { thinned: true }) });
        });
    }
    return traces;
}
/** By its key, the name of each signal, or member of a family, that is a number in some run. */
function numberSignals(runs, signals) {
    const names = new Map();
    for (const signal of signals) {
        for (const run of runs.filter((it) => it !== null)) {
            for (const [match, key] of (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(signal.key, run) ?? [['', signal.key]]) {
                if (run.series.get(key)?.kind !== 'number' || names.has(key))
                    continue;
                names.set(key, `${signal.name} ${match}`.trim());
            }
        }
    }
    return names;
}


/***/ })

};
