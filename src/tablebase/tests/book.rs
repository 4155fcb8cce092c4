use std::collections::HashSet;

use chuhe_tablebase::{Tablebase, WinAnswer, WinBook, WinGuide};

use crate::position;

const START: &str = "3ak4/4a4/9/2P3P2/9/9/9/9/9/4K4 w";

#[test]
fn a_book_agrees_with_its_table_on_every_move_and_always_has_the_quickest() {
    let start = position(START);
    let table = Tablebase::solve(&start).unwrap();
    let book = WinBook::read(&start, &WinBook::write(&table, &start, 300).unwrap()).unwrap();
    let (mut seen, mut waiting) = (HashSet::new(), vec![start]);
    let (mut detours, mut escapes) = (0, 0);
    while let Some(page) = waiting.pop() {
        let moves = table.moves_to_win(&page).unwrap();
        assert_eq!(book.moves_to_win(&page), Some(moves));
        for mv in page.legal_moves() {
            let (played, left) = (page.after(mv), table.moves_left_after(&page, mv));
            match book.answer(&page, mv) {
                WinAnswer::Beaten => assert_eq!(left, Some(0)),
                WinAnswer::Resists(reply) => {
                    let next = played.after(reply);
                    assert_eq!(table.moves_to_win(&next), left);
                    waiting.extend(seen.insert(next.key()).then_some(next));
                }
                WinAnswer::Escapes(reply) => {
                    assert_eq!(table.moves_to_win(&played.after(reply)), None);
                    escapes += 1;
                }
                WinAnswer::Perpetual => panic!("{page} {mv}"),
                WinAnswer::Detour => {
                    assert!(left >= Some(moves - 1), "{page} {mv}");
                    detours += 1;
                }
            }
        }
        assert_eq!(book.main_line(&page).len(), 2 * usize::from(moves) - 1);
    }
    assert!(seen.len() > 200 && detours > 0 && escapes > 0, "{} {detours} {escapes}", seen.len());
}

#[test]
fn a_book_that_is_damaged_or_for_another_start_is_refused() {
    let start = position(START);
    let file = WinBook::write(&Tablebase::solve(&start).unwrap(), &start, 100).unwrap();
    assert!(WinBook::read(&start, &file[..file.len() / 2]).is_none());
    assert!(WinBook::read(&position("4k4/4a4/9/9/9/9/2N6/9/9/3K5 w"), &file).is_none());
}
