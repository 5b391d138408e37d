import { loadStringWidth } from '../report/text-table.js';
import { Interrupted, interruptSignal } from '../shared/interrupt.js';
import { runStep } from './step.js';

const stop = new AbortController();
interruptSignal().addEventListener('abort', () => stop.abort(new Interrupted()));
// A crash outside the work's own promises must conclude the check too.
process.on('uncaughtException', (error) => stop.abort(error));

// Should the process end in any other way, the step must not pass.
process.exitCode = 1;
void loadStringWidth()
  .then(() => runStep(stop.signal))
  .then((passes) => {
    // The toolkit's clients can leave sockets open, which would keep the step alive for minutes.
    process.stdout.write('', () => process.exit(passes ? 0 : 1));
  });
