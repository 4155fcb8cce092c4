//! Which of the panels beside the analysis board are open.

use chuhe_rules::Variant;

use super::{Analysis, AnalysisCommand, SaveNotice};

/// Something that can be opened beside the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The review of the main line.
    Review,
    /// What masters played in the position.
    Explorer,
    /// The engine's best lines.
    Engine,
}

impl Panel {
    /// Where two want one place, the earlier keeps it.
    pub const ALL: [Panel; 3] = [Panel::Review, Panel::Explorer, Panel::Engine];
}

impl Analysis {
    /// Whether that panel is open.
    pub fn shows(&self, panel: Panel) -> bool {
        self.panels[panel as usize] && self.offers(panel)
    }

    /// Whether it has anything to say of this record. No master's game is of jieqi.
    pub fn offers(&self, panel: Panel) -> bool {
        panel != Panel::Explorer || self.variant() == Variant::Xiangqi
    }

    /// The panel that a page opens again when it is shown, perhaps on a screen with less room.
    pub fn first_panel(&self) -> Option<Panel> {
        Panel::ALL.into_iter().find(|&panel| self.shows(panel))
    }

    /// Gives way to another record's analysis. The engine and the explorer stay open if they are,
    /// and the review is open if that record has one.
    pub fn replace_with(&mut self, next: Analysis) {
        *self = Analysis { panels: self.panels, ..next };
        self.panels[Panel::Review as usize] = self.reviewer.review().is_some();
    }

    /// The review and the explorer have one place. On a narrow screen the engine has it too.
    pub(super) fn open_panel(&mut self, opened: Panel, is_narrow: bool) -> Option<AnalysisCommand> {
        let shares_place = |panel: Panel| is_narrow || panel != Panel::Engine;
        for other in Panel::ALL {
            if other != opened && shares_place(opened) && shares_place(other) {
                self.close_panel(other);
            }
        }
        self.panels[opened as usize] = true;
        (opened == Panel::Review).then(|| {
            self.review_main_line();
            self.reviewer.try_again();
            AnalysisCommand::FindReview
        })
    }

    pub(super) fn close_panel(&mut self, panel: Panel) {
        self.panels[panel as usize] = false;
        // A line of the review's leaves with it, or nothing would say what the board shows.
        if self.transients.preview.take_if(|_| panel == Panel::Review).is_some() {
            self.transients.is_autoplaying = false;
        }
        self.save_notice.take_if(|it| panel == Panel::Review && *it == SaveNotice::ReviewNotSaved);
    }
}
