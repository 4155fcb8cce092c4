//! The settings that are on or off.

use chuhe_game::settings::Settings;
use leptos::prelude::*;

use super::fields::switch;
use crate::app::App;
use crate::text::Text;

/// The switch of one setting.
pub fn setting_switch(label: Text, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let app = App::get();
    let on = Signal::derive(move || *field(&mut app.settings.get()));
    switch(
        label.get(),
        on,
        Callback::new(move |on| app.configure(&|settings| *field(settings) = on)),
    )
}

/// Whether games against the computer are coached.
pub fn coach_switch() -> AnyView {
    setting_switch(Text::CoachSwitch, |settings| &mut settings.coach)
}

/// The settings that a player wants in the middle of a game.
pub fn game_switches(with_face_to_face: bool) -> Vec<AnyView> {
    let mut switches = vec![
        setting_switch(Text::SettingsSound, |settings| &mut settings.sound),
        setting_switch(Text::SettingsConfirm, |settings| &mut settings.confirm_moves),
    ];
    switches.extend(
        with_face_to_face.then(|| {
            setting_switch(Text::SettingsFaceToFace, |settings| &mut settings.face_to_face)
        }),
    );
    switches
}
