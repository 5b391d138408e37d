export const id = 864;
export const ids = [864];
export const modules = {

/***/ 57432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(57096);
// EXTERNAL MODULE: ./build/log/summary.js
var log_summary = __webpack_require__(94177);
// EXTERNAL MODULE: ./build/score/measure.js
var measure = __webpack_require__(51941);
// EXTERNAL MODULE: ./build/score/scorer.js + 2 modules
var scorer = __webpack_require__(62739);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/json.js
var json = __webpack_require__(98444);
// EXTERNAL MODULE: ./build/shared/numbers.js
var shared_numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/shared/package-root.js
var package_root = __webpack_require__(40421);
// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(60352);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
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

// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(85799);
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
    const gradle = {
        // Gradle runs on JDK 17 from version 7.3, and has --rerun from 7.6.
        jdk: Math.max(since(7, 3) ? 17 : 11, ...javaVersions(folder, scripts)),
        testTask: ftc ? ':TeamCode:testDebugUnitTest' : 'test',
        simulateTask: Number(/GradleRIO\W+version\W+(\d{4})/.exec(scripts)?.[1]) >= 2027 ? 'run' : 'simulateJava',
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
    const repository = await git_repository/* Repository */.LN.openIfAny(folder);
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
/** Tables that Gradle writes about itself, and files that are shipped to the robot. */
const NOT_LOGS = ['**/build/{reports,intermediates,tmp,resources}/**', '**/src/main/**'];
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
    const run = given === undefined ? guess.run : gradle ? withGradleFlags(given, gradle, writer) : given;
    const hasFixedName = isReplay || (writer && namesFile(writer, external_node_path_.basename(file)));
    return {
        run,
        setup: run !== null && /^(node|npm|npx)\b/.test(run) && hasNodePackages(folder) ? 'npm install --no-save' : null,
        log: hasFixedName ? literalPattern(log) : patternOfLogs(log),
        harness: writer ? harnessOf(writer, sources) : isReplay ? recordingInProject(folder, log) : [],
        fixedLength: isReplay || (project.kind === 'simloop' && (writer?.text.includes('ScenarioRunner') ?? false)),
        tests: testsOf(project, sources, tests),
        runsAllCases: gradle !== null || sources.some(({ text }) => text.includes('SIMGATE_CASES')),
        todo: given === undefined ? guess.todo : [],
    };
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
    const { gradle, kind } = project;
    if (writer && gradle)
        return { run: withGradleFlags(`./gradlew ${gradle.testTask}`, gradle, writer), todo: [] };
    if (writer)
        return { run: `${INTERPRETERS[external_node_path_.extname(writer.path)]} ${quoted(writer.path)}`, todo: [] };
    if (gradle && recording)
        return replayRun(gradle, recording);
    if (gradle && (kind === 'advantagekit' || kind === 'wpilib')) {
        const simulation = `./gradlew ${gradle.simulateTask}`;
        const todo = [
            `Make ${simulation} run a routine on a stepped clock, without the GUI, and then exit. As it comes, ` +
                'it waits for a person. The FRC recipes show how.',
        ];
        if (kind === 'advantagekit')
            todo.push('To gate by log replay instead, run simgate init on a _sim.wpilog file.');
        return { run: simulation, todo };
    }
    const example = gradle ? `, such as ./gradlew ${gradle.testTask} ${gradle.rerun} --tests AutoSimTest` : '';
    return { run: null, todo: [`Set "run" in simgate.yml to the command that writes the log${example}.`] };
}
function replayRun(gradle, recording) {
    if (gradle.scripts.includes('akit.log.path')) {
        return { run: `./gradlew ${gradle.simulateTask} ${quoted(`-Pakit.log.path=${recording}`)}`, todo: [] };
    }
    const todo = [
        'Make the robot select replay mode when AKIT_LOG_PATH is set, and run without the GUI. On Windows, a command ' +
            'cannot set a variable that way; the FRC replay recipe has the lines for build.gradle that work everywhere.',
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
const MAX_SOURCE_BYTES = 1_000_000;
const isSimulation = mentions('sim|simulation|simulator|scenario');
const isPlantName = mentions('plant|physics|sim|simulator|fake');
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
/** The name that Gradle's `--tests` takes. It needs no quotes, which differ between shells. */
function qualifiedName({ name, text }) {
    const [, inPackage] = /^\s*package\s+([\w.]+)/m.exec(text) ?? [];
    return inPackage ? `${inPackage}.${name}` : name;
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
function withoutComments(text) {
    return text.replace(/^\s*(\/\/|\/?\*|#).*/gm, '');
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./build/init/config-text.js


const SCHEMA_FILE = 'simgate.schema.json';
/** It fails in every shell, so a config that nobody has finished cannot pass. */
const NO_COMMAND = 'echo Set run in simgate.yml to the command that writes the log && exit 1';
const LONGEST_INLINE_LIST = 80;
function configText({ scenario, command, rules, fixedLength, carry, seeds }) {
    const document = new yaml_dist/* Document */.yo();
    const inline = (value, comment) => Object.assign(document.createNode(value, { flow: true }), comment && { comment: ` ${comment}` });
    const list = (items) => items.length === 0 ? null : items.join(', ').length > LONGEST_INLINE_LIST ? items : inline(items);
    const mapping = (entries) => {
        const map = new yaml_dist/* YAMLMap */.CA();
        for (const [key, value, comment] of entries.filter(([, value]) => value !== null)) {
            const keyNode = Object.assign(document.createNode(key), comment && { commentBefore: comment.replace(/^/gm, ' ') });
            map.add(new yaml_dist/* Pair */.Rm(keyNode, document.createNode(value)));
        }
        return map.items.length > 0 ? map : null;
    };
    const { objective, endConditions, within } = rules;
    const guardrails = [...rules.guardrails, ...(fixedLength ? [] : endConditions)];
    const settings = mapping([
        ['run', command.run ?? NO_COMMAND, command.run === null ? 'TO DO: the command that writes the log.' : undefined],
        ['log', command.log],
        ['seeds', seeds, 'Both sides run every seed. `simgate calibrate` says how many are needed, and which tolerance.'],
        [
            'frames',
            fixedLength ? rules.frames : null,
            'Every run has this length. If a run stops when it is done, bound time_when(done) instead.',
        ],
        [
            'harness',
            list(command.harness),
            'The test and its physics. A change that edits one of these files needs a rebaseline.',
        ],
        [
            'signals',
            mapping(rules.signals.map(({ name, key }) => [name, key])),
            '`simgate inspect LOG` lists the other keys.',
        ],
        [
            'objective',
            objective && { minimize: objective.expression, unit: 's', ...(seeds !== null && { tolerance: '2%' }) },
            `${(0,shared_numbers/* formatNumber */.ZV)(objective?.seconds ?? 0)} s in the log. A change that takes longer is reverted.`,
        ],
        [
            'guardrails',
            mapping(guardrails.map(({ name, rule, why }) => [name, inline(rule, why)])),
            "These limits only leave a margin around one log. Replace them with the robot's real ones.",
        ],
        [
            'reproduce',
            within === null ? null : seeds !== null ? 'sampled' : inline({ runs: 3, within }),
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
        ['version', 1, 'Proposed by `simgate init`. Once this file is merged, loosening a rule needs a rebaseline.'],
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
var read = __webpack_require__(45606);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/metric/parse.js
var parse = __webpack_require__(98774);
;// CONCATENATED MODULE: ./build/init/signals.js


const MOST_SIGNALS = 6;
const MOST_OF_ONE_MECHANISM = 3;
/** What the loggers and the driver station record about themselves. */
const NOT_THE_ROBOT = /(^|[/:])(\.\w+|\w*Metadata|DriverStation|FMSInfo|LiveWindow|PowerDistribution|SystemStats|Faults|Logger|DogLog)(\/|$)|^(DS|NTConnection):/;
const readsWallClock = mentions('(loop|cycle|wall|system|real|cpu|compute|solve|exec) ?(time|times|clock|ms|millis|hz|rate|period)|epoch|nanos?|fps|' +
    'heap|memory|date|uuid|hostname');
const isBookkeeping = mentions('time|times|timer|timestamps?|elapsed|latency|ms|millis|dt|hz|period|tick|frame|loops?|id|ids|index|length|' +
    'gamepad|joysticks?|buttons|temp|temperature|battery|hub|led|color|layout');
const isAsked = mentions('target|setpoints?|goal|desired|reference|commanded|trajectory|path');
const isRate = mentions('velocity|vel|speeds?|accel|acceleration|current|currents|amps|rpm|per|omega|vx|vy');
const isEffort = mentions('power|duty|percent|throttle|volts|voltage|output');
const isPlace = mentions('position|pos|height|angle|extension|error|pose|x|y|heading|inches|meters|degrees|radians');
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
    return isPlace(name) || /pose/i.test(key) ? (isRate(key) ? 'rate' : 'place') : 'other';
}
/** A few numbers that move, the most telling first. */
function pickNumbers(keys) {
    const picked = [];
    const moving = keys.filter((each) => each.kind === 'number' && moves(each));
    for (const each of moving.filter(({ key }) => !isBookkeeping(key)).sort((a, b) => interest(b) - interest(a))) {
        const repeats = picked.some(({ min, max, mean }) => min === each.min && max === each.max && mean === each.mean);
        const siblings = picked.filter(({ key }) => mechanismOf(key) === mechanismOf(each.key));
        const crowded = siblings.length >= MOST_OF_ONE_MECHANISM && mechanismOf(each.key) !== '';
        if (!repeats && !crowded && picked.length < MOST_SIGNALS)
            picked.push(each);
    }
    return picked;
}
/** The shortest ending of the key that makes a good name and is not taken. */
function signalName(key, taken) {
    const parts = key
        .split('/')
        .filter((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|translation|value)$/.test(part));
    const names = parts.map((_, index) => camelCase(parts.slice(-1 - index).join(' ')));
    const isFree = (name) => (0,parse/* isSignalName */.so)(name) && !parse/* FUNCTION_NAMES */.ax.includes(name) && !taken.has(name);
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
    return folders.find((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|Robot|)$/.test(part)) ?? '';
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
        return isEnd(name) ? 4 : isArrival(name) ? 2 : 0;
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

;// CONCATENATED MODULE: ./build/init/rules.js






const OP_MODE_START = 'OPMODE_PRE_START';
const CRASH = 'a robot that crashes can still exit 0';
function proposeRules(file, summary) {
    const keys = robotKeys(summary);
    // A replay is open loop: when the robot got somewhere is set by the recording, not by the code.
    const goal = summary.isReplay ? null : findGoal(keys);
    const signals = [];
    const named = (item) => {
        const name = signalName(item.key, new Set(signals.map((signal) => signal.name)));
        signals.push({ name, key: item.key });
        return { ...item, name };
    };
    const namedGoal = goal && named(goal);
    const candidates = pickNumbers(keys).map(named);
    // Road Runner's clock starts when the op mode is chosen, and its init lasts as long as the drivers like.
    const start = summary.keys.find(({ key }) => summary.format === 'roadrunner' && key === OP_MODE_START);
    if (start)
        signals.push({ name: 'started', key: OP_MODE_START });
    const run = (0,read/* readRun */.cI)(file, { keys: signals.map(({ key }) => key), scanFinite: true });
    // An element of an array that shrinks has no range that holds throughout.
    const isLasting = ({ key }) => run.series.get(key)?.absent === undefined;
    const numbers = candidates.filter(isLasting);
    const zero = start
        ? { expression: 'time_when(started != 0)', seconds: run.times[run.series.get(OP_MODE_START)?.steps[0] ?? 0] ?? 0 }
        : { expression: 'first(t)', seconds: run.start };
    const step = clockStep(run);
    const repeatable = step !== null || summary.isReplay;
    const reached = namedGoal && goalTime(namedGoal, run);
    // A clock that does not start at 0 may start elsewhere in the next run.
    const fromStart = !start && repeatable && Math.abs(run.start) <= 1;
    const timed = reached &&
        (fromStart
            ? reached
            : { expression: `${reached.expression} - ${zero.expression}`, seconds: reached.seconds - zero.seconds });
    const objective = timed && timed.seconds > 0 ? timed : null;
    const fixed = looksFixedLength(run, step, reached?.seconds ?? null);
    const ranges = numbers.flatMap((each) => rangeBound(each, fixed && !comesToRest(each, run)));
    const resting = repeatable ? numbers.flatMap((each) => restingBound(each, run)) : [];
    return {
        signals: signals.filter((each) => each.key === goal?.key || isLasting(each)),
        objective,
        guardrails: [...ranges, ...numbers.slice(0, 1).map(mustMove), ...resting.slice(0, 1)],
        frames: run.frames,
        looksFixedLength: fixed,
        endConditions: objective && reached ? goalConditions(objective, reached, run) : lengthCondition(zero, run),
        within: repeatable ? null : Number((0,shared_numbers/* formatNumber */.ZV)((objective?.seconds ?? 0) / 10, 1)),
        volatile: repeatable ? wallClockKeys(summary) : [],
        nonFinite: run.nonFinite.map(({ key }) => key),
    };
}
function goalTime({ name, key, state, canBeLeft }, run) {
    const expression = `${canBeLeft ? 'settle_time' : 'time_when'}(${name}${state === null ? '' : ` == "${state}"`})`;
    const reading = (0,evaluate/* evaluate */._3)((0,parse/* parseExpression */.YK)(expression, [{ name, key }]), run);
    return reading.kind === 'number' ? { expression, seconds: reading.value } : null;
}
function rangeBound(seen, isUnderWay) {
    const { name } = seen;
    const range = rangeOf(seen, isUnderWay);
    const why = `the log has ${(0,shared_numbers/* formatPair */.kI)(seen.min, seen.max).join(' to ')}`;
    return range ? [{ name: `${name}-range`, rule: { bound: name, ...range }, why }] : [];
}
/** Ranges alone would pass a robot that stands still. */
function mustMove({ name }) {
    return { name: `${name}-moves`, rule: { updated: name }, why: 'it must not stand still' };
}
/** Without it, the quickest way to the goal would be to aim lower. */
function restingBound(seen, run) {
    const { name } = seen;
    const range = restingRange(seen, run);
    const why = `it comes to rest at ${(0,shared_numbers/* formatNumber */.ZV)(seen.final)}`;
    return range ? [{ name: `${name}-rests`, rule: { bound: `final(${name})`, ...range }, why }] : [];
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
function rangeOf({ key, min, max, final }, isUnderWay) {
    const quantity = quantityOf(key);
    const peak = Math.max(-min, max);
    if (quantity === 'rate' || quantity === 'effort') {
        const limit = widened({ min: -peak, max: peak }, (HEADROOM - 1) * peak);
        const saturation = isVolts(key) ? 12 : peak <= 1 ? 1 : Infinity;
        return quantity === 'effort' && limit.max >= saturation ? null : limit;
    }
    const further = isUnderWay ? FURTHER * (max - min) : 0;
    const reach = { min: final === min ? min - further : min, max: final === max ? max + further : max };
    const range = widened(reach, Math.max(MARGIN * (max - min), LEAST_MARGIN * peak));
    // An angle that wraps round stays within one turn, whatever the robot does.
    const turn = peak <= 2 * Math.PI ? 2 * Math.PI : 360;
    return isAngle(key) && peak <= turn && range.max - range.min >= turn ? null : range;
}
/** Whether it stands still in the last tenth of the run. */
function comesToRest({ key, min, max, final }, run) {
    const series = run.series.get(key);
    if (!series)
        return false;
    const lastTenth = run.end - (run.end - run.start) / 10;
    const held = series.steps.findLastIndex((step) => run.times[step] <= lastTenth);
    return series.values.subarray(Math.max(0, held)).every((value) => Math.abs(value - final) <= 0.01 * (max - min));
}
/** Limits around the place where a mechanism comes to rest, if it does. */
function restingRange(seen, run) {
    const { key, min, max, final } = seen;
    if (quantityOf(key) !== 'place' || !comesToRest(seen, run))
        return null;
    return widened({ min: final, max: final }, Math.max((MARGIN / 2) * (max - min), LEAST_MARGIN * Math.abs(final)));
}
/** Wider by at least `margin` on each side, and rounded outwards to numbers that a person would write. */
function widened({ min, max }, margin) {
    const unit = 10 ** Math.floor(Math.log10(margin / 2));
    const tidy = (units) => Number((units * unit).toPrecision(12)) + 0;
    return { min: tidy(Math.floor((min - margin) / unit + 1e-9)), max: tidy(Math.ceil((max + margin) / unit - 1e-9)) };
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
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate:rebaseline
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
async function detect(cwd, named) {
    const checkout = await gitInfoAt(cwd);
    const here = findProject(cwd, checkout.root, cwd);
    const found = named === undefined ? newestLog(here.folder) : external_node_path_.resolve(cwd, named);
    if (found === null) {
        throw new errors/* UserError */.yo(`Found no .rlog, .wpilog, Road Runner .log or .csv log under ${here.folder}. ${HOW_TO_GET_A_LOG[here.kind]}, then run ` +
            'simgate init again; or name a log: simgate init LOG');
    }
    const summary = (0,log_summary/* summarizeLog */.o)(found);
    if (summary.truncated) {
        throw new errors/* UserError */.yo(`${found} is cut off, so it does not show a whole run. Close the log before the program exits, or name another.`);
    }
    const file = external_node_path_.join(external_node_fs_.realpathSync.native(external_node_path_.dirname(found)), external_node_path_.basename(found));
    const project = here.gradle ? here : findProject(external_node_path_.dirname(file), cwd, cwd);
    return { checkout, project, log: { file, isReplay: summary.isReplay }, rules: proposeRules(file, summary) };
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
/** The config comes first. */
function plannedFiles({ checkout, project, log }, proposal, choices) {
    const config = configText(proposal);
    requirePassing(config, log.file);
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
        const score = (0,scorer/* scoreRun */.I6)(scenario, (0,measure/* measureLog */.f8)(log, [scenario]).measurement);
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
        ...(nonFinite.length === 0
            ? []
            : [`The log holds NaN or infinity in ${(0,words/* listed */.KE)(nonFinite)}: listed under allow-non-finite. Is that a bug?`]),
    ];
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
    if (!checkout.isRepository)
        todo.push('Make this folder a git repository (git init), and commit your code.');
    if (choices.workflow && choices.action === undefined) {
        todo.push(`In the workflow, replace ${PLACEHOLDER_ACTION} with the repository and tag that you got simgate from.`);
    }
    return todo;
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/commands/init.js














const EXAMPLES = `
Examples:
  simgate init                                    start from the newest log in this project
  simgate init TeamCode/build/sim/auto.rlog
  simgate init out/arm.csv --run "python arm.py" --tests "python -m unittest" --yes
  simgate init --dry-run                          show what it would write

It overwrites nothing and runs nothing. It asks questions only in a terminal.`;
function register(program) {
    program
        .command('init')
        .description('write a simgate.yml and a workflow, from one log of a good run')
        .argument('[log]', 'an RLOG, WPILOG, Road Runner or CSV file; by default the newest')
        .option('--run <command>', 'the command that writes the log', someText)
        .option('--setup <command>', 'a command to run once in each checkout', someText)
        .option('--log <pattern>', 'where the command writes its log, if not where this one is', someText)
        .option('--scenario <name>', "the scenario's name; by default the log's", someText)
        .option('--fixed-length', 'every run has as many frames as this log')
        .option('--no-fixed-length', 'a run stops when the robot is done')
        .option('--tests <command>', 'the command that runs the unit tests', someText)
        .option('--seeds <count>', 'run a simulation with noise on this many seeds', seedCount)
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
    const shown = (file) => external_node_path_.relative(cwd, file) || '.';
    const requireNoConfig = (folder) => {
        const config = external_node_path_.join(folder, load/* DEFAULT_CONFIG */.PV);
        if (flags.dryRun || !external_node_fs_.existsSync(config))
            return;
        throw new errors/* UserError */.yo(`${shown(config)} is already there, and init overwrites nothing. --dry-run shows its proposal.`);
    };
    requireNoConfig(cwd);
    const found = await detect(cwd, log);
    const { project, checkout } = found;
    requireNoConfig(project.folder);
    (0,output/* progress */.qB)(`This is ${PROJECT_NAMES[project.kind]}. Starting from ${log ?? `its newest log, ${shown(found.log.file)}`}`);
    const asks = process.stdin.isTTY && process.stderr.isTTY && !flags.yes && !flags.json;
    const choices = asks ? await askChoices(found, flags) : flags;
    const proposal = propose(found, choices);
    const keepsWorkflow = !flags.dryRun && external_node_fs_.existsSync(external_node_path_.join(checkout.root, WORKFLOW_FILE));
    const todo = await todoList(found, proposal, { ...choices, workflow: choices.workflow && !keepsWorkflow });
    const files = plannedFiles(found, proposal, choices).map((planned) => ({
        path: shown(planned.file),
        status: flags.dryRun ? 'proposed' : create(planned),
        text: planned.text,
    }));
    const notes = describe(proposal, found.log.isReplay);
    if (flags.json)
        return (0,output/* printJson */.Q2)({ project: project.kind, log: shown(found.log.file), files, notes, todo });
    const where = project.folder === cwd ? '' : ` in the folder ${shown(project.folder)}`;
    const steps = [
        ...todo,
        "Read simgate.yml, and put the robot's real limits in it.",
        `Try it${where}: simgate check`,
        `Commit, open a pull request, and make the job "${JOB}" required: ${(0,package_root/* packageFile */.n)('docs', 'getting-started.md')}`,
    ];
    const lines = flags.dryRun
        ? files.filter((file) => file.path.endsWith('.yml')).map((file) => `--- ${file.path}\n${file.text}`)
        : files.map((file) => file.status === 'kept' ? `Kept ${file.path}, which was already there` : `Wrote ${file.path}`);
    const next = flags.dryRun ? ['Nothing was written.'] : ['Next:', ...steps.map((step, i) => `  ${i + 1}. ${step}`)];
    (0,output/* print */.yy)((0,words/* printable */.g$)(['', ...lines, '', ...notes, '', ...next].join('\n')));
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
/** Asks for what no flag has settled and one log cannot prove. An empty answer leaves it to init. */
async function askChoices(detected, given) {
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    // Ctrl-C and Ctrl-D both close it.
    const closed = new AbortController();
    terminal.on('close', () => closed.abort());
    const ask = async (question, isValid) => {
        const answer = (await terminal.question(`${(0,words/* printable */.g$)(question)} `, { signal: closed.signal })).trim();
        return answer === '' ? undefined : isValid(answer) ? answer : ask(question, isValid);
    };
    const choices = { ...given };
    try {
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
        if (choices.workflow) {
            choices.action ??= await ask(`Where is simgate on GitHub, as ${PLACEHOLDER_ACTION}? [fill in later]`, isActionName);
        }
        return choices;
    }
    catch (error) {
        throw closed.signal.aborted ? new errors/* Interrupted */.j$() : error;
    }
    finally {
        terminal.close();
    }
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

/***/ 94177:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ summarizeLog)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96453);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98280);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45606);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97179);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12543);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86121);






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
        reader.onFinish = (entry, time) => {
            for (const ofKey of partsBy.get(entry) ?? [])
                ofKey.setLost(true, reader.framed ? reader.frames : time);
        };
        while (next())
            ;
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
