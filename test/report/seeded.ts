// A slide with two alliances and seeds, for the reports on cases.
import { SLIDE, config } from '../support/robot.js';

export const seeded = (scenario = {}) =>
  config({
    run: 'sim {case}',
    log: 'out/{case}.csv',
    cases: { alliance: ['red', 'blue'] },
    seeds: 30,
    objective: { ...SLIDE.objective, tolerance: 0.05 },
    ...scenario,
  });

export const withShare = (share: string) => seeded({ guardrails: { travel: { bound: 'height', max: 30, share } } });

export const usual = ({ seed, alliance }: any) => ({ seconds: (10 + (seed % 3) + Number(alliance === 'red')) / 10 });
export const faster = ({ seed }: any) => ({ seconds: (7 + (seed % 4)) / 10 });
/** Goes too high on the red side, on every so many seeds. */
export const overshooting = (every: number) => (values: any) => ({
  ...usual(values),
  peak: values.alliance === 'red' && values.seed % every === 0 ? 30 + (1 + ((values.seed - 1) % 30)) / 10 : 24,
});
