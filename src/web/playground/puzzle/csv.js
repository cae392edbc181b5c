// Reads rows of numbers by the service's rules, which `docs/walks.md` gives.

/** @typedef {{ number: number, text: string }} Line */

const NUMBER = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|nan|inf|infinity)$/i;
const MISSING = /^(NA|#?N\/A|None|null|NULL)$/;
const MAX_TITLES = 1000;

/**
 * The rows, with `null` for a cell with no data. `undefined` if the text is not rows of numbers under
 * titles. A fault throws an error that names its line.
 * @param {Line[]} lines
 */
export function readNumbers(lines) {
  const first = lines.slice(0, MAX_TITLES + 1).findIndex(({ text }) => isNumbers(text));
  if (first < 0 || !lines.slice(0, first).every(({ text }) => isTitle(text))) return undefined;
  const rows = lines.slice(first).map(({ number, text }) => ({ number, cells: cellsOf(text) }));
  while (rows.at(-1)?.cells.every((cell) => !cell)) rows.pop();
  const filledWidths = rows.map(({ cells }) => cells.reduce((last, cell, col) => (cell ? col + 1 : last), 0));
  const width = filledWidths.reduce((a, b) => Math.max(a, b));
  const hasZero = rows.some(({ cells }) => cells.some((cell) => cell && Number(cell) === 0));
  return rows.map(({ number, cells }) => {
    if (cells.length < width) throw new Error(`line ${number} is ${cells.length} wide, and the widest row is ${width}`);
    return cells.slice(0, width).map((cell) => {
      if (!cell && hasZero) throw new Error(`line ${number} has an empty cell, which beside a 0 may be a slip`);
      const value = Number.isFinite(Number(cell)) ? Number(cell) + 0 : null;
      const fits = value === null || (value >= -(2 ** 31) && value < 2 ** 32);
      if (cell && !(isNumber(cell) && fits))
        throw new Error(`line ${number} has “${cell.slice(0, 20)}”, which is no tile`);
      return value;
    });
  });
}

/** @param {string} text */
function isNumber(text) {
  return text.length < 32 && NUMBER.test(text);
}

/**
 * `undefined` stands for any run of white space.
 * @param {string} line
 */
function separatorOf(line) {
  return /[,;]/.exec(line.trimStart().slice(0, 32))?.[0] ?? (/^ *[^\t]{0,31}\t/.test(line) ? "\t" : undefined);
}

/** @param {string} line */
function cellsOf(line) {
  const separator = separatorOf(line);
  // The other separator may close a row.
  const row = separator === "," ? line.replace(/;\s*$/, "") : separator === ";" ? line.replace(/,\s*$/, "") : line;
  const cells = separator ? row.split(separator) : row.split(/\s+/).filter(Boolean);
  return cells.map((cell) =>
    cell
      .trim()
      .replace(/^"(.*)"$/, "$1")
      .trim(),
  );
}

/** @param {string} line */
function isNumbers(line) {
  const filled = cellsOf(line).filter(Boolean);
  return filled.every(isNumber) && (filled.length > 1 || /e[+-]/i.test(filled[0] ?? ""));
}

/**
 * Skipping a row would change the map unseen, so a doubtful line is not a title.
 * @param {string} line
 */
function isTitle(line) {
  /** @param {string} text */
  const isCell = (text) => isNumber(text) || MISSING.test(text);
  const text = line.trim();
  if (/^([\s,;"]*|"?sep=[,;]?"?|\/\/.*|#|[=\-_*~`#]{3,})$/.test(text)) return true;
  if (
    text.startsWith("# ") &&
    !text
      .slice(2)
      .split(/[ ,;]+/)
      .every(isCell)
  )
    return true;
  const cells = cellsOf(line);
  const filled = cells.filter(Boolean);
  const hasRowNames = !cells[0] && filled.length > 1 && filled.length === cells.length - 1;
  const [numbers, areDistinct] = [filled.filter(isCell).length, new Set(filled).size === filled.length];
  const couldBeRow = separatorOf(line) ? 2 * numbers >= filled.length || !areDistinct : 2 * numbers > filled.length;
  const namesColumns =
    filled.length > 1 && areDistinct && filled.every((cell) => /^\p{L}/u.test(cell) && !isCell(cell));
  const hasWord = /(\p{L})(?!\1)\p{L}|[\u2e80-\ud7ff]/u.test(text);
  return !hasRowNames && !couldBeRow && !isCell(filled[0]?.split(/\s/)[0] ?? "") && (namesColumns || hasWord);
}
