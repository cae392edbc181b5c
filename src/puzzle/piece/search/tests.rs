//! Tests of the work that searches report. No answer shows that work, yet the service's lanes,
//! deadline and limits all rest on it. `tests/solvers` checks the answers.

use crate::puzzle::counted_work::{LIMITS, Search, run, work};
use crate::puzzle::stop::SearchLimits;
use crate::puzzle::{Board, Error, Goal, Leap, Piece, Size, Square, Stop, Wall};

const SIDE: u32 = 1000;
const AREA: u64 = SIDE as u64 * SIDE as u64;
const FIRST: Square = Square::new(0, 0);
const LAST: Square = Square::new(SIDE - 1, SIDE - 1);

/// One square in 20 is blocked, but none near the first or the last.
fn cluttered() -> Board {
    let (size, mut rng) = (Size::new(SIDE, SIDE).unwrap(), fastrand::Rng::with_seed(1));
    let mut board = Board::open(size);
    let is_inner = |at: &Square| (10..2 * SIDE - 12).contains(&(at.row + at.col));
    for at in size.squares().filter(is_inner).filter(|_| rng.u8(..20) == 0) {
        board.block(at).unwrap();
    }
    board
}

fn split() -> Board {
    let mut board = cluttered();
    for at in board.size().squares().filter(|at| (500..503).contains(&at.row)) {
        board.block(at).unwrap();
    }
    board
}

#[test]
fn a_search_of_a_whole_board_reports_it_and_stops_midway() {
    let (board, split) = (cluttered(), split());
    let row = |row| match row {
        0 => "1".repeat(SIDE as usize - 1) + "3",
        1 => "2".to_owned() + &"1".repeat(SIDE as usize - 1),
        _ => ["10", "11"][row as usize % 2].repeat(SIDE as usize / 2),
    };
    let wall = Wall::from_rows([0].into_iter().chain(2..SIDE).chain([1]).map(row)).unwrap();
    let searches: [Search<'_>; 7] = [
        &|stop| split.route(Piece::KNIGHT, FIRST, LAST, stop).map(drop),
        &|stop| split.route(Piece::Queen, FIRST, LAST, stop).map(drop),
        &|stop| split.place(Piece::King, FIRST)?.closest(LAST, stop).map(drop),
        &|stop| board.map(Piece::Bishop, FIRST, stop).map(drop),
        &|stop| board.count_routes(Piece::KNIGHT, FIRST, LAST, stop).map(drop),
        &|stop| wall.route(2, stop).map(drop),
        &|stop| wall.map(stop).map(drop),
    ];
    for (index, search) in searches.into_iter().enumerate() {
        let whole = work(search);
        assert!((AREA..100 * AREA).contains(&whole), "search {index}: {whole}");
        let (outcome, done) = run(LIMITS, whole / 2, search);
        assert_eq!(outcome, Err(Error::Stopped), "search {index}");
        assert!(done < whole / 2 + whole / 10, "search {index}: {done} of {whole}");
    }
}

#[test]
fn a_near_question_costs_a_sliver_of_the_board() {
    let (board, near) = (cluttered(), Square::new(4, 4));
    let knight = board.place(Piece::KNIGHT, FIRST).unwrap();
    let searches: [Search<'_>; 4] = [
        &|stop| knight.route(&near.into(), stop).map(drop),
        &|stop| knight.counted_route(&[near], stop).map(drop),
        &|stop| knight.distances(&[near, FIRST], stop).map(drop),
        &|stop| knight.range(4, stop).map(drop),
    ];
    for (index, search) in searches.into_iter().enumerate() {
        assert!(work(search) < AREA / 10, "search {index}");
    }
}

#[test]
fn astar_saves_much_on_a_clear_board_and_wastes_little_when_there_is_no_route() {
    let costs = |board: &Board| {
        let knight = board.place(Piece::KNIGHT, FIRST).unwrap();
        let with_astar = work(&|stop| knight.route(&LAST.into(), stop).map(drop));
        // A* does not apply to two goals.
        let goals = Goal::Any(vec![LAST, Square::new(SIDE - 1, SIDE - 2)]);
        (with_astar, work(&|stop| knight.route(&goals, stop).map(drop)))
    };
    let (with_astar, bfs_only) = costs(&cluttered());
    assert!(with_astar < bfs_only / 10, "{with_astar} against {bfs_only}");
    let (with_astar, bfs_only) = costs(&split());
    assert!(with_astar < 2 * bfs_only, "{with_astar} against {bfs_only}");
}

#[test]
fn the_bottleneck_search_heads_for_the_goal() {
    let full = "1".repeat(SIDE as usize - 1);
    for (top, bottom) in
        [(format!("{full}3"), format!("2{full}")), (format!("2{full}"), format!("{full}3"))]
    {
        let middle = vec![format!("{full}1"); SIDE as usize - 2];
        let wall = Wall::from_rows([vec![top], middle, vec![bottom]].concat()).unwrap();
        assert!(work(&|stop| wall.difficulty(stop).map(drop)) < AREA);
    }
}

