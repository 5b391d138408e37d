/** A command that failed or timed out. */
export interface Failure {
    kind: 'failed';
    step: 'setup' | 'run';
    command: string;
    /** Such as "exited with code 1" or "timed out after 10m". */
    ending: string;
    timedOut?: boolean;
    /** The end of its output. */
    output: string;
    compileError?: CompileError;
}
/** The first error of javac or kotlinc. */
export interface CompileError {
    /** From the config's folder, with forward slashes. */
    file: string;
    line: number;
    message: string;
}
