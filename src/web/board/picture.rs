//! The board as SVG documents that need no stylesheet and no sprite, to be sent as a picture or
//! made into an animation. They are in the light theme.

use std::fmt::Write;

use chuhe_game::board::{Face, Highlight, Point, Scene};
use chuhe_game::settings::PieceSet;
use chuhe_records::Drawing;
use chuhe_study::film::FilmPart;
use leptos::prelude::document;
use web_sys::XmlSerializer;

use super::geometry::locate;
use super::grid::{file_name, lines, river};
use super::pieces::{BACK, DISC, Look, emblem};
use super::sketch::shape;

/// By side.
const INKS: [&str; 2] = ["#b3261e", "#20242a"];
const DEPARTURE: &str = "<circle fill='#d98e04' r='14'/>";
const ARRIVAL: &str = "<circle fill='#d98e04' r='52'/>";
/// The left, top, width and height of the board with its margins.
const WHOLE: [i32; 4] = [-70, -90, 940, 1080];
/// Nothing that stands on a point reaches further from it.
const REACH: i32 = 54;
/// An animation has a pixel for so many of the board's units.
const FILM_SCALE: i32 = 2;
/// The height of its title.
const TITLE: i32 = 64;

/// One of the page's own drawings, by its id.
fn sprite(id: &str) -> String {
    let element = document().get_element_by_id(id);
    let markup = element.and_then(|it| XmlSerializer::new().ok()?.serialize_to_string(&it).ok());
    markup.unwrap_or_default()
}

fn placed((x, y): (i32, i32), content: &str) -> String {
    format!("<g transform='translate({x} {y})'>{content}</g>")
}

fn svg([left, top, width, height]: [i32; 4], scale: i32, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' viewBox='{left} {top} {width} {height}' \
        fill='#6b4a24' font-family='sans-serif' font-size='24' text-anchor='middle'>{}{content}</svg>",
        width / scale,
        height / scale,
        sprite("ivory"),
    )
}

fn empty_board(Look { set, bottom, notation, .. }: Look) -> String {
    let mut board = format!(
        "<path fill='#ebce98' d='M-70-200H870V990H-70Z'/><g fill='none' stroke='#6b4a24'>\
        <path stroke-width='5' d='M-9-9H809V909H-9Z'/><path stroke-width='2' d='{}'/></g>",
        lines(),
    );
    for (id, x) in river(set) {
        board += &placed(
            (x, 450),
            &format!("<g opacity='.72' transform='scale(.58)'>{}</g>", sprite(id)),
        );
    }
    for number in 1..=9 {
        let x = 100 * (number as i32 - 1);
        for (side, x, y) in [(bottom, 800 - x, 976), (!bottom, x, -58)] {
            write!(board, "<text x='{x}' y='{y}'>{}</text>", file_name(side, number, notation))
                .ok();
        }
    }
    board
}

fn piece(face: Face, set: PieceSet) -> String {
    let ink = INKS[face.side() as usize];
    let Face::Up(piece) = face else { return format!("<g color='{ink}'>{BACK}</g>") };
    let style = match set {
        PieceSet::Pictures => "transform='scale(.66)'",
        _ => {
            "transform='scale(.56)' stroke='currentColor' stroke-width='5' stroke-linejoin='round'"
        }
    };
    let emblem = sprite(&emblem(piece, set)[1..]);
    format!("<g color='{ink}' fill='currentColor'>{DISC}<g {style}>{emblem}</g></g>")
}

/// The scene's pieces and its last move, with those drawings.
pub fn picture(scene: &Scene, drawings: &[Drawing], look: Look) -> String {
    let mut content = empty_board(look);
    for &(square, _) in scene.highlights.iter().filter(|(_, mark)| *mark == Highlight::LastMove) {
        let is_taken = scene.setup.board[square.index()].is_some();
        content += &placed(locate(square, look.bottom), if is_taken { ARRIVAL } else { DEPARTURE });
    }
    for (square, face) in Face::all(&scene.setup) {
        content += &placed(locate(square, look.bottom), &piece(face, look.set));
    }
    content.extend(drawings.iter().map(|&drawing| shape(drawing, look.bottom)));
    svg(WHOLE, 1, &content)
}

/// How an animation is drawn.
pub struct FilmLook {
    pub look: Look,
    /// What stands above the board, if anything.
    pub title: String,
}

impl FilmLook {
    fn whole(&self) -> [i32; 4] {
        let ([left, top, width, height], title) =
            (WHOLE, if self.title.is_empty() { 0 } else { TITLE });
        [left, top - title, width, height + title]
    }

    /// What a part covers, around the point that it stands at.
    fn extent(&self, part: FilmPart) -> [i32; 4] {
        let (x, y) = match part {
            FilmPart::Drawing(Drawing { from, to, .. }) => {
                let (from, to) = (locate(from, self.look.bottom), locate(to, self.look.bottom));
                (to.0 - from.0, to.1 - from.1)
            }
            _ => (0, 0),
        };
        [x.min(0) - REACH, y.min(0) - REACH, x.abs() + 2 * REACH, y.abs() + 2 * REACH]
    }

    /// The empty board under its title.
    pub fn backdrop(&self) -> String {
        // About how many tenths of an em the title takes: a Chinese character is a whole one.
        let width: usize = self.title.chars().map(|c| if c < '\u{2e80}' { 6 } else { 10 }).sum();
        let size = (8800 / width.max(1)).min(38);
        let title = self.title.replace('&', "&amp;").replace('<', "&lt;");
        let title =
            format!("<text x='400' y='-104' fill='#3d2810' font-size='{size}'>{title}</text>");
        svg(self.whole(), FILM_SCALE, &(empty_board(self.look) + &title))
    }

    /// A part by itself.
    pub fn cel(&self, part: FilmPart) -> String {
        let content = match part {
            FilmPart::Piece(face) => piece(face, self.look.set),
            FilmPart::Departure => DEPARTURE.into(),
            FilmPart::Arrival => ARRIVAL.into(),
            FilmPart::Drawing(drawing) => {
                let (x, y) = locate(drawing.from, self.look.bottom);
                placed((-x, -y), &shape(drawing, self.look.bottom))
            }
        };
        svg(self.extent(part), FILM_SCALE, &content)
    }

    /// The backdrop's pixel that has the top left of a part's cel.
    pub fn corner(&self, part: FilmPart, at: Point) -> (i32, i32) {
        let ((x, y), cel, whole) = (locate(at, self.look.bottom), self.extent(part), self.whole());
        ((x + cel[0] - whole[0]) / FILM_SCALE, (y + cel[1] - whole[1]) / FILM_SCALE)
    }
}
