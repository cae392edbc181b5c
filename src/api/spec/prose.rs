//! The Markdown of the OpenAPI document that belongs to no single question.

pub const INTRODUCTION: &str = "\
Exact answers to three grid puzzles: a bishop's shortest route, a knight's shortest route, and the \
least difficulty of a climb. `/route` and its kin take any piece, and `/walk` finds the cheapest way \
over terrain. To try one, open it below and press Execute.

A square is `[row, col]`, counted from zero at the top left. On a board it may also be a name, as in \
chess: the letter is the column, from `a` at the left, and the number is the row, from 1 at the \
**bottom**. So on an 8×8 board `\"a1\"` is `[7, 0]` and `\"h8\"` is `[0, 7]`.

\"There is no route\" is an answer, with status 200. In a request, `null` means that the field was \
left out, and an unknown field is an error. In a response every field is present, and is `null` if \
it does not apply. A release may add response fields, and values of `code` and `reason`.

Every response carries `x-request-id`. Every error is `application/problem+json`, including the 404 \
`not_found` for a path that is not listed here. A request changes nothing, so it is safe to repeat.";

/// Each group of operations and its description, in the order that a viewer shows them.
pub const GROUPS: [(&str, &str); 10] = [
    (
        "Solve",
        "The best route from a start to a goal. A piece on a board wants the fewest moves. A climber \
         on a wall steps to a foothold directly left or right, or jumps up or down to the nearest \
         one in the column, and wants the highest jump to be as low as it can be.",
    ),
    (
        "Maps",
        "The answer for every square at once, from one start. It comes as rows of numbers, with \
         `null` for a square that cannot be reached.",
    ),
    (
        "Checks",
        "A verdict on a player's path: whether it is legal, reaches the goal and is as good as any. \
         A wrong move is not an error: the answer names the first one.",
    ),
    (
        "Ranges and tables",
        "Where a piece can get within so many moves, as for a unit's turn, and the fewest moves \
         between many squares.",
    ),
    (
        "Walks",
        "The cheapest way over terrain. A piece counts its moves, but a walker pays for each square \
         that it steps onto, so the best walk may be a long way round.",
    ),
    (
        "New puzzles",
        "Boards and walls that are made to be as hard as you ask. The same request with the same \
         `seed` gives the same puzzle.",
    ),
    (
        "Batch",
        "Many questions in one request. Each entry gets its own answer or its own error, in order.",
    ),
    (
        "Judge text",
        "The three puzzles in the plain text of programming judges. Solve an input file, check a \
         program's output, or make a test input.",
    ),
    (
        "Pictures",
        "An answer as an SVG image or as text. Put `/draw` before an endpoint's path and send the \
         same request, as the body or in the URL.",
    ),
    ("Service", "The service itself: whether it is up, what it has done, and this document."),
];

// The summary and the description of each operation of the service itself.

pub const HEALTH: (&str, &str) = (
    "Whether the service is up",
    "Gives the release that is running. It never waits for a search or for a free connection, so a \
     busy service still counts as up. Use it for liveness and readiness probes.",
);

pub const METRICS: (&str, &str) = (
    "Metrics for Prometheus",
    "Requests, errors by code, latency, queues and memory of this one replica, as OpenMetrics text. \
     It has no CORS headers, so a page of another origin cannot read it. A proxy in front of the \
     service may hide it.",
);

pub const SPEC: (&str, &str) = (
    "This document",
    "The OpenAPI 3.1 document of the running release, as YAML. Give it to a generator to get a \
     typed client.",
);

pub const FORMAT: &str = "`svg` is an image, and `ascii` is plain text for a terminal.";

pub const SHOW: &str = "`answer` draws the solution. `puzzle` leaves it out, for someone to solve.";

pub const BY_URL: &str = "This form has the request in its URL, so it fits in an `<img>`. The URL \
    and the headers may take 64 KiB, and the picture may be cached for a day.";

/// The description of the picture at `path`, from that of its question.
pub fn picture(path: &str, question: &str, can_hide_answer: bool) -> String {
    let question_path = path.trim_start_matches("/draw");
    let show = if can_hide_answer {
        " With `show=puzzle` it has only the start, the goals and the ground, and gives nothing of \
         the answer away."
    } else {
        ""
    };
    format!(
        "Takes the request of `{question_path}` and draws its answer, as SVG or as text.{show} An error is \
         still JSON.\n\nThe question of `{question_path}`: {question}"
    )
}
