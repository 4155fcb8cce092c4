//! A set, and a pupil's results, as the codes in their links. `docs/coaching.md` gives the layout.
//! Links outlive releases, so it never changes under the same version.

use base64ct::{Base64UrlUnpadded, Encoding};
use chuhe_rules::{Game, Move, Piece, Role, Setup, Side, Square};
use sha2::{Digest, Sha256};

use super::{
    ExerciseSet, MAX_CAPTION_CHARS, MAX_EXERCISES, MAX_QUESTION_CHARS, MAX_SOLUTION_PLIES,
    SetAnswer, SetExercise, SetLinkError, SetResults, SetWork, shortened,
};
use crate::exercise::Grade;
use crate::puzzles::Puzzle;

const VERSION: u8 = 1;
/// Ends each text. UTF-8 never has this byte.
const END_OF_TEXT: u8 = 0xff;
/// A bit for each point.
const OCCUPANCY_BYTES: usize = 12;
/// No set that is within the limits has a longer code.
const MAX_CODE_CHARS: usize = 150_000;
const GRADES: [Option<Grade>; 4] =
    [None, Some(Grade::Solved), Some(Grade::Helped), Some(Grade::Missed)];

fn checksum(context: &[u8], bytes: &[u8]) -> [u8; 4] {
    let digest = Sha256::new().chain_update(context).chain_update(bytes).finalize();
    [digest[0], digest[1], digest[2], digest[3]]
}

struct SetCodeWriter(Vec<u8>);

impl SetCodeWriter {
    fn text(&mut self, text: &str, most: usize) {
        self.0.extend(shortened(text, most).bytes().chain([END_OF_TEXT]));
    }

    fn setup(&mut self, setup: &Setup) {
        let occupancy: u128 = setup.pieces().map(|(square, _)| 1 << square.index()).sum();
        self.0.push(setup.turn as u8);
        self.0.extend(&occupancy.to_le_bytes()[..OCCUPANCY_BYTES]);
        let pieces: Vec<_> =
            setup.pieces().map(|(_, it)| (it.side as u8) << 3 | it.role as u8).collect();
        self.0.extend(pieces.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
    }

    fn moves(&mut self, moves: &[Move]) {
        let moves = &moves[..moves.len().min(MAX_SOLUTION_PLIES)];
        self.0.push(moves.len() as u8);
        self.0.extend(moves.iter().flat_map(|mv| [mv.from as u8, mv.to as u8]));
    }

    fn exercise(&mut self, SetExercise { puzzle, question }: &SetExercise) {
        self.setup(&puzzle.start().setup());
        self.moves(&Vec::from_iter(puzzle.solution.moves()));
        self.text(&puzzle.title, MAX_CAPTION_CHARS);
        self.text(question, MAX_QUESTION_CHARS);
    }

    /// The checksum also covers `context`, which the code then makes no sense without.
    fn finish(mut self, context: &[u8]) -> String {
        self.0.extend(checksum(context, &self.0));
        Base64UrlUnpadded::encode_string(&self.0)
    }
}

struct SetCodeReader<'a>(&'a [u8]);

