import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { evaluate } from '../../src/metric/evaluate.js';
import {
  FUNCTION_NAMES,
  MAX_EXPRESSION_DEPTH,
  MAX_EXPRESSION_LENGTH,
  parseExpression,
} from '../../src/metric/parse.js';
import { PRECEDENCE } from '../../src/metric/tree.js';
import { UserError } from '../../src/shared/errors.js';
import { runOf } from './runs.js';

const SIGNALS = [
  { name: 'height', key: 'Slide/height' },
  { name: 'state', key: 'Slide/state' },
  { name: 'on', key: 'on' },
];
const parse = (source: string) => parseExpression(source, SIGNALS);

test('an expression knows its shape, keys and strings', () => {
  expect(parse('max(height, "UP" == state || final(state) != "") + max(key("/on"))')).toMatchObject({
    shape: 'number',
    type: 'number',
    keys: ['Slide/height', 'Slide/state', 'on'],
    comparedStrings: [
      { key: 'Slide/state', text: 'UP' },
      { key: 'Slide/state', text: '' },
    ],
  });
  expect(parse('height > mean(height)')).toMatchObject({ shape: 'frames', type: 'boolean' });
});

// Stored measurements and histories hold these spellings.
test.each([
  [" max( (height) ,state=='UP' )", 'max(key("Slide/height"), key("Slide/state") == "UP")'],
  ['percentile(key("/Slide/height"),95.0,on)', 'percentile(key("Slide/height"), 95, key("on"))'],
  ['(1 - 2) - (3 - +4) * -(t)', '1 - 2 - (3 - 4) * -t'],
  ['1 - (2 - 3)', '1 - (2 - 3)'],
  ['!(t > 1 && true)', '!(t > 1 && true)'],
])('%s is spelled one way', (source, canonical) => expect(parse(source).canonical).toBe(canonical));

test('a signal may have the name of a function, or of something that objects inherit', () => {
  for (const name of ['max', 'pi', '__proto__', 'constructor', 'höhe']) {
    expect(parseExpression(`max(${name})`, [{ name, key: 'k' }]).keys).toEqual(['k']);
  }
});

test.each([
  [' ', 'it is empty'],
  ['max(hieght)', 'there is no signal hieght; did you mean height?'],
  ['max(time)', 'did you mean t?'],
  ['max(RealOutputs/Slide/x)', 'key("RealOutputs/Slide/x")'],
  ['state == HOLDING', 'text goes in quotes'],
  ['constructor', 'there is no signal constructor'],
  ['toString(1)', 'there is no function toString'],
  ['timewhen(on)', 'did you mean time_when?'],
  ['MAX(height)', 'did you mean max?'],
  ['last(height)', 'did you mean final?'],
  ['max(height', 'expected ) at character 11'],
  ['height >', 'expected expression after >'],
  ['height 2', 'is an operator missing?'],
  ['state = "A"', 'write =='],
  ['state === "A"', 'two characters'],
  ['height => 2', 'with the = last'],
  ['on and height > 2', 'write &&'],
  ['count(not on)', '! for "not"'],
  ['not(on)', '! for "not"'],
  ['on & on', 'write &&'],
  ['height ^ 2', 'no power operator'],
  ['height % 2', 'there is no % operator'],
  ['~height', 'there is no ~ operator'],
  ['on ? 1 : 2', 'no ?: operator'],
  ['state == “A”', 'curly quotes'],
  ['height ≤ 2', 'typeset sign'],
  ['height\u00a0> 2', 'invisible character'],
  ['pose.x', 'key("Drive/pose/x")'],
  ['Math.abs(height)', 'only a function can be called'],
  ['0 < height < 30', 'do not chain'],
  ['max(height, 0)', 'must be a condition or a boolean key, but 0 is a number'],
  ['max(height, height + 1)', 'must be a condition'],
  ['max()', 'has 0 arguments'],
  ['abs(1, 2)', 'abs is written abs(x)'],
  ['hypot(1)', 'hypot(x, y)'],
  ['duration(on, on)', 'duration(condition)'],
  ['percentile(height)', 'percentile(x, 95)'],
  ['percentile(height, 101)', 'from 0 to 100'],
  ['percentile(height, -1)', 'from 0 to 100'],
  ['key(height)', 'one log key in quotes'],
  ['key("a", "b")', 'one log key in quotes'],
  ['time_when(height + 1)', 'where a condition is needed'],
  ['state == "A" || "B"', '"B" is text, where a condition is needed'],
  ['state < "A"', 'text only compares'],
  ['t == "A"', 'cannot be compared'],
  ['height == null', 'null is not a value'],
  ['1e999', 'not a finite number'],
])('%j is refused', (source, message) => {
  expect(() => parse(source)).toThrow(UserError);
  expect(() => parse(source)).toThrow(message);
});

