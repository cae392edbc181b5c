//! A chess position, and the board that it makes for one of its pieces.

use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use super::named::Piece;
use crate::puzzle::grid::board::Board;
use crate::puzzle::moves::Moves;
use crate::puzzle::square::{Size, Square};

/// The colour of a chess player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Its pawns move up the board.
    White,
    /// Its pawns move down the board.
    Black,
}

/// A piece or a pawn in a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chessman {
    /// Whose it is.
    pub side: Side,
    /// `None` for a pawn, which does not capture the way it moves and so is no [`Piece`].
    pub piece: Option<Piece>,
}

impl Chessman {
    const LETTERS: [(char, Option<Piece>); 6] = [
        ('k', Some(Piece::King)),
        ('q', Some(Piece::Queen)),
        ('r', Some(Piece::Rook)),
        ('b', Some(Piece::Bishop)),
        ('n', Some(Piece::KNIGHT)),
        ('p', None),
    ];

    fn from_letter(letter: char) -> Option<Self> {
        let lower = letter.to_ascii_lowercase();
        let &(_, piece) = Self::LETTERS.iter().find(|(known, _)| *known == lower)?;
        Some(Self { side: if letter == lower { Side::Black } else { Side::White }, piece })
    }

    /// Its letter in a FEN: a capital for white.
    pub fn letter(self) -> char {
        let entry = Self::LETTERS.iter().find(|(_, piece)| *piece == self.piece);
        let letter = entry.map_or('?', |(letter, _)| *letter);
        if self.side == Side::White { letter.to_ascii_uppercase() } else { letter }
    }

    fn captures(self) -> Moves {
        match (self.piece, self.side) {
            (Some(piece), _) => piece.into(),
            (None, Side::White) => Moves::from_sorted(&[(-1, -1), (-1, 1)], &[]),
            (None, Side::Black) => Moves::from_sorted(&[(1, -1), (1, 1)], &[]),
        }
    }
}

/// Its name without its colour, such as `queen` or `pawn`.
impl fmt::Display for Chessman {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.piece {
            Some(piece) => piece.fmt(f),
            None => f.write_str("pawn"),
        }
    }
}

/// Where the pieces stand on a chessboard, and whose move it is. It need not be legal.
///
/// It is parsed from a FEN, of which only the first two fields are read. The second may be missing.
/// It may have `_` for its spaces, as in a URL, or be inside PGN's `[FEN "…"]`.
///
/// ```
/// use gridhop::puzzle::{Piece, Position, Stop};
///
/// # fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let position: Position = "8/8/8/3q4/8/8/8/N7 w - - 0 1".parse()?;
/// let a1 = "a1".parse()?;
/// let board = position.safe_board_for(a1);
/// assert_eq!(board.place(Piece::KNIGHT, a1)?.legal_moves(Stop::never())?, ["c2".parse()?]);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Row by row.
    chessmen: Vec<(Square, Chessman)>,
    to_move: Side,
}

impl Position {
    /// Every piece and pawn with its square, row by row.
    pub fn chessmen(&self) -> impl Iterator<Item = (Square, Chessman)> + Clone {
        self.chessmen.iter().copied()
    }

    /// What stands on `square`.
    pub fn at(&self, square: Square) -> Option<Chessman> {
        self.chessmen().find(|(at, _)| *at == square).map(|(_, chessman)| chessman)
    }

    /// The side of a piece that starts on `from`: that of what stands there, or else the side to move.
    pub fn side_of(&self, from: Square) -> Side {
        self.at(from).map_or(self.to_move, |chessman| chessman.side)
    }

    /// The board for a piece that starts on `from`. The chessman on `from` is lifted, the other
    /// chessmen of its side are blocked squares, and the opponent's are occupied squares.
    pub fn board_for(&self, from: Square) -> Board {
        let mut board = Board::open(Size::CHESS);
        let side = self.side_of(from);
        for (square, chessman) in self.chessmen().filter(|(square, _)| *square != from) {
            // Every square of a position is on the board.
            let _ = if chessman.side == side { board.block(square) } else { board.occupy(square) };
        }
        board
    }

    /// [`Self::board_for`], with every square that the opponent attacks marked as avoided. If
    /// lifting the piece leaves its own king in check, every square is avoided, except that a lone
    /// checking piece may be captured where it is undefended.
    pub fn safe_board_for(&self, from: Square) -> Board {
        let mut board = self.board_for(from);
        let attacked = self.attacks_on(from).into_iter().map(|(_, target)| target);
        let checks = self.checks_on(from);
        let leaves_check = |square: &Square| checks.iter().any(|(attacker, _)| attacker != square);
        for square in attacked.chain(Size::CHESS.squares().filter(leaves_check)) {
            let _ = board.avoid(square);
        }
        board
    }

