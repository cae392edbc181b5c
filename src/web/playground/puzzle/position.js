// Chess positions in FEN, read as far as drawing them needs. The service knows the rules.

/** @import { Square } from "../service/api.js" */

/** @typedef {(typeof NAMES)[keyof typeof NAMES]} PieceName */

const NAMES = /** @type {const} */ ({ k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" });

/** A scheme, or a host. A rank that is written with dots has only pieces' letters after them. */
const URL_START = /^(\w+:\/\/|[^/]*\.(?![kqrbnp]+\/)[a-z]+\/)/;

/**
 * A FEN's first two fields. It takes exactly the texts that the service takes, and throws an error for any other.
 * @param {string} text
 */
export function readFen(text) {
  const [, tagged] = /\[FEN\s*"([^"]*)"/.exec(text) ?? [];
  const [placement = "", side = "w"] = (tagged ?? text).split(/[\s_]+/).filter(Boolean);
  if (URL_START.test(placement)) throw new Error("it is a URL, so paste only the position that is in it");
  const written = placement.replace(/\/$/, "").split("/");
  if (written.length !== 8) throw new Error(`a position has 8 ranks parted by “/”, and this has ${written.length}`);
  const ranks = ranksOf(written.join("/"));
  ranks.forEach((rank, row) => {
    const [stray] = /[^1-8KQRBNPkqrbnp]/u.exec(written[row] ?? "") ?? [];
    if (stray) throw new Error(`rank ${8 - row} has “${stray}”, which is neither a piece nor a digit from 1 to 8`);
    if (rank.length !== 8) throw new Error(`rank ${8 - row} needs 8 squares, and has ${rank.length}`);
  });
  if (!/^[wb]$/i.test(side)) throw new Error("the side to move must be w or b");
  return write(ranks, side.toLowerCase());
}

/**
 * The letter of the piece on a square, if there is a position and a piece.
 * @param {string | null} fen
 * @param {Square} square
 */
export function pieceAt(fen, [row, col]) {
  const letter = fen ? ranksOf(fen)[row]?.[col] : undefined;
  return letter === "." ? undefined : letter;
}

/**
 * The piece on a square as the mover from `from` sees it. Its own square counts as empty.
 * @param {{ fen: string | null, from: Square }} puzzle
 * @param {Square} square
 */
export function otherPieceAt({ fen, from }, square) {
  const letter = pieceAt(fen, square);
  if (!fen || !letter || String(square) === String(from)) return undefined;
  return { name: nameOf(letter), isOwn: isWhite(letter) === (sideOf(fen, from) === "w") };
}

/** @param {string} letter */
export function isWhite(letter) {
  return letter === letter.toUpperCase();
}

/**
 * @param {string} letter
 * @returns {PieceName}
 */
export function nameOf(letter) {
  return Reflect.get(NAMES, letter.toLowerCase());
}

/**
 * The side of a mover that starts on `from`: that of the piece there, or else the side to move.
 * @param {string} fen
 * @param {Square} from
 */
function sideOf(fen, from) {
  const letter = pieceAt(fen, from);
  if (!letter) return fen.slice(-1);
  return isWhite(letter) ? "w" : "b";
}

/**
 * The position once the mover has left `from`, with its side to move.
 * @param {string} fen
 * @param {Square} from
 */
export function lift(fen, from) {
  const [row, col] = from;
  const ranks = ranksOf(fen).map((rank, at) => (at === row ? `${rank.slice(0, col)}.${rank.slice(col + 1)}` : rank));
  return write(ranks, sideOf(fen, from));
}

/**
 * Where a piece of this name stands, one of the side to move if there is one.
 * @param {string} fen
 * @param {string} name
 * @returns {Square | undefined}
 */
export function findMover(fen, name) {
  const letters = [...ranksOf(fen).join("")];
  const matches = letters.filter((letter) => nameOf(letter) === name);
  const mover = matches.find((letter) => isWhite(letter) === fen.endsWith("w")) ?? matches[0];
  return mover ? [Math.floor(letters.indexOf(mover) / 8), letters.indexOf(mover) % 8] : undefined;
}

/**
 * A string for each rank, with `.` for an empty square.
 * @param {string} fen
 */
function ranksOf(fen) {
  const [placement = ""] = fen.split(" ");
  return placement.replace(/[1-8]/g, (digit) => ".".repeat(Number(digit))).split("/");
}

/**
 * @param {string[]} ranks
 * @param {string} side
 */
function write(ranks, side) {
  return `${ranks.join("/").replace(/\.+/g, (gap) => String(gap.length))} ${side}`;
}
