// The squares that hold one sort of cell, as text for a URL: a bit a square, and six bits a character.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BITS = [0, 1, 2, 3, 4, 5];

/**
 * @param {Uint8Array} cells
 * @param {number} cell
 */
export function pack(cells, cell) {
  let text = "";
  const last = cells.lastIndexOf(cell);
  for (let start = 0; start <= last; start += BITS.length) {
    text += DIGITS[BITS.reduce((digit, bit) => digit | (Number(cells[start + bit] === cell) << bit), 0)];
  }
  return text;
}

/**
 * The index of each square that is set, or `undefined` if the text is no bitmap.
 * @param {string} text
 */
export function unpack(text) {
  if (!/^[\w-]*$/.test(text)) return undefined;
  return [...text].flatMap((digit, place) =>
    BITS.filter((bit) => (DIGITS.indexOf(digit) >> bit) & 1).map((bit) => place * BITS.length + bit),
  );
}
