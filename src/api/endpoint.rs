//! The nine JSON routes, three puzzles by three things to ask, and the fields of each.
//!
//! The router, the reader of requests and the OpenAPI document all work from these tables.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Bishop,
    Knight,
    Climb,
}

impl Puzzle {
    pub const ALL: [Self; 3] = [Self::Bishop, Self::Knight, Self::Climb];

    pub fn judge_path(self) -> String {
        format!("/judge/{self}")
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Climb => "climb",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Solve,
    Map,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endpoint {
    pub puzzle: Puzzle,
    pub ask: Ask,
}

impl Endpoint {
    pub const ALL: [Self; 9] = [
        Self { puzzle: Puzzle::Bishop, ask: Ask::Solve },
        Self { puzzle: Puzzle::Knight, ask: Ask::Solve },
        Self { puzzle: Puzzle::Climb, ask: Ask::Solve },
        Self { puzzle: Puzzle::Bishop, ask: Ask::Map },
        Self { puzzle: Puzzle::Knight, ask: Ask::Map },
        Self { puzzle: Puzzle::Climb, ask: Ask::Map },
        Self { puzzle: Puzzle::Bishop, ask: Ask::Check },
        Self { puzzle: Puzzle::Knight, ask: Ask::Check },
        Self { puzzle: Puzzle::Climb, ask: Ask::Check },
    ];

    /// Its name in a batch.
    pub fn key(self) -> &'static str {
        let keys = match self.puzzle {
            Puzzle::Bishop => ["bishop", "bishop_map", "bishop_check"],
            Puzzle::Knight => ["knight", "knight_map", "knight_check"],
            Puzzle::Climb => ["climb", "climb_map", "climb_check"],
        };
        keys[self.ask as usize]
    }

    pub fn path(self) -> String {
        format!("/{}", self.key().replace('_', "/"))
    }

    /// `None` for a check, which has no picture.
    pub fn picture_path(self) -> Option<String> {
        (self.ask != Ask::Check).then(|| format!("/draw{}", self.path()))
    }

    pub fn fields(self) -> impl Iterator<Item = Field> + Clone {
        Field::ALL.into_iter().filter(move |&field| self.takes(field))
    }

    fn takes(self, field: Field) -> bool {
        let (on_board, has_goal) = (self.puzzle != Puzzle::Climb, self.ask != Ask::Map);
        match field {
            Field::From | Field::Size | Field::Board | Field::Blocked => on_board,
            Field::To => on_board && has_goal,
            Field::Leap => self.puzzle == Puzzle::Knight,
            Field::Wall => !on_board,
            Field::MaxJump => !on_board && has_goal,
            Field::IncludePath | Field::CountRoutes => has_goal,
            Field::Path => self.ask == Ask::Check,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    From,
    To,
    Size,
    Board,
    Blocked,
    Leap,
    Wall,
    MaxJump,
    Path,
    IncludePath,
    CountRoutes,
}

impl Field {
    const ALL: [Self; 11] = [
        Self::From,
        Self::To,
        Self::Size,
        Self::Board,
        Self::Blocked,
        Self::Leap,
        Self::Wall,
        Self::MaxJump,
        Self::Path,
        Self::IncludePath,
        Self::CountRoutes,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::From => "from",
            Self::To => "to",
            Self::Size => "size",
            Self::Board | Self::Wall => "grid",
            Self::Blocked => "blocked",
            Self::Leap => "leap",
            Self::MaxJump => "max_jump",
            Self::Path => "path",
            Self::IncludePath => "include_path",
            Self::CountRoutes => "count_routes",
        }
    }

    /// Whether an endpoint that takes this field needs it.
    pub fn is_required(self) -> bool {
        matches!(self, Self::From | Self::To | Self::Wall | Self::Path)
    }
}
