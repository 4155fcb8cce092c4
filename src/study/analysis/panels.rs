//! Which of the panels beside the analysis board are open.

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

/// A change to the panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelEvent {
    /// The page has been opened, perhaps on a screen with less room than before.
    PageOpened,
    /// Opens a panel, and closes those whose place it takes.
    Open(Panel),
    /// Closes a panel.
    Close(Panel),
}

/// Where two panels want one place, the earlier keeps it.
const BY_PRECEDENCE: [Panel; 3] = [Panel::Review, Panel::Explorer, Panel::Engine];

/// Whether each panel is open.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct OpenPanels([bool; 3]);

impl OpenPanels {
    pub fn is_open(self, panel: Panel) -> bool {
        self.0[panel as usize]
    }

    pub fn with_review(mut self, is_open: bool) -> OpenPanels {
        self.0[Panel::Review as usize] = is_open;
        self
    }

    pub fn update(&mut self, event: PanelEvent, is_narrow: bool) {
        match event {
            PanelEvent::Open(panel) => self.open(panel, is_narrow),
            PanelEvent::Close(panel) => self.0[panel as usize] = false,
            PanelEvent::PageOpened => {
                if let Some(first) = BY_PRECEDENCE.into_iter().find(|&panel| self.is_open(panel)) {
                    self.open(first, is_narrow);
                }
            }
        }
    }

    /// The review and the explorer have one place. On a narrow screen the engine has it too.
    fn open(&mut self, opened: Panel, is_narrow: bool) {
        let shares_place = |panel: Panel| is_narrow || panel != Panel::Engine;
        for other in BY_PRECEDENCE {
            self.0[other as usize] &= !(shares_place(opened) && shares_place(other));
        }
        self.0[opened as usize] = true;
    }
}