    /// Those of [`Self::attacks_on`] whose target is a king of the lifted piece's side.
    pub fn checks_on(&self, from: Square) -> Vec<(Square, Square)> {
        let king = Chessman { side: self.side_of(from), piece: Some(Piece::King) };
        let mut attacks = self.attacks_on(from);
        attacks.retain(|&(_, target)| target != from && self.at(target) == Some(king));
        attacks
    }

    /// Each attack by the opponents of a piece that has been lifted from `from`: the attacker's square,
    /// and the square that it attacks or defends. An attacker counts even if it is pinned.
    pub fn attacks_on(&self, from: Square) -> Vec<(Square, Square)> {
        let bit = |square: Square| 1_u64 << (square.row * 8 + square.col);
        let others = self.chessmen().filter(|(square, _)| *square != from);
        let filled = others.clone().fold(0, |filled, (square, _)| filled | bit(square));
        let inside = |square: Square| Size::CHESS.contains(square).then_some(square);

        let side = self.side_of(from);
        let mut attacks = Vec::new();
        for (at, chessman) in others.filter(|(_, chessman)| chessman.side != side) {
            let captures = chessman.captures();
            let stepped = captures.steps().iter().filter_map(|&step| inside(at.shifted(step)));
            let slid = captures.slides().iter().flat_map(|&direction| {
                successors(inside(at.shifted(direction)), move |&last| {
                    inside(last.shifted(direction)).filter(|_| filled & bit(last) == 0)
                })
            });
            attacks.extend(stepped.chain(slid).map(|target| (at, target)));
        }
        attacks
    }
}

/// Why a text is not a FEN. Ranks are numbered as in chess, so a FEN begins with rank 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// There are this many ranks, and not eight.
    #[error("it has {0} ranks, but it needs 8, from rank 8 down to rank 1, with / between them")]
    RankCount(usize),
    /// A rank does not have eight squares.
    #[error(
        "rank {rank} has {squares} squares, but it needs 8; a digit stands for that many empty ones"
    )]
    RankLength {
        /// The rank at fault.
        rank: u32,
        /// How many it has.
        squares: u64,
    },
    /// A rank holds something other than a piece's letter or a digit from 1 to 8.
    #[error(
        "rank {rank} has {symbol:?}, but it takes only the digits 1 to 8, KQRBNP for white and kqrbnp for black"
    )]
    Symbol {
        /// The rank at fault.
        rank: u32,
        /// What it holds.
        symbol: char,
    },
    /// The second field is neither `w` nor `b`.
    #[error("the side to move, after rank 1 and a space, must be w or b")]
    Side,
    /// It is a web address, which may have a position in it.
    #[error("it is a URL; give only the position, from rank 8 on, such as 8/8/8/3q4/8/8/8/N7_w")]
    Url,
}

impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let fen = within_pgn_tag(text).unwrap_or(text);
        let is_space = |symbol: char| symbol.is_whitespace() || symbol == '_';
        let mut fields = fen.split(is_space).filter(|field| !field.is_empty());
        let placement = fields.next().unwrap_or_default();
        if is_url(placement) {
            return Err(FenError::Url);
        }
        let ranks = placement.split_terminator('/');
        let mut chessmen = Vec::new();
        for (row, text) in (0..8).zip(ranks.clone()) {
            read_rank(row, text, &mut chessmen)?;
        }
        let count = ranks.count();
        if count != 8 {
            return Err(FenError::RankCount(count));
        }
        let to_move = match fields.next() {
            None | Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            Some(_) => return Err(FenError::Side),
        };
        Ok(Self { chessmen, to_move })
    }
}

/// The value of `[FEN "…"]`, which may stand among a game's other tags.
fn within_pgn_tag(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("[FEN")?;
    let (fen, _) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    Some(fen)
}

/// Whether `text` has a scheme, or begins with a host such as `lichess.org`.
fn is_url(text: &str) -> bool {
    let host = text.split('/').next().unwrap_or_default();
    // A rank may be written with dots for empty squares, but then only pieces' letters follow the
    // last dot.
    let is_domain = |name: &str| {
        name.chars().all(|it| it.is_ascii_lowercase())
            && name.chars().any(|it| Chessman::from_letter(it).is_none())
    };
    text.contains("://") || host.rsplit_once('.').is_some_and(|(_, name)| is_domain(name))
}

fn read_rank(row: u32, text: &str, found: &mut Vec<(Square, Chessman)>) -> Result<(), FenError> {
    let rank = Size::CHESS.rank(row);
    let mut squares = 0;
    for symbol in text.chars() {
        if let '1'..='8' = symbol {
            squares += u64::from(symbol) - u64::from('0');
            continue;
        }
        let chessman = Chessman::from_letter(symbol).ok_or(FenError::Symbol { rank, symbol })?;
        found.extend((squares < 8).then(|| (Square::new(row, squares as u32), chessman)));
        squares += 1;
    }
    if squares == 8 { Ok(()) } else { Err(FenError::RankLength { rank, squares }) }
}
