// Why two runs of one case may differ, as far as the robot's code shows.
import type { FrcRobot } from './harness.js';

const CTRE = /\bgetSim(State|Collection)\s*\(|\bupdateSimState\s*\(/;

/** The likeliest first. */
const CAUSES: [RegExp, string][] = [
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

export function followsWallClock({ sources }: FrcRobot): boolean {
  return sources.some(({ text }) => CTRE.test(text));
}

/** With the file and line that suggest it. */
export function likelyCause({ sources }: FrcRobot): string {
  for (const [pattern, cause] of CAUSES) {
    const source = sources.find(({ text }) => pattern.test(text));
    if (!source) continue;
    const line = source.text.slice(0, source.text.search(pattern)).split('\n').length;
    return `The likely cause is at ${source.path}:${line}: ${cause}.`;
  }
  return 'The likely cause is a thread, the wall clock or a random generator without a seed, perhaps in a library.';
}
