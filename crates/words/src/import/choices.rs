//! How a file was read, and how its owner wants it read instead.

use super::text::Separator;

/// What is left out is guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub arrangement: Option<Arrangement>,
    /// Tables that were guessed alike are corrected alike.
    pub columns: Vec<(Shape, Columns)>,
}

/// How entries are laid out in a table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arrangement {
    #[default]
    OneInARow,
    /// Word, meaning, word, meaning.
    PairsSideBySide,
    /// A word, and its meaning on the next line.
    OnAlternateLines,
    /// Every cell is a word.
    WordsOnly,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Word,
    Meaning,
    Note,
    Answers,
    Unused,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Columns {
    pub roles: Vec<Role>,
    pub has_heading: bool,
}

/// Names the tables whose columns were guessed to have the same roles, such as `-wm`.
pub type Shape = String;

/// How the tables of one shape were read.
#[derive(Clone, Debug)]
pub struct Layout {
    pub shape: Shape,
    pub columns: Columns,
    /// The first rows of the first such table, from its heading on.
    pub sample: Vec<Vec<String>>,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Word, Self::Meaning, Self::Note, Self::Answers, Self::Unused];

    pub fn letter(self) -> char {
        match self {
            Self::Word => 'w',
            Self::Meaning => 'm',
            Self::Note => 'n',
            Self::Answers => 'a',
            Self::Unused => '-',
        }
    }
}

impl Columns {
    pub(super) fn shape(&self) -> Shape {
        self.roles.iter().map(|role| role.letter()).collect()
    }

    /// The columns that have this role, from 0.
    pub fn with(&self, wanted: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == wanted)
    }
}
