//! `test`, `[` and `[[`. They look at files, and a few operators evaluate their operands.

use super::state::{Flow, State};
use super::walker::{Io, Walker};
use crate::model::{Access, Hole, Part, Unseen, among, holes, is_known};
use crate::shell::syntax::{Parsed, Test};

const FILE_TESTS: &str = "-e -f -d -s -r -w -x -L -h -p -S -b -c -g -u -k -O -G -N -nt -ot -ef";
const NUMBER_TESTS: &str = "-eq -ne -lt -le -gt -ge";
const TEXT_TESTS: &str = "-n -z = == != < >";

impl Walker<'_> {
    pub fn test(&mut self, args: &[String], bracket: bool, state: State, part: &mut Part) -> Flow {
        let args = args.get(..args.len().saturating_sub(usize::from(bracket))).unwrap_or_default();
        let is_binary = |word: &str| among(NUMBER_TESTS, word) || among("= == != < > -nt -ot -ef", word);
        let wild = args.iter().flat_map(|arg| holes(arg)).any(|hole| hole == Hole::Wild);
        let terms: Vec<&[String]> = args.split(|arg| arg == "-a" || arg == "-o").collect();
        // With several terms, an unknown word could be an operator that regroups them.
        let mut understood = !wild && (terms.len() == 1 || args.iter().all(|arg| is_known(arg)));
        for term in terms {
            let (operator, operands) =
                match term.strip_prefix(&["!".to_owned()]).filter(|_| term.len() != 1).unwrap_or(term) {
                    [] | [_] => continue,
                    [left, operator, right] if is_binary(operator) => (operator, vec![left, right]),
                    [operator, operand] => (operator, vec![operand]),
                    _ => {
                        understood = false;
                        continue;
                    }
                };
            if among(FILE_TESTS, operator) {
                part.effects.extend(operands.into_iter().map(|path| self.effect_on(Access::List, path, &state)));
            } else {
                understood &= among(TEXT_TESTS, operator) || among(NUMBER_TESTS, operator);
            }
        }
        if !understood || args.iter().any(|arg| arg == "-v" || arg == "-t") {
            part.doubts.add(Unseen::Shell, "has a form that could evaluate its operands");
        }
        match args {
            [operator, text] if is_known(text) && (operator == "-n" || operator == "-z") => {
                decided((operator == "-z") == text.is_empty(), state)
            }
            _ => Flow::either(state),
        }
    }

    pub fn extended_test(&mut self, tests: &[Test], mut state: State, io: &Io) -> Parsed<Flow> {
        let mut part = Part { words: vec!["[[".to_owned()], ..Part::default() };
        let before = state.clone();
        for Test { operator, operands } in tests.iter().filter(|test| !among("&& || !", &test.operator)) {
            for (index, operand) in operands.iter().enumerate() {
                let text = self.text_of(operand, &mut state, io)?;
                if among(FILE_TESTS, operator) {
                    part.effects.push(self.effect_on(Access::List, &text, &state));
                } else if among(NUMBER_TESTS, operator) {
                    self.evaluate(&text, &mut state, io);
                }
                part.words.extend((index + 1 == operands.len()).then(|| operator.clone()).into_iter().chain([text]));
            }
            if ![FILE_TESTS, NUMBER_TESTS, TEXT_TESTS, "=~"].iter().any(|known| among(known, operator)) {
                part.doubts.add(Unseen::Shell, "has a form that could evaluate its operands");
            }
            if operator == "=~" {
                ["MATCH", "match", "MBEGIN", "MEND"]
                    .iter()
                    .for_each(|name| state.set(name, Some(&Hole::Any.word()), false));
            }
        }
        part.words.push("]]".to_owned());
        self.add(part, io);
        // `&&` and `||` may skip an operand, and with it an assignment.
        Ok(Flow::either(before.widen(&state)))
    }
}

fn decided(truth: bool, state: State) -> Flow {
    if truth { Flow::ok(state) } else { Flow::failed(state) }
}
