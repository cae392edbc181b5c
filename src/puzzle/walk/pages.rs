//! What a search knows of each square, in memory that is taken only where the search goes.
//!
//! A page holds one tile, so a search's front lies in few cache lines whichever way it runs.

use super::gait::StepIndex;
use crate::puzzle::square::{Size, Square};
use crate::puzzle::tile::{Tile, Tiling};

pub(super) const PAGE_SQUARES: usize = 64;
const CHAPTER_PAGES: usize = 256;

/// How far a search has got with a square, and the step by which it came there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    pub const UNSEEN: Self = Self(0);
    /// The search starts there.
    pub const ORIGIN: Self = Self(Self::CLOSED - 1);
    /// It counts as closed, as no way to it is of any use.
    pub const BLOCKED: Self = Self(u8::MAX - 1);
    const CLOSED: u8 = 0x80;

    pub const fn reached_by(step: StepIndex) -> Self {
        Self(step + 1)
    }

    /// The same, once no cheaper way to the square can be found.
    pub const fn closed(self) -> Self {
        Self(self.0 | Self::CLOSED)
    }

    pub const fn is_closed(self) -> bool {
        self.0 >= Self::CLOSED
    }

    /// `None` for an origin.
    pub fn step(self) -> Option<StepIndex> {
        (self.0 & !Self::CLOSED).checked_sub(1).filter(|_| self.closed() != Self::ORIGIN.closed())
    }
}

pub(super) struct Page<T> {
    pub marks: [Mark; PAGE_SQUARES],
    /// What the best way so far to each square has taken.
    pub paid: [u64; PAGE_SQUARES],
    /// Whatever else the search keeps.
    pub more: T,
}

impl<T> Page<T> {
    pub fn new(more: T) -> Box<Self> {
        Box::new(Self { marks: [Mark::UNSEEN; _], paid: [0; _], more })
    }
}

type Chapter<T> = [Option<Box<Page<T>>>; CHAPTER_PAGES];

pub(super) struct Pages<T> {
    tiling: Tiling,
    /// The bits of a column in a square's code.
    col_bits: u32,
    chapters: Vec<Option<Box<Chapter<T>>>>,
    /// The memory taken since this was last reset, which the search reports as work.
    pub new_bytes: u64,
}

impl<T> Pages<T> {
    pub fn new(size: Size) -> Self {
        let tiling = Tiling::new(size);
        let count = (tiling.tile_count() as usize).div_ceil(CHAPTER_PAGES);
        let chapters: Vec<_> = std::iter::repeat_with(|| None).take(count).collect();
        let col_bits = size.cols().next_power_of_two().ilog2();
        Self { tiling, col_bits, new_bytes: size_of_val(&chapters[..]) as u64, chapters }
    }

    /// A square in four bytes, which take no division to read.
    #[inline]
    pub const fn code(&self, square: Square) -> u32 {
        square.row << self.col_bits | square.col
    }

    #[inline]
    pub const fn square(&self, code: u32) -> Square {
        Square::new(code >> self.col_bits, code & ((1 << self.col_bits) - 1))
    }

    #[inline]
    pub fn get(&self, square: Square) -> (Mark, u64) {
        let (tile, place) = self.tiling.locate(square);
        let index = self.tiling.index(tile);
        let chapter = self.chapters[index / CHAPTER_PAGES].as_ref();
        let page = chapter.and_then(|chapter| chapter[index % CHAPTER_PAGES].as_ref());
        page.map_or((Mark::UNSEEN, 0), |page| (page.marks[place], page.paid[place]))
    }

    /// The page of `square`, which `make` is asked for if it is new, and the square's place in it.
    #[inline]
    pub fn open(
        &mut self,
        square: Square,
        make: impl FnOnce(Tile) -> Box<Page<T>>,
    ) -> (&mut Page<T>, usize) {
        let (tile, place) = self.tiling.locate(square);
        let index = self.tiling.index(tile);
        let bytes = &mut self.new_bytes;
        let chapter = &mut self.chapters[index / CHAPTER_PAGES];
        let chapter =
            chapter.get_or_insert_with(|| counted(bytes, || Box::new([const { None }; _])));
        (chapter[index % CHAPTER_PAGES].get_or_insert_with(|| counted(bytes, || make(tile))), place)
    }
}

#[cold]
#[inline(never)]
#[expect(clippy::unnecessary_box_returns, reason = "the caller keeps the box")]
fn counted<T>(bytes: &mut u64, make: impl FnOnce() -> Box<T>) -> Box<T> {
    *bytes += size_of::<T>() as u64;
    make()
}
