//! Why a part is not understood.

use strum::{IntoStaticStr, VariantNames};

use super::shown;

/// One reason that a part's effects may be incomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// What is not understood.
    pub about: Unseen,
    /// For a person. It follows the part in a sentence.
    pub why: String,
}

/// What a [`Doubt`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unseen {
    /// The program has no script, or is not known until it runs.
    Program,
    /// The program is known, but one of these options or arguments is not.
    Arguments,
    /// The program's script says that it does more than its effects tell.
    Effects,
    /// Shell syntax, or a builtin that is not followed.
    Shell,
    /// A variable is set that may change what the program does.
    Variable,
    /// The call changes files that its own analysis rests on.
    Files,
    /// The call asks to leave the host's sandbox.
    Sandbox,
}

/// Every way in which a part is not understood, each with its first reason. Empty if it is understood.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Doubts(Vec<Doubt>);

impl Doubts {
    pub(crate) fn one(about: Unseen, why: &str) -> Self {
        Self(vec![Doubt { about, why: shown(why) }])
    }

    pub(crate) fn add(&mut self, about: Unseen, why: &str) {
        if !self.has(about) {
            self.0.push(Doubt { about, why: shown(why) });
        }
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether one is about this.
    pub fn has(&self, about: Unseen) -> bool {
        self.iter().any(|doubt| doubt.about == about)
    }

    /// In the order that they arose.
    pub fn iter(&self) -> std::slice::Iter<'_, Doubt> {
        self.0.iter()
    }
}
