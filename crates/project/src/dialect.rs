use std::str::FromStr;

use engine::Generation;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ProjectError;

/// What is loaded before a program starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// quick-cocos2d-x 3.3, with the 2.x `CC*` names as aliases.
    #[default]
    Quick3,
    /// quick-cocos2d-x 2.2.
    Quick2,
    /// Stock cocos2d-x 3.5 to 3.17.
    Cocos3,
    /// Lua 5.1 alone.
    Plain,
}

impl Dialect {
    const ALL: [Self; 4] = [Self::Quick3, Self::Quick2, Self::Cocos3, Self::Plain];

    /// The name that links, exports and the command line use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick3 => "quick3",
            Self::Quick2 => "quick2",
            Self::Cocos3 => "cocos3",
            Self::Plain => "plain",
        }
    }

    /// The engine that it runs on. `plain` has one too, for its files, but cannot reach it.
    pub fn generation(self) -> Generation {
        match self {
            Self::Quick3 | Self::Plain => Generation::Quick3,
            Self::Quick2 => Generation::Quick2,
            Self::Cocos3 => Generation::Cocos3,
        }
    }

    /// Where the engine's own projects keep their scripts. Plain Lua has no such custom.
    pub fn script_folder(self) -> Option<&'static str> {
        match self {
            Self::Quick3 | Self::Cocos3 => Some("src"),
            Self::Quick2 => Some("scripts"),
            Self::Plain => None,
        }
    }
}

impl FromStr for Dialect {
    type Err = ProjectError;

    fn from_str(name: &str) -> Result<Self, ProjectError> {
        Self::ALL
            .into_iter()
            .find(|dialect| dialect.name() == name)
            .ok_or_else(|| ProjectError::UnknownDialect(name.to_owned()))
    }
}
