//! Components that several features use.

mod banner;
mod boards;
mod button;
mod confirmation;
mod fetched;
mod fields;
mod keys;
mod lead;
mod lists;
mod move_list;
mod placeholder;
mod pools;
mod status;
mod switches;
mod thumbnail;
mod undo;

pub use banner::{banner, complaint, question};
pub use boards::{diagram, face_icon, main_board, piece_icon, shared_board};
pub use button::{Button, fold, icon, menu, show_unfolded, toggle};
pub use confirmation::confirmation;
pub use fetched::with_files;
pub use fields::{ChoiceField, put_keyboard_away, switch, text_area, text_field};
pub use keys::{on_keys, on_undo_keys};
pub use lead::{featured, subpage_title};
pub use lists::{fresh, mark_current, tapped_number};
pub use move_list::move_list;
pub use placeholder::{dead_end, problem_page, reload_button, unloaded_page, waiting_page};
pub use pools::hidden_pools;
pub use status::{Mood, StatusMessage, status_line};
pub use switches::{coach_switch, game_switches, setting_switch};
pub use thumbnail::{blank_thumbnail, draw_thumbnails, numbered_rows, thumbnail};
pub use undo::undo_buttons;
