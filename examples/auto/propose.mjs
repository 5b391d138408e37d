// A stand-in for a coding agent, for `simgate loop run --propose "node propose.mjs"`: it scales one number at random.
// It knows nothing of dropped pieces, so it is the gate that must keep the auto safe.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';

const SEED = process.argv[2] ?? '1';
const FACTORS = [0.7, 0.85, 1.15, 1.4];
const FILE = 'robot/tuning.json';

const [first, second] = createHash('sha256').update(`${SEED} ${process.env.SIMGATE_ITERATION}`).digest();
const tuning = JSON.parse(readFileSync(FILE, 'utf8'));
const names = Object.keys(tuning);
const name = names[first % names.length];
const next = Number((tuning[name] * FACTORS[second % FACTORS.length]).toPrecision(3));

writeFileSync(FILE, `${JSON.stringify({ ...tuning, [name]: next }, null, 2)}\n`);
console.log(`${next > tuning[name] ? 'Raise' : 'Lower'} ${name} from ${tuning[name]} to ${next}`);
