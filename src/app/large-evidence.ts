// Evidence at the limit takes most of a gigabyte to judge. The App works on several commits at once, but on only one
// whose evidence is large.
import PQueue from 'p-queue';

const LARGE_BYTES = 4 * 2 ** 20;

const turns = new PQueue({ concurrency: 1 });

/** Told how many bytes of evidence are about to be parsed, and resolves when there is room for them. */
export type WaitForRoom = (bytes: number) => Promise<void>;

/** Once `work` has had to wait for room, it keeps that room until it ends. */
export async function withRoomForEvidence<T>(work: (waitForRoom: WaitForRoom) => Promise<T>): Promise<T> {
  let endTurn = (): void => undefined;
  const turnEnded = new Promise<void>((resolve) => (endTurn = resolve));
  const takeTurn = (begin: () => void): void =>
    void turns.add(() => {
      begin();
      return turnEnded;
    });

  let turn: Promise<void> | undefined;
  let total = 0;
  try {
    return await work(async (bytes) => {
      total += bytes;
      if (total > LARGE_BYTES) await (turn ??= new Promise(takeTurn));
    });
  } finally {
    endTurn();
  }
}
