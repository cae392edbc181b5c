//! The chessmen as outlines, since a reader may have no font with them in it.

use std::io;

use super::canvas::{Canvas, Point};
use super::palette::{BLACK_PIECE, INK, PAPER};
use crate::puzzle::{Chessman, Piece, Side};

const FOOT: &str = "M25 88v-7q0-5 5-5h40q5 0 5 5v7z";
const PAWN: &str = "M34 76q10-11 10-24h-7v-6h7a13 13 0 1 1 12 0h7v6h-7q0 13 10 24z";
const KNIGHT: &str = "M33 76q0-14 17-29q-9 2-15 8q-6 5-11 1q-6-4-3-10l14-21l2-13l9 8q30 4 24 56z\
                      M38 33h1";
const BISHOP: &str = "M36 76l5-12q-11-6-9-18q2-12 14-23a6 6 0 1 1 8 0q12 11 14 23q2 12-9 18l5 12z\
                      M57 37l-8 12M41 64h18";
const ROOK: &str = "M33 76l4-34l-8-7V16h10v8h6v-8h10v8h6v-8h10v19l-8 7l4 34zM37 42h26";
const QUEEN: &str = "M31 76L18 35a5 5 0 1 1 3-1l13 19l3-29a5 5 0 1 1 3 0l10 27l10-27a5 5 0 1 1 3 0\
                     l3 29l13-19a5 5 0 1 1 3 1L69 76zM28 66h44";
const KING: &str = "M32 76L21 54q-5-15 9-17q10-1 16 6V27h-8v-8h8v-8h8v8h8v8h-8v16q6-7 16-6\
                    q14 2 9 17L68 76zM28 66h44M50 48v18";

pub fn draw(
    canvas: &mut Canvas<'_>,
    chessman: Chessman,
    middle: Point,
    height: f64,
) -> io::Result<()> {
    let body = match chessman.piece {
        None => PAWN,
        Some(Piece::Leaper(_)) => KNIGHT,
        Some(Piece::Bishop) => BISHOP,
        Some(Piece::Rook) => ROOK,
        Some(Piece::Queen) => QUEEN,
        Some(Piece::King) => KING,
    };
    let (fill, stroke) = match chessman.side {
        Side::White => (PAPER, INK),
        Side::Black => (BLACK_PIECE, PAPER),
    };
    canvas.shape(&format!("{body}{FOOT}"), middle, height, fill, stroke)
}
