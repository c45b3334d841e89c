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

/// What a column holds. Of two that a heading names, as "example translation" does, the later counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Word,
    Meaning,
    /// The meaning in another language.
    Translation,
    Note,
    Answers,
    Unused,
    /// It goes before the word.
    Article,
    /// The name or the number of the word's list.
    Unit,
    FullName,
    /// A whole name that begins with its surname.
    FullNameBySurname,
    FirstName,
    Surname,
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
    pub const OF_LISTS: [Self; 8] = [
        Self::Word,
        Self::Meaning,
        Self::Translation,
        Self::Article,
        Self::Note,
        Self::Answers,
        Self::Unit,
        Self::Unused,
    ];
    pub const OF_REGISTERS: [Self; 5] =
        [Self::FullName, Self::FullNameBySurname, Self::FirstName, Self::Surname, Self::Unused];

    pub fn is_full_name(self) -> bool {
        matches!(self, Self::FullName | Self::FullNameBySurname)
    }

    pub fn letter(self) -> char {
        match self {
            Self::Word => 'w',
            Self::Meaning => 'm',
            Self::Translation => 'l',
            Self::Note => 'n',
            Self::Answers => 'a',
            Self::Unused => '-',
            Self::Article => 't',
            Self::Unit => 'u',
            Self::FullName => 'p',
            Self::FullNameBySurname => 'q',
            Self::FirstName => 'f',
            Self::Surname => 's',
        }
    }
}

impl Choices {
    /// How the tables of this shape are to be read, if that is not as it was `guessed`.
    pub(super) fn instead_of(&self, guessed: &Columns) -> Option<&Columns> {
        let chosen = self.columns.iter().find(|(shape, _)| *shape == guessed.shape());
        chosen.map(|(_, columns)| columns).filter(|&columns| columns != guessed)
    }
}

impl Columns {
    pub fn shape(&self) -> Shape {
        self.roles.iter().map(|role| role.letter()).collect()
    }

    /// The columns that have this role, from 0.
    pub fn with(&self, wanted: Role) -> impl Iterator<Item = usize> {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == wanted)
    }
}