test('what would be a slip outside a string is fine inside one', () => {
  expect(parse(`key("a=b ^ (“x” & \\" and") == 'why?'`).keys).toEqual(['a=b ^ (“x” & " and']);
});

test('depth and length have limits', () => {
  const nested = (depth: number) => [
    `${'abs('.repeat(depth)}t${')'.repeat(depth)}`,
    `${'('.repeat(depth)}t${')'.repeat(depth)}`,
    `${'-'.repeat(depth)}t`,
    `t${'+t'.repeat(depth)}`,
  ];
  for (const source of nested(MAX_EXPRESSION_DEPTH)) expect(parse(source).shape).toBe('frames');
  for (const depth of [MAX_EXPRESSION_DEPTH + 1, 790]) {
    for (const source of nested(depth)) expect(() => parse(source)).toThrow('nested more than 100 deep');
  }
  expect(parse('t'.padEnd(MAX_EXPRESSION_LENGTH)).canonical).toBe('t');
  expect(() => parse('t'.padEnd(MAX_EXPRESSION_LENGTH + 1))).toThrow('the limit is 4000');
});

const ATOMS = ['height', 'state', 'on', 't', 'pi', '0', '1.5', '1e-7', 'true', '"UP"', "'\\n\\t\\''", 'key("on")'];
const CALLS = FUNCTION_NAMES;
const OPERATORS = Object.keys(PRECEDENCE);
const { grammatical } = fc.letrec<{ grammatical: string }>((tie) => {
  const part = tie('grammatical');
  return {
    grammatical: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...ATOMS),
      fc.tuple(part, fc.constantFrom(...OPERATORS), part).map((parts) => parts.join(' ')),
      fc.tuple(fc.constantFrom('', '-', '!'), part).map(([sign, inner]) => `${sign}(${inner})`),
      fc
        .tuple(fc.constantFrom(...CALLS), fc.array(part, { minLength: 1, maxLength: 2 }))
        .map(([name, parts]) => `${name}(${parts})`),
    ),
  };
});
const jumbled = fc.string({ unit: fc.constantFrom(...ATOMS, ...CALLS, ...OPERATORS, ...'()[],.;:?!\\"\' e') });

// SIMGATE_FUZZ=1000000 makes this a long fuzz with a new seed.
test('any text is refused clearly, or has a reading that its canonical spelling shares', () => {
  const columns = { 'Slide/height': [null, 2, NaN, -1], 'Slide/state': ['UP', 'DOWN'], on: [true, null, false] };
  const runs = [runOf(columns), runOf(columns, [0, 1, 1, 2], { frames: null, end: 3 }), runOf({})];
  const property = fc.property(fc.oneof(grammatical, jumbled, fc.string({ unit: 'binary' })), (source) => {
    let expression;
    try {
      expression = parse(source);
    } catch (error) {
      if (error instanceof UserError) return;
      throw error;
    }
    const again = parse(expression.canonical);
    expect(again.canonical).toBe(expression.canonical);
    for (const run of runs) {
      const reading = evaluate(expression, run);
      // Words name the signals, which the canonical spelling does not have.
      const wordless = (it: object) => ({ ...it, reason: undefined, whileFalse: undefined });
      expect(wordless(evaluate(again, run))).toEqual(wordless(reading));
      expect(JSON.stringify(reading, (_, value) => (value === undefined ? 'MISSING' : value))).not.toContain('MISSING');
    }
  });
  const fuzz = Number(process.env.SIMGATE_FUZZ);
  fc.assert(property, fuzz ? { numRuns: fuzz } : { seed: 1, numRuns: 1500 });
});