impl SetCodeReader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn one_of<T: Copy>(&mut self, values: &[T]) -> Option<T> {
        values.get(usize::from(self.byte()?)).copied()
    }

    fn text(&mut self, most: usize) -> Option<String> {
        let length = self.0.iter().position(|&byte| byte == END_OF_TEXT)?;
        let text = str::from_utf8(&self.0.split_off(..=length)?[..length]).ok()?;
        (text.chars().count() <= most).then(|| text.into())
    }

    fn setup(&mut self) -> Option<Setup> {
        let (turn, bits) = (self.one_of(&Side::ALL)?, self.0.split_off(..OCCUPANCY_BYTES)?);
        let is_taken = |square: &Square| bits[square.index() / 8] >> (square.index() % 8) & 1 == 1;
        let squares: Vec<_> = Square::ALL.into_iter().filter(is_taken).collect();
        let pairs = self.0.split_off(..squares.len().div_ceil(2))?;
        let mut board = [None; 90];
        for (square, code) in
            squares.iter().zip(pairs.iter().flat_map(|pair| [pair >> 4, pair & 15]))
        {
            let (side, role) =
                (Side::ALL[usize::from(code >> 3)], Role::ALL.get(usize::from(code & 7))?);
            board[square.index()] = Some(Piece::new(side, *role));
        }
        Some(Setup { board, turn, quiet_plies: 0, move_number: 1, jieqi: None })
    }

    /// The game that the next moves make, if all are legal.
    fn moves(&mut self, mut game: Game) -> Option<Game> {
        for _ in 0..self.byte()? {
            game.play(Move::new(self.one_of(&Square::ALL)?, self.one_of(&Square::ALL)?)).ok()?;
        }
        Some(game)
    }

    fn exercise(&mut self) -> Option<SetExercise> {
        let start = Game::new(self.setup()?.validate().ok()?);
        let solution = self.moves(start).filter(|game| game.plies().len() % 2 == 1)?;
        let puzzle = Puzzle { title: self.text(MAX_CAPTION_CHARS)?, ..Puzzle::unrated(solution) };
        Some(SetExercise { puzzle, question: self.text(MAX_QUESTION_CHARS)? })
    }

    fn set(&mut self) -> Option<ExerciseSet> {
        let title = self.text(MAX_CAPTION_CHARS)?;
        let count = self.byte().filter(|&count| (1..=MAX_EXERCISES).contains(&count.into()))?;
        Some(ExerciseSet {
            title,
            exercises: (0..count).map(|_| self.exercise()).collect::<Option<_>>()?,
        })
    }

    fn results(&mut self, set: &ExerciseSet) -> Option<SetResults> {
        let (name, restarts) = (self.text(MAX_CAPTION_CHARS)?, self.byte()?);
        let answer = |exercise: &SetExercise| {
            let grade = self.one_of(&GRADES)?;
            let mistake = self.moves(Game::new(exercise.puzzle.start().clone()))?.moves().collect();
            Some(SetAnswer { grade, mistake, had_hint: false })
        };
        let answers = set.exercises.iter().map(answer).collect::<Option<_>>()?;
        Some(SetResults { name, work: SetWork { restarts, answers } })
    }
}

fn read<T>(
    code: &str,
    context: &[u8],
    body: impl FnOnce(&mut SetCodeReader) -> Option<T>,
) -> Result<T, SetLinkError> {
    let code = Some(code).filter(|code| code.len() <= MAX_CODE_CHARS).unwrap_or_default();
    let bytes = Base64UrlUnpadded::decode_vec(code).unwrap_or_default();
    let checked = bytes.split_last_chunk().filter(|(bytes, sum)| **sum == checksum(context, bytes));
    let mut reader = SetCodeReader(checked.ok_or(SetLinkError::Damaged)?.0);
    match reader.byte() {
        Some(VERSION) => {
            body(&mut reader).filter(|_| reader.0.is_empty()).ok_or(SetLinkError::Damaged)
        }
        Some(version) if version > VERSION => Err(SetLinkError::Newer),
        _ => Err(SetLinkError::Damaged),
    }
}

impl SetExercise {
    /// How many bytes it takes of a set's code.
    pub(super) fn code_bytes(&self) -> usize {
        let mut out = SetCodeWriter(Vec::new());
        out.exercise(self);
        out.0.len()
    }
}

impl ExerciseSet {
    /// The code in its link.
    pub fn code(&self) -> String {
        let mut out = SetCodeWriter(vec![VERSION]);
        out.text(&self.title, MAX_CAPTION_CHARS);
        out.0.push(self.exercises.len() as u8);
        self.exercises.iter().for_each(|exercise| out.exercise(exercise));
        out.finish(&[])
    }

    /// Reads a code, and checks every position and move.
    pub fn read(code: &str) -> Result<ExerciseSet, SetLinkError> {
        read(code, &[], |reader| reader.set())
    }

    /// What a pupil's work on it is stored under.
    pub fn id(&self) -> u32 {
        u32::from_be_bytes(checksum(&[], self.code().as_bytes()))
    }
}

impl SetResults {
    pub(super) fn code(&self, set: &ExerciseSet) -> String {
        let mut out = SetCodeWriter(vec![VERSION]);
        out.text(&self.name, MAX_CAPTION_CHARS);
        out.0.push(self.work.restarts);
        for answer in (0..set.exercises.len()).map(|place| self.work.answer(place)) {
            out.0.push(GRADES.iter().position(|&grade| grade == answer.grade).unwrap_or(0) as u8);
            out.moves(&answer.mistake);
        }
        out.finish(&set.id().to_be_bytes())
    }

    pub(super) fn read(code: &str, set: &ExerciseSet) -> Result<SetResults, SetLinkError> {
        read(code, &set.id().to_be_bytes(), |reader| reader.results(set))
    }
}
