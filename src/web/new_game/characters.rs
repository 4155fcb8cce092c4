//! The row of characters in the new-game sheet, and what it says of the chosen one.

use chuhe_game::choices::Choices;
use chuhe_rules::{Piece, Role, Side, Variant};
use chuhe_storage::results::Results;
use chuhe_uci::{Character, FavouriteOpening, Taste};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::app::App;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, icon, piece_icon};
use crate::words;

/// In the order of [`Character::ALL`].
const NOTES: [Text; Character::ALL.len()] = [
    Text::CharacterSchoolchild,
    Text::CharacterPaperboy,
    Text::CharacterFlowerSeller,
    Text::CharacterApprentice,
    Text::CharacterPostman,
    Text::CharacterFerryman,
    Text::CharacterTeaSeller,
    Text::CharacterNoodleCook,
    Text::CharacterBarber,
    Text::CharacterAngler,
    Text::CharacterBlacksmith,
    Text::CharacterBookkeeper,
    Text::CharacterWatchman,
    Text::CharacterParkRegular,
    Text::CharacterTailor,
    Text::CharacterClubPlayer,
    Text::CharacterHerbalist,
    Text::CharacterTeacher,
    Text::CharacterClubChampion,
    Text::CharacterWanderer,
    Text::CharacterIronWall,
    Text::CharacterHermit,
    Text::CharacterSwiftBlade,
    Text::CharacterImmortal,
];

/// The piece that it opens with, in red if it likes to attack.
fn emblem(character: Character) -> Piece {
    let Some(style) = character.style() else { return Piece::new(Side::Red, Role::General) };
    let role = match style.opening {
        FavouriteOpening::CentralCannon
        | FavouriteOpening::CrossPalaceCannon
        | FavouriteOpening::CornerCannon => Role::Cannon,
        FavouriteOpening::Elephant => Role::Elephant,
        FavouriteOpening::Horse => Role::Horse,
        FavouriteOpening::Soldier => Role::Soldier,
    };
    Piece::new(if style.taste == Taste::Attack { Side::Red } else { Side::Black }, role)
}

/// What is said of it. Its favourite opening is xiangqi's.
fn note(character: Character, variant: Variant) -> String {
    match variant {
        Variant::Xiangqi => NOTES[character as usize].get(),
        Variant::Jieqi => Text::CharacterInJieqi.get(),
    }
}

fn card(character: Character, variant: Variant, is_beaten: bool) -> AnyView {
    let crown = is_beaten.then(
        || view! { <i role="img" aria-label=Text::CharacterBeaten.get()>{icon("crown")}</i> },
    );
    view! {
        {piece_icon(emblem(character))}
        <b>{words::character(character)}</b>" "
        <small>{character.rating_in(variant).to_string()}" "{crown}</small>
    }
    .into_any()
}

/// Scrolls the row as little as shows that card and half of each neighbour, or else to centre it.
fn reveal(field: &HtmlElement, index: usize, centres: bool) -> Option<()> {
    let row = field.first_element_child()?;
    let selector = format!("label:nth-child({})", index + 1);
    let card: HtmlElement = row.query_selector(&selector).ok()??.unchecked_into();
    let (left, width) = (card.offset_left(), card.offset_width());
    let (least, most) = (left + width * 3 / 2 - row.client_width(), left - width / 2);
    row.set_scroll_left(if centres {
        least.midpoint(most)
    } else {
        row.scroll_left().max(least).min(most)
    });
    Some(())
}

/// Says that the chosen character is the even match, or offers the one that is.
fn suggestion(even: Option<Character>, choices: RwSignal<Choices>) -> AnyView {
    match even {
        None => Text::CharacterNoEvenMatch.get().into_any(),
        Some(even) if even == choices.read().character => Text::CharacterIsEven.get().into_any(),
        Some(even) => {
            Button::new("suggestion", None, Text::CharacterEven.with(&[&words::character(even)]))
                .on(move || choices.write().character = even)
        }
    }
}

pub fn character_field(choices: RwSignal<Choices>, variant: Variant) -> AnyView {
    let results = App::get().read(|store| Results::against_computer(store, variant));
    let offered = Character::of_variant(variant);
    let even = results.knows_player().then(|| results.even_match());
    let chosen = Memo::new(move |_| choices.read().character);
    let cards = ChoiceField::of(
        Text::CharacterLabel.get(),
        offered,
        words::character,
        move || chosen.get(),
        move |character| choices.write().character = character,
    )
    .cards(&|index, _| {
        let character = offered[index];
        card(character, variant, results.beaten.contains_key(&character))
    });
    let field = NodeRef::<Div>::new();
    Effect::new(move |before: Option<()>| {
        let index = offered.iter().position(|&it| it == chosen.get()).unwrap_or(0);
        // The sheet has no size until it has opened.
        request_animation_frame(move || {
            let field = field.try_get_untracked().flatten();
            field.and_then(|field| reveal(&field, index, before.is_none()));
        });
    });
    view! {
        <div class="characters" node_ref=field>
            {cards}
            <p aria-live="polite">{move || note(chosen.get(), variant)}</p>
            <p class="caption">{move || suggestion(even, choices)}</p>
        </div>
    }
    .into_any()
}
