// How many further seeds the scenarios of one command have time for. It is told the time, and reads no clock.

export class Budget {
  private deadline: number | null = null;
  private largestStart = { runs: 0, seconds: 0 };
  private shortestStart = Infinity;

  constructor(private readonly seconds: number) {}

  /** Only the change's starts are timed, since the base's runs may come from the cache. */
  noteStart(runs: number, seconds: number): void {
    if (runs >= this.largestStart.runs) this.largestStart = { runs, seconds };
    this.shortestStart = Math.min(this.shortestStart, seconds);
  }

  /** For one seed at so many grid points, on both sides. The largest start says most, since start-up weighs least in it. */
  secondsPerSeed(points: number): number | null {
    const { runs, seconds } = this.largestStart;
    return runs === 0 ? null : (2 * points * seconds) / runs;
  }

  /** The budget begins once the first seeds are done. Seeds without which there is no verdict are not charged to it. */
  begin(now: number, freeSeconds: number): void {
    if (this.largestStart.runs > 0) this.deadline = (this.deadline ?? now + this.seconds) + freeSeconds;
  }

  /** 0 if not even the shortest start on each side would fit. */
  secondsLeft(now: number): number {
    if (this.deadline === null) return this.seconds;
    const left = this.deadline - now;
    return left < 2 * this.shortestStart ? 0 : left;
  }
}
