//! Functions of a small number whose every answer is worked out at compile time.

/// Declares `fn name(index: usize) -> T`, for an index below a limit, as a look-up in a table of
/// the body's answers. With the feature `small` it runs the body instead: the page judges a move
/// a second, and the tables would add 10 KB to its first download.
macro_rules! tabulated {
    ($(#[$doc:meta])* fn $name:ident($index:ident < $limit:expr) -> $answer:ty $body:block) => {
        $(#[$doc])*
        #[inline]
        fn $name(index: usize) -> $answer {
            const fn work_out($index: usize) -> $answer $body
            static TABLE: [$answer; $limit] = {
                let mut table = [work_out(0); $limit];
                let mut index = 1;
                while index < $limit {
                    table[index] = work_out(index);
                    index += 1;
                }
                table
            };
            if cfg!(feature = "small") { work_out(index) } else { TABLE[index] }
        }
    };
}

pub(crate) use tabulated;
