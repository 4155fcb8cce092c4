//! Undo and redo, by keeping the states that were left.

/// How many changes can be undone.
const MOST_STEPS: usize = 200;
/// Fewer can where their states would take more bytes than this. The last one always can.
const MOST_BYTES: usize = 32_000_000;

/// Which way to go through the changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoStep {
    /// Takes the last change back.
    Undo,
    /// Makes the last undone change again.
    Redo,
}

/// The states before the present one, and those after it that were undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UndoHistory<T> {
    /// For each [`UndoStep`] the states with their sizes, the nearest last.
    stacks: [Vec<(T, usize)>; 2],
}

impl<T> Default for UndoHistory<T> {
    fn default() -> Self {
        UndoHistory { stacks: [Vec::new(), Vec::new()] }
    }
}

impl<T> UndoHistory<T> {
    pub fn can(&self, step: UndoStep) -> bool {
        !self.stacks[step as usize].is_empty()
    }

    /// Keeps the state before a new change, which takes about so many bytes.
    pub fn push(&mut self, before: T, bytes: usize) {
        let [past, undone] = &mut self.stacks;
        undone.clear();
        let mut total = bytes;
        let fitting = past.iter().rev().take(MOST_STEPS - 1).take_while(|(_, bytes)| {
            total += bytes;
            total <= MOST_BYTES
        });
        past.drain(..past.len() - fitting.count());
        past.push((before, bytes));
    }

    /// Takes a step, if there is one. `exchange` goes to the state there, and gives the one it leaves.
    pub fn take(&mut self, step: UndoStep, exchange: impl FnOnce(T) -> T) {
        if let Some((state, bytes)) = self.stacks[step as usize].pop() {
            self.stacks[1 - step as usize].push((exchange(state), bytes));
        }
    }
}
