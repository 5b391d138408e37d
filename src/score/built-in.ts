import type { Scenario } from '../config/types.js';
import { keyMatcher } from '../log/keys.js';
import { counted, listed } from '../shared/words.js';
import { atTime, outcome, unknown } from '../guardrails/kind.js';
import type { GuardrailOutcome, Measurement } from './types.js';

/** The log is not cut off, and has the frames that the scenario expects. */
export function checkComplete(scenario: Scenario, { frames, truncated }: Measurement): GuardrailOutcome {
  const expected = scenario.frames;
  const length = frames === null ? '' : ` after ${counted(frames, 'frame')}`;
  if (truncated && !scenario.allowTruncated) {
    const reason = `found the log cut off${length}; close the log before the program exits, or set allow-truncated`;
    return outcome('violated', reason, { brief: 'found the log cut off' });
  }
  const cut = truncated ? '; it is cut off, which allow-truncated permits' : '';
  if (frames === null) {
    if (expected === null) return outcome('holds', `read the log to its end${cut}`);
    return unknown('this log has no frames to count; replace frames by an end condition, a bound on time_when(done)');
  }
  const counts = `has ${counted(frames, 'frame')}`;
  if (expected === null && frames === 0)
    return unknown('the log holds no value; the program may have crashed at its start');
  if (expected === null) return outcome('holds', counts + cut);
  const details = { worst: frames, limit: expected };
  if (frames !== expected) return outcome('violated', `${counts}, expected ${expected}`, details);
  return outcome('holds', `${counts}, as expected${cut}`, details);
}

/** No key outside `allow-non-finite` is ever NaN or infinite. */
export function checkFinite({ allowNonFinite }: Scenario, { nonFinite, undecoded }: Measurement): GuardrailOutcome {
  const isAllowed = keyMatcher(allowNonFinite);
  const unscanned = undecoded.filter(({ key }) => !isAllowed(key)).map(({ key }) => key);
  const gap = unscanned.length > 0 ? `; could not decode ${listed(unscanned, 10)}` : '';
  const [first, ...others] = nonFinite.filter(({ key }) => !isAllowed(key)).sort((a, b) => a.time - b.time);
  if (!first) {
    const brief = 'found no NaN or infinity';
    const allowed = nonFinite.length > 0 ? ` outside ${counted(nonFinite.length, 'allowed key')}` : '';
    return outcome('holds', brief + allowed + gap, { brief });
  }
  const brief = `found ${first.value} in ${first.key}`;
  const more = others.length > 0 ? `, and more in ${listed(others.map(({ key }) => key))}` : '';
  return outcome('violated', brief + atTime(first.time) + more + gap, { brief, worst: first.value, time: first.time });
}
