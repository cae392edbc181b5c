//! What a search knows of each square, in memory that is taken only where the search goes.

use super::gait::StepIndex;

const PAGE_SQUARES: usize = 64;
const CHAPTER_PAGES: usize = 256;

/// How far a search has got with a square, and the step by which it came there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark(u8);

impl Mark {
    pub const UNSEEN: Self = Self(0);
    /// The search starts there.
    pub const ORIGIN: Self = Self(Self::CLOSED - 1);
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

struct Page {
    marks: [Mark; PAGE_SQUARES],
    paid: [u64; PAGE_SQUARES],
}

type Chapter = [Option<Box<Page>>; CHAPTER_PAGES];

/// A mark and an amount for each square, by its index.
pub(super) struct Pages {
    chapters: Vec<Option<Box<Chapter>>>,
    /// The memory taken since this was last reset, which the search reports as work.
    pub new_bytes: u64,
}

impl Pages {
    pub fn new(squares: u64) -> Self {
        let count = (squares as usize).div_ceil(PAGE_SQUARES * CHAPTER_PAGES);
        let chapters: Vec<_> = std::iter::repeat_with(|| None).take(count).collect();
        Self { new_bytes: size_of_val(&chapters[..]) as u64, chapters }
    }

    #[inline]
    pub fn get(&self, index: usize) -> (Mark, u64) {
        let (chapter, page, place) = locate(index);
        let page = self.chapters[chapter].as_ref().and_then(|chapter| chapter[page].as_ref());
        page.map_or((Mark::UNSEEN, 0), |page| (page.marks[place], page.paid[place]))
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> (&mut Mark, &mut u64) {
        let (chapter, page, place) = locate(index);
        let bytes = &mut self.new_bytes;
        let chapter = self.chapters[chapter]
            .get_or_insert_with(|| counted(bytes, || [const { None }; CHAPTER_PAGES]));
        let page = chapter[page].get_or_insert_with(|| {
            counted(bytes, || Page { marks: [Mark::UNSEEN; PAGE_SQUARES], paid: [0; PAGE_SQUARES] })
        });
        (&mut page.marks[place], &mut page.paid[place])
    }
}

#[cold]
#[inline(never)]
fn counted<T>(bytes: &mut u64, make: impl FnOnce() -> T) -> Box<T> {
    *bytes += size_of::<T>() as u64;
    Box::new(make())
}

const fn locate(index: usize) -> (usize, usize, usize) {
    let page = index / PAGE_SQUARES;
    (page / CHAPTER_PAGES, page % CHAPTER_PAGES, index % PAGE_SQUARES)
}
