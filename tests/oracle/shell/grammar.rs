//! Writes shell programs from `grammar.txt`, and damages some of them.

use std::collections::BTreeMap;

use crate::corpus::{lines, unescape};
use crate::dice::Dice;

/// Past this depth or length, each rule takes its first choice, which ends it soon.
const MAX_DEPTH: usize = 14;
const MAX_LENGTH: usize = 140;

/// Each rule's choices, repeated by their weights.
pub struct Grammar(BTreeMap<&'static str, Vec<String>>);

impl Grammar {
    pub fn new() -> Self {
        let (mut rules, mut name) = (BTreeMap::<_, Vec<_>>::new(), "");
        for line in lines(include_str!("grammar.txt")) {
            let Some((weight, choices)) = line.trim_start().split_once(' ') else {
                name = line.trim_end_matches(':');
                continue;
            };
            for choice in choices.split(" ¦ ") {
                rules.entry(name).or_default().extend(vec![unescape(choice.trim()); weight.parse().unwrap()]);
            }
        }
        Self(rules)
    }

    pub fn program(&self, dice: &mut Dice) -> String {
        let mut text = self.expand("program", dice);
        while dice.one_in(4) {
            let edges: Vec<usize> = (0..=text.len()).filter(|at| text.is_char_boundary(*at)).collect();
            let at = *dice.pick(&edges);
            if at < text.len() && dice.one_in(4) {
                text.remove(at);
            } else {
                text.insert_str(at, &self.expand("noise", dice));
            }
        }
        text
    }

    pub fn expand(&self, rule: &str, dice: &mut Dice) -> String {
        let mut text = String::new();
        self.write(rule, 0, dice, &mut text);
        text
    }

    fn write(&self, rule: &str, depth: usize, dice: &mut Dice, text: &mut String) {
        if let Some(rule) = rule.strip_prefix("quoted ") {
            let mut inner = String::new();
            self.write(rule, depth + 2, dice, &mut inner);
            return text.push_str(&shell_words::quote(&inner));
        }
        let choices = self.0.get(rule).expect(rule);
        let ends_soon = depth > MAX_DEPTH || text.len() > MAX_LENGTH;
        let mut rest = if ends_soon { &choices[0] } else { dice.pick(choices) }.as_str();
        while let Some((before, after)) = rest.split_once('‹') {
            let (rule, after) = after.split_once('›').unwrap();
            text.push_str(before);
            self.write(rule, depth + 1, dice, text);
            rest = after;
        }
        text.push_str(rest);
    }
}