#[test]
fn an_end_in_a_pocket_costs_a_sliver_of_the_board() {
    let mut board = cluttered();
    for exit in [Square::new(1, 2), Square::new(2, 1)] {
        board.block(exit).unwrap();
    }
    for (from, to) in [(FIRST, LAST), (LAST, FIRST)] {
        assert!(work(&|stop| board.route(Piece::KNIGHT, from, to, stop).map(drop)) < AREA / 10);
    }
}

#[test]
fn a_count_is_refused_only_when_its_integers_pass_the_limit() {
    // Every square is on a shortest route, and each tile lies in 15 layers, at 16 bytes for each.
    let tiles = AREA / 64 * 15 * 16;
    // The widest layer's counts are 999 choose k, of up to 124 bytes. Three layers are held at once.
    let layer = u64::from(SIDE) * (124 + 32);
    let board = Board::open(Size::new(SIDE, SIDE).unwrap());
    let wazir = Piece::Leaper(Leap::new(0, 1).unwrap());
    let count = |count_bytes| {
        let count = |stop: &Stop| board.count_routes(wazir, FIRST, LAST, stop).map(drop);
        run(SearchLimits { count_bytes, ..LIMITS }, u64::MAX, &count).0
    };
    assert_eq!(count(tiles + 2 * layer), Err(Error::CountTooLarge));
    assert_eq!(count(tiles + 4 * layer), Ok(()));
}

#[test]
fn a_table_costs_a_few_times_the_cheaper_of_single_routes_and_a_bfs_for_each_row() {
    let mut walled = cluttered();
    for exit in [Square::new(1, 2), Square::new(2, 1)] {
        walled.block(exit).unwrap();
    }
    let mut stray = Board::open(walled.size());
    stray.block(LAST).unwrap();
    let mut rng = fastrand::Rng::with_seed(2);
    let mut scatter = |count: usize, within: u32| -> Vec<Square> {
        let any = || Square::new(5 + rng.u32(..within), 5 + rng.u32(..within));
        std::iter::repeat_with(any).filter(|&at| walled.is_free(at)).take(count).collect()
    };
    for (index, (board, piece, sources, targets)) in [
        (&stray, Piece::Rook, scatter(20, 100), scatter(20, 100)),
        (&stray, Piece::KNIGHT, scatter(4, 990), scatter(4, 990)),
        (&walled, Piece::KNIGHT, scatter(10, 30), [scatter(10, 30), vec![FIRST]].concat()),
        (&walled, Piece::KNIGHT, scatter(300, 990), scatter(1, 990)),
        (&walled, Piece::Queen, scatter(6, 990), scatter(30, 990)),
    ]
    .into_iter()
    .enumerate()
    {
        let table = work(&|stop| board.table(piece, &sources, &targets, stop).map(drop));
        // Reading a request and answering it is work too, which the solver does not see.
        let asking = 1_000 * (sources.len() * targets.len()) as u64;
        let routes = work(&|stop| {
            let row = |&from| {
                targets.iter().try_for_each(|&to| board.route(piece, from, to, stop).map(drop))
            };
            sources.iter().try_for_each(row)
        });
        let one_bfs = work(&|stop| board.map(piece, sources[0], stop).map(drop));
        let all_bfs = one_bfs * sources.len().min(targets.len()) as u64;
        assert!(table < 6 * (routes + asking), "table {index}: {table} against {routes}");
        assert!(table < 2 * all_bfs, "table {index}: {table} against {all_bfs}");
    }
}

/// With a tight limit the BFS ends early, so probes are tried between frontiers of every depth.
#[test]
fn a_route_found_within_a_tight_limit_is_still_a_shortest_one() {
    let mut rng = fastrand::Rng::with_seed(4);
    let size = Size::new(200, 200).unwrap();
    let limits = SearchLimits { squares: 2_000, ..LIMITS };
    let mut long_routes = 0;
    for piece in [Piece::Rook, Piece::Queen, Piece::Bishop].repeat(20) {
        let mut board = Board::open(size);
        let mut near = || Square::new(rng.u32(90..106), rng.u32(90..106));
        for mark in [Board::block, Board::block, Board::block, Board::avoid, Board::occupy] {
            (0..40).for_each(|_| mark(&mut board, near()).unwrap());
        }
        let Ok(mover) = board.place(piece, near()) else { continue };
        let map = mover.map(Stop::never()).unwrap();
        for to in (0..30).map(|_| near()) {
            let Ok(route) = mover.route(&to.into(), &Stop::supervised(limits, |_| true)) else {
                continue;
            };
            assert_eq!(route.as_ref().map(|route| route.moves() as u32), map.get(to));
            let Some(route) = route else { continue };
            let moves = route.moves();
            let path = route.into_path(Stop::never()).unwrap();
            assert_eq!((path.len() as u64, path.last()), (moves + 1, Some(&to)));
            assert_eq!(mover.check(&path, Stop::never()), Ok(None));
            long_routes += u32::from(moves > 3);
        }
    }
    assert!(long_routes > 15, "{long_routes}");
}
