//! Kinds of square, positions, several goals, and paths that do not arrive.

use std::collections::BTreeSet;

use super::{attribute, board_scene, named, open, render, solid_tiles, texts, tiles};
use super::{wall, wall_picture};
use crate::picture::{Format, Overlay, Scene};
use crate::puzzle::{Piece, Position, Square, Stop};

/// The text without its caption.
fn text(scene: &Scene<'_>) -> String {
    render(scene, Format::Ascii).split_once("\n\n").unwrap().1.to_owned()
}

/// The corner and the fill of each outline, those of the legend last.
fn shapes(svg: &str) -> Vec<(&str, &str)> {
    let outlines = svg.lines().filter(|line| line.starts_with("<path d="));
    outlines.filter_map(|line| attribute(line, "transform").zip(attribute(line, "fill"))).collect()
}

#[test]
fn every_kind_of_square_shows_and_blocked_wins() {
    let mut board = open(2, 4);
    for square in named(&board, "a2 b2 d2") {
        board.avoid(square).unwrap();
    }
    for square in named(&board, "a1 b2 c2 d2") {
        board.occupy(square).unwrap();
    }
    board.block(Square::new(0, 3)).unwrap();
    let goals = named(&board, "d2 d1 d1 a1");
    let scene = Scene { goals: &goals, ..board_scene(&board, Overlay::Nothing) };
    let expected = "\
2   x xo  o G#
1   *  .  .  G
    a  b  c  d

* start and goal  G goal  x avoided  o occupied  # blocked  . free
";
    assert_eq!(text(&scene), expected);

    let svg = render(&scene, Format::Svg);
    let set = |names| BTreeSet::from_iter(named(&board, names));
    assert_eq!(tiles(&svg, "url(#avoided)"), set("a2 b2"));
    assert_eq!(tiles(&svg, "url(#occupied)"), set("b2 c2"));
    assert_eq!(solid_tiles(&svg), set("d2"));
    assert_eq!(texts(&svg, "#fff"), ["S", "G", "G", "G", "S", "G"]);
}

#[test]
fn a_position_shows_its_chessmen_and_their_attacks() {
    let position: Position = "8/8/8/8/8/2p5/1p6/N3K3".parse().unwrap();
    let board = position.safe_board_for("a1".parse().unwrap());
    let goals = named(&board, "c3");
    let scene = Scene {
        piece: Some(Piece::KNIGHT),
        position: Some(&position),
        goals: &goals,
        ..board_scene(&board, Overlay::Nothing)
    };
    let expected = "\
3   .  . Gp  .  .  .  .  .
2   . xp  .  x  .  .  .  .
1  Sx  .  x  .  K  .  .  .
    a  b  c  d  e  f  g  h

S start  G goal  K white king  p black pawn  x attacked or avoided  . free
";
    assert!(text(&scene).ends_with(expected), "{}", text(&scene));

    let svg = render(&scene, Format::Svg);
    let fills: Vec<_> = shapes(&svg).into_iter().map(|(_, fill)| fill).collect();
    assert_eq!(fills, ["#fff", "#2b2f36", "#2b2f36", "#fff", "#fff"]);
    assert!(svg.is_ascii() && solid_tiles(&svg).is_empty() && !svg.contains("occupied"));
}

#[test]
fn a_round_trip_numbers_its_stars() {
    let board = open(2, 3);
    let (path, stars) = (named(&board, "a1 b1 c2 b1 a1"), named(&board, "c2 c2"));
    let scene =
        Scene { goals: &path[..1], stars: &stars, ..board_scene(&board, Overlay::Route(&path)) };
    let expected = "\
2   .  . +2
1   *  3  .
    a  b  c

* start and goal (move 4)  + to visit
1-3 move number (the latest on each square)  . free
";
    assert_eq!(text(&scene), expected);
    let svg = render(&scene, Format::Svg);
    assert_eq!((texts(&svg, "#1f2328"), shapes(&svg).len()), (vec!["Knight", "2"], 2));
    assert_eq!(texts(&svg, "#0b62a4"), ["3", "1"]);
}

