//! Everything that rules can see of a call.

use std::ops::Range;
use std::rc::Rc;

use crate::model::{Call, Part, Relation};
use crate::world::World;

/// A session's marks, each known by a digest.
pub(crate) trait Marks {
    fn is_set(&self, mark: &str) -> bool;
}

pub(crate) struct CallFacts {
    pub call: Call,
    pub world: Rc<World>,
    pub trusted: bool,
    /// The last one stands for the call as a whole.
    pub parts: Vec<Part>,
    /// Where the blueprints that hold the call were written.
    pub blueprints: Vec<String>,
    pub marks: Box<dyn Marks>,
}

impl CallFacts {
    pub fn whole(&self) -> usize {
        self.parts.len().saturating_sub(1)
    }

    /// The parts that one starts, which follow it directly.
    pub fn descendants(&self, index: usize) -> Range<usize> {
        let below =
            self.parts.iter().skip(index + 1).take_while(|part| part.parent.is_some_and(|link| link.index >= index));
        index + 1..index + 1 + below.count()
    }

    /// The tasks and scripts whose bodies hold a part, the innermost first: each one's part, and its place there.
    pub fn callers(&self, part: &Part) -> impl Iterator<Item = (usize, usize)> {
        let links = std::iter::successors(part.parent, |link| self.parts.get(link.index)?.parent);
        links.filter_map(
            |link| if let Relation::Body(effect) = link.relation { Some((link.index, effect)) } else { None },
        )
    }
}
