//! A profile's days of practice, its spaced repetition, its stages and its rush.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_study::practice::Practice;
use chuhe_study::repetition::{Recall, RecallLog};
use chuhe_study::rush::{RushBook, RushRun};
use chuhe_study::stages::{MOST_STARS, StageStars};
use chuhe_study::trainer::TrainerChoices;
use serde::{Deserialize, Serialize};

use crate::store::{Document, StoredFormat, Unreadable};

#[derive(Debug, Serialize, Deserialize)]
struct RushRunV1 {
    puzzles: Vec<String>,
    answers: Vec<bool>,
    span: Option<(u64, u64)>,
    to_beat: usize,
}

/// Days are counted from 1970, and puzzles and stages go by their positions' keys.
#[derive(Debug, Serialize, Deserialize)]
pub struct PracticeV1 {
    days: BTreeSet<u64>,
    finished: BTreeSet<(u64, u32)>,
    /// By an item's name, the second of each answer and whether it was right.
    recalls: BTreeMap<String, Vec<(u64, bool)>>,
    /// By its name, when something was last given to the trainer or taken away, and which.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    trained: BTreeMap<String, (u64, bool)>,
    stars: Vec<(u32, u8)>,
    helped: BTreeSet<u32>,
    rush_best: usize,
    rush: Option<RushRunV1>,
}

impl StoredFormat for PracticeV1 {
    const VERSION: u32 = 1;
}

impl Document for Practice {
    const KIND: &'static str = "practice";
    type Format = PracticeV1;

    fn to_format(&self) -> PracticeV1 {
        let Practice { days, finished, recalls, trained, stars, rush } = self.clone();
        let freeze = |(item, recalls): (String, BTreeSet<Recall>)| {
            (item, recalls.iter().map(|it| (it.second, it.is_right)).collect())
        };
        PracticeV1 {
            days,
            finished,
            recalls: recalls.0.into_iter().map(freeze).collect(),
            trained: trained.0,
            stars: stars.best.into_iter().collect(),
            helped: stars.helped,
            rush_best: rush.best,
            rush: rush.last.map(|RushRun { puzzles, answers, span, to_beat }| RushRunV1 {
                puzzles,
                answers,
                span,
                to_beat,
            }),
        }
    }

    fn from_format(saved: PracticeV1) -> Result<Practice, Unreadable> {
        if saved.stars.iter().any(|(_, stars)| !(1..=MOST_STARS).contains(stars)) {
            return Err(Unreadable::Damaged);
        }
        let recall = |(second, is_right)| Recall { second, is_right };
        let thaw = |(item, recalls): (String, Vec<(u64, bool)>)| {
            (item, recalls.into_iter().map(recall).collect())
        };
        let last = saved.rush.map(|RushRunV1 { puzzles, answers, span, to_beat }| RushRun {
            puzzles,
            answers,
            span,
            to_beat,
        });
        Ok(Practice {
            days: saved.days,
            finished: saved.finished,
            recalls: RecallLog(saved.recalls.into_iter().map(thaw).collect()),
            trained: TrainerChoices(saved.trained),
            stars: StageStars { best: saved.stars.into_iter().collect(), helped: saved.helped },
            rush: RushBook { best: saved.rush_best, last },
        })
    }
}