#[test]
fn a_stuck_climber_has_no_crux() {
    let wall = wall();
    let path = wall.closest(1, Stop::never()).unwrap().into_path(Stop::never()).unwrap();
    let expected = "\
Climb

   0 1 2 3
0  = . = G
1  . . . .
2  S 1 C .

S start  G goal  C closest (move 2)  1 move number  = foothold  . air
";
    assert_eq!(wall_picture(&wall, Overlay::Closest(&path), Format::Ascii), expected);
    let svg = wall_picture(&wall, Overlay::Closest(&path), Format::Svg);
    assert_eq!(texts(&svg, "#fff")[..3], ["S", "G", "C"]);
}

#[test]
fn a_puzzle_alone_gives_nothing_away() {
    for format in [Format::Svg, Format::Ascii] {
        let picture = wall_picture(&wall(), Overlay::Nothing, format).to_lowercase();
        assert!(["move", "crux", "polyline"].iter().all(|word| !picture.contains(word)));
    }
}

#[test]
fn the_first_fault_is_marked_wherever_it_is() {
    let board = open(2, 3);
    let cases = [
        (Square::new(0, 2), "2  . . !\n1  S 1 .", "! first fault (move 2)"),
        (Square::new(1, 1), "1   S !1  .", "! first fault (move 2)"),
        (Square::new(u32::MAX, 1), "2  . . .\n1  S 1 .", "  first fault (move 2, off the board)"),
        (Square::new(1, 2_000_000_000), "1  S 1 .", "  first fault (move 2, off the board)"),
    ];
    for (fault, rows, legend) in cases {
        let path = [Square::new(1, 0), Square::new(1, 1), fault, Square::new(0, 0)];
        let scene = board_scene(&board, Overlay::Played { path: &path, fault: Some(2) });
        assert!(text(&scene).contains(rows) && text(&scene).contains(legend), "{}", text(&scene));
        let svg = render(&scene, Format::Svg);
        assert_eq!(shapes(&svg).len(), 2);
        assert!(attribute(&svg, "width").unwrap().parse::<u32>().unwrap() < 600);
    }
    let path = [Square::new(0, 1)];
    let scene = board_scene(&board, Overlay::Played { path: &path, fault: Some(0) });
    assert!(text(&scene).ends_with("S start  ! first fault (wrong start)  . free\n"));
}

#[test]
fn a_long_verdict_wraps() {
    let board = open(8, 8);
    let caption = ["word"; 40].join(" ");
    let scene =
        Scene { caption, ..board_scene(&board, Overlay::Played { path: &[], fault: None }) };
    let svg = render(&scene, Format::Svg);
    assert_eq!(texts(&svg, "#1f2328").join(" "), scene.caption);
    assert!(attribute(&svg, "width").unwrap().parse::<u32>().unwrap() < 600);
}

#[test]
fn a_path_of_millions_shows_its_end() {
    let board = open(8, 8);
    let mut path = named(&board, "a1 b3").repeat(1_000_000);
    path.push(Square::new(0, 7));
    let scene = board_scene(&board, Overlay::Played { path: &path, fault: Some(2_000_000) });
    for format in [Format::Svg, Format::Ascii] {
        let picture = render(&scene, format);
        assert!(picture.len() < 30_000, "{} bytes", picture.len());
        assert!(picture.contains("(move 2000000)") && picture.contains("from move 1999001 on"));
    }
}

#[test]
fn a_great_many_goals_are_all_shown_in_few_bytes() {
    let board = open(100, 100);
    let goals: Vec<_> = board.size().squares().filter(|square| square.row < 50).collect();
    let repeated = goals.repeat(100);
    let scene = Scene { goals: &repeated, ..board_scene(&board, Overlay::Nothing) };
    let svg = render(&scene, Format::Svg);
    assert!(svg.len() < 10_000, "{} bytes", svg.len());
    assert_eq!(tiles(&svg, "url(#goal)"), BTreeSet::from_iter(goals));
    assert_eq!(text(&scene).matches('G').count(), 5001);
}

#[test]
fn badges_on_tiny_squares_do_not_hide_each_other() {
    let board = open(600, 600);
    let path = [Square::new(599, 0), Square::new(300, 299)];
    let goals = [Square::new(300, 300)];
    let scene = Scene { goals: &goals, ..board_scene(&board, Overlay::Closest(&path)) };
    let svg = render(&scene, Format::Svg);
    let x = |label| attribute(svg.lines().find(|line| line.contains(label)).unwrap(), "x").unwrap();
    assert!(x(">C<").parse::<f64>().unwrap() - x(">G<").parse::<f64>().unwrap() > 12.0);
}
