//! Pictures are read back, and compared with what they were drawn from.

mod games;

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::{Backdrop, Format, Overlay, Scene, draw};
use crate::puzzle::{Board, Piece, Size, Square, Stop, Wall};

fn open(rows: u32, cols: u32) -> Board {
    Board::open(Size::new(rows, cols).unwrap())
}

/// From the bottom left to the top right.
fn corners(board: &Board) -> (Square, Square) {
    (Square::new(board.size().rows() - 1, 0), Square::new(0, board.size().cols() - 1))
}

fn render(scene: &Scene<'_>, format: Format) -> String {
    let mut out = Vec::new();
    draw(scene, format, &mut out, Stop::never()).unwrap();
    String::from_utf8(out).unwrap()
}

fn board_scene<'a>(board: &'a Board, overlay: Overlay<'a>) -> Scene<'a> {
    Scene {
        overlay,
        ..Scene::new(Backdrop::of_board(board), corners(board).0, "Knight".to_owned())
    }
}

fn knight_route(board: &Board, format: Format) -> String {
    let ((start, goal), stop) = (corners(board), Stop::new());
    let route = board.route(Piece::KNIGHT, start, goal, &stop).unwrap();
    let path = route.map(|route| route.into_path(&stop).unwrap());
    let overlay = path.as_deref().map_or(Overlay::Nothing, Overlay::Route);
    render(&Scene { goals: &[goal], ..board_scene(board, overlay) }, format)
}

fn knight_map(board: &Board, format: Format) -> String {
    let map = board.map(Piece::KNIGHT, corners(board).0, &Stop::new()).unwrap();
    render(&board_scene(board, Overlay::Values(&map.into())), format)
}

fn wall() -> Wall {
    Wall::from_rows(["1013", "0000", "2110"]).unwrap()
}

fn wall_picture(wall: &Wall, overlay: Overlay<'_>, format: Format) -> String {
    render(&Scene { overlay, ..Scene::of_wall(wall, "Climb".to_owned()) }, format)
}

fn climb(format: Format) -> String {
    let wall = wall();
    let path = wall.route(2, Stop::never()).unwrap().unwrap().into_path(Stop::never()).unwrap();
    wall_picture(&wall, Overlay::Route(&path), format)
}

/// Squares by their names, with spaces between.
fn named(board: &Board, names: &str) -> Vec<Square> {
    names.split(' ').map(|name| board.size().square(name).unwrap()).collect()
}

fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// The words written in `color`.
fn texts<'a>(svg: &'a str, color: &str) -> Vec<&'a str> {
    svg.lines()
        .filter(|line| attribute(line, "fill") == Some(color))
        .filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1))
        .collect()
}

/// The numbers on the route, without the legend's swatch.
fn move_numbers(svg: &str) -> Vec<u32> {
    let numbers = texts(svg, "#0b62a4");
    numbers[..numbers.len() - 1].iter().map(|number| number.parse().unwrap()).collect()
}

fn solid_tiles(svg: &str) -> BTreeSet<Square> {
    tiles(svg, "stroke-opacity")
}

/// The squares of the strokes whose attributes hold `stroke`.
fn tiles(svg: &str, stroke: &str) -> BTreeSet<Square> {
    svg.lines()
        .filter(|line| line.contains(stroke))
        .flat_map(|line| attribute(line, "d").unwrap().split('M').skip(1))
        .flat_map(|run| {
            let numbers: Vec<u32> = run.split([' ', 'h']).map(|n| n.parse().unwrap()).collect();
            let [col, row, length] = numbers[..] else { panic!("{run} is not a run") };
            (col..col + length).map(move |col| Square::new(row, col))
        })
        .collect()
}

#[test]
fn ascii_route_has_chess_names() {
    let board = Board::from_rows(["....", ".#..", "...."]).unwrap();
    let path = [(2, 0), (0, 1), (2, 2), (0, 3)].map(|(row, col)| Square::new(row, col));
    let expected = "\
Knight

3  . 1 . G
2  . # . .
1  S . 2 .
   a b c d

S start  G goal (move 3)  1-2 move number  # blocked  . free
";
    let scene = Scene { goals: &path[3..], ..board_scene(&board, Overlay::Route(&path)) };
    assert_eq!(render(&scene, Format::Ascii), expected);
}

#[test]
fn ascii_climb_shows_the_crux() {
    let expected = "\
Climb

   0 1 2 3
0  = . 3 G
1  . . | .
2  S 1 2 .

Crux: height 2, from [2, 2] to [0, 2]
S start  G goal (move 4)  1-3 move number  | crux  = foothold  . air
";
    assert_eq!(climb(Format::Ascii), expected);
}

#[test]
fn ascii_map_lines_up_and_holds_every_value() {
    let board = open(12, 240);
    let map = board.map(Piece::KNIGHT, corners(&board).0, &Stop::new()).unwrap();
    let text = knight_map(&board, Format::Ascii);
    let lines: Vec<_> = text.lines().skip(2).take(13).collect();
    assert!(lines.iter().all(|line| line.len() == lines[0].len() && !line.ends_with(' ')));
    for (row, line) in (0..).zip(&lines[1..]) {
        for (col, entry) in (0..).zip(line.split_whitespace().skip(1)) {
            let value = map.get(Square::new(row, col)).unwrap();
            assert_eq!(entry, if value == 0 { "S".to_owned() } else { value.to_string() });
        }
    }
}

