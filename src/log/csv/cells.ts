/** Null where the file does not show which of the two it uses. */
export type DecimalMark = '.' | ',' | null;

const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const COMMA_NUMBER = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
const GROUPED = {
  '.': /^[+-]?[1-9]\d{0,2}([,'\s]\d{3})+(\.\d+)?$/,
  ',': /^[+-]?[1-9]\d{0,2}([.'\s]\d{3})+(,\d+)?$/,
};
/** As C, Java, Python and spreadsheets print them. */
const NAN = /^([+-]?(nan(\(\w*\))?|1\.#(IND|[QS]NAN)\d*)|#(NUM|DIV\/0|VALUE)!)$/i;
const INFINITY = /^[+-]?(inf|infinity|∞|1\.#INF\d*)$/i;
/** Most text is plainly none of the above. */
const WORD = /^(?!nan|inf)[a-z]/i;
const CLOCK_TIME =
  /^(?:(\d{4}[-/]\d\d[-/]\d\d)[T ])?(?:(\d\d?):)?([0-5]?\d):([0-5]\d(?:[.,]\d+)?)(?:\s?([ap])m|(Z|[+-]\d\d:\d\d))?$/i;
const ADVANTAGESCOPE_CELL =
  /^(null|true|false|-?\d+(\.\d+)?(e[+-]\d+)?|\(empty\)|[\da-f]{2}[-\da-f]*(\.\.\.)?|\[.*(\]|\.\.\.))$/s;

/** "1,234" is 1.234 or 1234, so it shows nothing. */
export function isAmbiguous(cell: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}

export function decimalMarkOf(rows: { cells: string[] }[], delimiter: string): DecimalMark {
  const someCell = (test: (cell: string) => boolean): boolean => rows.some(({ cells }) => cells.some(test));
  const shows = (mark: '.' | ',', plain: RegExp): boolean =>
    someCell((cell) => cell.includes(mark) && !isAmbiguous(cell) && (plain.test(cell) || GROUPED[mark].test(cell)));
  const [point, comma] = [shows('.', PLAIN_NUMBER), shows(',', COMMA_NUMBER)];
  if (point !== comma) return point ? '.' : ',';
  // Spreadsheets part cells with semicolons where the comma is taken for decimals.
  return !point && delimiter === ';' && someCell((cell) => COMMA_NUMBER.test(cell)) ? ',' : null;
}

export function parseNumber(text: string, mark: DecimalMark): number | null {
  if (mark !== ',' && PLAIN_NUMBER.test(text)) return Number(text);
  if (WORD.test(text)) return null;
  const cell = text.replace('\u2212', '-');
  if (mark && GROUPED[mark].test(cell))
    return Number(cell.replace(mark === '.' ? /[,'\s]/g : /[.'\s]/g, '').replace(',', '.'));
  if (PLAIN_NUMBER.test(cell) || COMMA_NUMBER.test(cell)) return Number(cell.replace(',', '.'));
  if (INFINITY.test(cell)) return cell.startsWith('-') ? -Infinity : Infinity;
  return NAN.test(cell) ? NaN : null;
}

/** Seconds since midnight for 14:03:59.980 or 2:03:59 PM, since 0 for a stopwatch's 03:59.9, and since 1970 after a date. */
export function parseClockTime(cell: string): number | null {
  const [, date, hours, minutes, seconds, half, zone] = CLOCK_TIME.exec(cell) ?? [];
  // 14:03 may be hours and minutes, or minutes and seconds.
  if (seconds === undefined || (hours === undefined && (date || half || !/[.,]/.test(seconds)))) return null;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
  const midnight = date ? Date.parse(`${date.replaceAll('/', '-')}T00:00:00${zone ?? 'Z'}`) / 1000 : 0;
  const time = midnight + 3600 * hour + 60 * Number(minutes) + Number(seconds.replace(',', '.'));
  return Number.isNaN(time) ? null : time;
}

export function parseBoolean(cell: string): boolean | null {
  const word = cell.toLowerCase();
  return word === 'true' || word === 'false' ? word === 'true' : null;
}

/** The text of a JSON string; null for any other cell. */
export function parseJsonString(cell: string): string | null {
  if (!cell.startsWith('"')) return null;
  try {
    return JSON.parse(cell) as string;
  } catch {
    return null;
  }
}

export function isAdvantageScopeCell(cell: string): boolean {
  return ADVANTAGESCOPE_CELL.test(cell) || parseJsonString(cell) !== null;
}

/** The items of "[1; 2]" or "[1, 2]", or of DataLogTool's "1;2". `cut` is set where AdvantageScope stopped at 500. */
export function splitArray(cell: string, mark: DecimalMark): { items: string[]; cut: boolean } | null {
  if (!cell.startsWith('[') && !cell.includes(';')) return null;
  const isItem = (item: string): boolean =>
    item === 'null' || (parseNumber(item, mark) ?? parseBoolean(item) ?? parseJsonString(item)) !== null;
  const [, inside] = /^\[(.*?)\]?$/s.exec(cell) ?? [];
  if (inside === undefined ? !cell.includes(';') : !/(\]|\.\.\.)$/.test(cell)) return null;
  const cut = inside !== undefined && /\.\.\.\]?$/.test(cell);
  const body = (inside ?? cell).replace(/\]?\.\.\.$/, '');
  const items: string[] = body.match(/"(?:[^"\\]|\\.)*"|[^;,\s]+/g) ?? [];
  return items.every(isItem) && (inside !== undefined || items.length > 1) ? { items, cut } : null;
}