#[test]
fn thinned_ascii_names_end_above_their_columns() {
    let text = knight_route(&open(1, 1001), Format::Ascii);
    let lines: Vec<_> = text.lines().collect();
    assert!(lines[2].ends_with(" 998  1000") && lines[3].ends_with(" .  .  G"));
    assert_eq!(lines[2].len(), lines[3].len());
}

#[test]
fn both_ends_show_on_one_square() {
    let board = open(1, 1);
    assert!(knight_route(&board, Format::Ascii).contains("1  *\n   a\n\n* start and goal"));
    let svg = knight_route(&board, Format::Svg);
    let x = |end| attribute(svg.lines().find(|line| line.contains(end)).unwrap(), "x");
    assert_ne!(x(">S<"), x(">G<"));
}

#[test]
fn svg_numbers_every_move_that_fits() {
    assert_eq!(move_numbers(&knight_route(&open(8, 8), Format::Svg)), [1, 2, 3, 4, 5]);
    assert_eq!(
        move_numbers(&knight_route(&open(40, 40), Format::Svg)),
        (1..26).collect::<Vec<_>>()
    );
}

#[test]
fn svg_of_a_large_open_board_is_small_and_has_round_numbers() {
    let svg = knight_route(&open(300, 300), Format::Svg);
    assert!(svg.len() < 20_000, "{} bytes", svg.len());
    assert_eq!(move_numbers(&svg), (5..200).step_by(5).collect::<Vec<_>>());
}

#[test]
fn svg_draws_exactly_the_obstacles_in_short_elements() {
    let mut board = open(150, 200);
    let is_blocked = |square: &Square| (square.row * 7 + square.col * square.col) % 11 > 6;
    let (start, goal) = corners(&board);
    let blocked: BTreeSet<_> =
        board.size().squares().filter(is_blocked).filter(|s| ![start, goal].contains(s)).collect();
    for &square in &blocked {
        board.block(square).unwrap();
    }
    for svg in [knight_route(&board, Format::Svg), knight_map(&board, Format::Svg)] {
        assert_eq!(solid_tiles(&svg), blocked);
        assert!(svg.lines().all(|line| line.len() < 16_384));
    }
}

#[test]
fn one_obstacle_shows_on_a_long_board() {
    let mut board = open(1, 153_600);
    board.block(Square::new(0, 76_850)).unwrap();
    assert_eq!(solid_tiles(&knight_route(&board, Format::Svg)), [Square::new(0, 600)].into());
}

#[test]
fn svg_map_writes_its_values() {
    let svg = knight_map(&open(3, 3), Format::Svg);
    assert_eq!(texts(&svg, "#fff")[..3], ["4", "3", "3"]);
    assert_eq!(texts(&svg, "#000"), ["2", "1", "1", "0", "2"]);
}

#[test]
fn svg_climb_labels_the_crux() {
    let svg = climb(Format::Svg);
    assert!(svg.contains(">crux: height 2<"));
    assert_eq!(solid_tiles(&svg).len(), 6);
}

#[test]
fn extreme_shapes_get_a_sensible_size() {
    for board in [open(1, 1), open(1, 2_500_000), open(2_500_000, 1), open(3, 50_000)] {
        for svg in [knight_route(&board, Format::Svg), knight_map(&board, Format::Svg)] {
            for side in ["width", "height"] {
                let pixels: u32 = attribute(&svg, side).unwrap().parse().unwrap();
                assert!((100..1500).contains(&pixels), "{side} {pixels} for {}", board.size());
            }
        }
    }
}

#[test]
fn caption_is_escaped_and_kept_to_one_line() {
    let board = open(2, 2);
    let caption = "<b>&\n\u{1b}x".to_owned();
    let scene = Scene { caption, ..board_scene(&board, Overlay::Nothing) };
    let svg = render(&scene, Format::Svg);
    assert!(svg.contains("<title>&lt;b&gt;&amp;  x</title>") && !svg.contains("<b>"));
    assert!(render(&scene, Format::Ascii).starts_with("<b>&  x\n\n"));
}

#[test]
fn a_failed_write_ends_the_drawing() {
    struct FailsOnce(Option<u32>);
    impl Write for FailsOnce {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.expect("a write after the failure").checked_sub(1);
            self.0.map(|_| bytes.len()).ok_or(io::ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let board = open(8, 8);
    let map = board.map(Piece::KNIGHT, corners(&board).0, &Stop::new()).unwrap();
    let values = map.into();
    let scene = board_scene(&board, Overlay::Values(&values));
    // Text is written a line at a time, so it takes fewer writes.
    for (format, most_writes) in [(Format::Svg, 100), (Format::Ascii, 50)] {
        for writes in 0..most_writes {
            let error =
                draw(&scene, format, &mut FailsOnce(Some(writes)), Stop::never()).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::BrokenPipe);
        }
    }
}
