//! Redirections: the files they open, and where a command's input and output then go.

use std::mem::take;

use super::state::{Flow, State};
use super::walker::{Io, Walker, outflow};
use crate::model::{Access, EffectKind, Hole, Operation, Part, PartKind, Request, Taint, Target, Unseen, any_from};
use crate::shell::syntax::{Operator, Parsed, Piece, Redirect};

/// Stands before a sentinel's text in an input, or alone for a sentinel that is missing.
pub(super) const SENTINEL: char = '\0';

#[derive(Default)]
struct Plumbing {
    /// The parts that take the command's output.
    sinks: Vec<usize>,
    output_moved: bool,
    errors_in_output: bool,
    may_fail: bool,
    fails: bool,
    has_input: bool,
}

impl Walker<'_> {
    pub fn redirected(
        &mut self,
        redirects: &[Redirect],
        mut state: State,
        outer: &Io,
        run: impl FnOnce(&mut Self, State, &Io) -> Parsed<Flow>,
    ) -> Parsed<Flow> {
        if redirects.is_empty() {
            return run(self, state, outer);
        }
        let (mut io, mut plumbing) = (outer.clone(), Plumbing::default());
        for redirect in redirects {
            self.redirect(redirect, &mut state, &mut io, &mut plumbing)?;
        }
        io.capturing |= !plumbing.sinks.is_empty();
        let (before, printed) = (state.clone(), take(&mut state.output));
        let mut taint = Taint::NONE;
        let flow = run(self, state, &io)?.map(|state| {
            let output = std::mem::replace(&mut state.output, printed.clone());
            taint |= Taint::of(&output);
            // zsh copies redirected output into a pipe as well.
            let unclear = plumbing.output_moved || plumbing.errors_in_output;
            if outer.capturing {
                state.print(&if unclear { any_from(&output) } else { output });
            }
        });
        for sink in plumbing.sinks {
            let effects = self.parts.get_mut(sink).map(|part| {
                part.taint |= taint;
                part.effects.clone()
            });
            self.note_writes(&effects.unwrap_or_default(), taint);
        }
        // A redirection that fails skips the command.
        Ok(match (plumbing.fails, plumbing.may_fail) {
            (true, _) => Flow::failed(before),
            (_, true) => flow.with(Flow::failed(before)),
            _ => flow,
        })
    }

    fn redirect(&mut self, redirect: &Redirect, state: &mut State, io: &mut Io, plumbing: &mut Plumbing) -> Parsed<()> {
        let Redirect { operator, fd, target } = redirect;
        let inward =
            matches!(operator, Operator::Read | Operator::ReadWrite | Operator::HereDoc | Operator::HereString);
        let number = fd.unwrap_or(i32::from(!inward));
        let mut part = Part { kind: PartKind::Redirect, ..Part::default() };
        // `/dev/stdout` reopens whatever file is behind it, so the three streams must keep their direction.
        if if inward { number != 0 } else { number != 1 && number != 2 } {
            part.doubts.add(Unseen::Shell, "uses a file descriptor in an unusual way");
        }
        // A plain sh leaves a glob here as it is.
        let is_glob = |piece: &Piece| matches!(piece, Piece::Plain(text) if text.contains(['*', '?', '[']));
        if !matches!(operator, Operator::HereDoc | Operator::HereString) && target.0.iter().any(is_glob) {
            part.doubts.add(Unseen::Shell, "is read differently by different shells");
        }
        let words = match operator {
            Operator::HereDoc | Operator::HereString | Operator::Close => vec![self.text_of(target, state, io)?],
            _ => self.readings(std::slice::from_ref(target), state, io)?.concat(),
        };
        let word = words.first().cloned().unwrap_or_default();
        let mut input = word.clone();
        match operator {
            Operator::HereDoc => {}
            Operator::HereString => input.push('\n'),
            Operator::Close => plumbing.output_moved = true,
            Operator::Duplicate if word == "1" || word == "2" => {
                plumbing.errors_in_output |= number == 2;
                plumbing.output_moved |= number == 1;
            }
            _ => {
                for word in &words {
                    self.open(*operator, word, state, &mut part);
                }
                let sentinel = part.effects.first_mut().filter(|_| *operator == Operator::Read && words.len() == 1);
                input = match sentinel.and_then(|effect| self.use_sentinel(effect.target_mut(EffectKind::Read)?)) {
                    Some(text) => {
                        plumbing.fails |= text.is_none();
                        format!("{SENTINEL}{}", text.unwrap_or_default())
                    }
                    None => {
                        plumbing.may_fail |= word != "/dev/null";
                        Hole::Any.word()
                    }
                };
                plumbing.output_moved |=
                    !inward && (number == 1 || matches!(operator, Operator::WriteBoth | Operator::AppendBoth));
                plumbing.errors_in_output |= number == 2 && word != "/dev/null";
            }
        }
        if !part.effects.is_empty() || !part.is_understood() {
            let symbol = format!("{}{}", fd.map(|fd| fd.to_string()).unwrap_or_default(), <&str>::from(operator));
            part.words = vec![symbol, word];
            let index = self.add(part, io);
            if inward && input == Hole::Any.word() {
                input = Hole::Any.tainted(self.parts.get(index).map_or(Taint::NONE, outflow)).into();
            }
            plumbing.sinks.extend((!inward).then_some(index));
        }
        if inward && number == 0 {
            // zsh joins several inputs; bash takes the last.
            let several = std::mem::replace(&mut plumbing.has_input, true) || !io.input.is_empty();
            let joined = || match crate::model::is_known(&input) && !input.starts_with(SENTINEL) {
                true => any_from(&io.input) + input.as_str(),
                false => any_from(&format!("{input}{}", io.input)),
            };
            io.input = if several { joined() } else { input }.into();
        }
        Ok(())
    }

    fn open(&self, operator: Operator, word: &str, state: &State, part: &mut Part) {
        if let Some(address) = word.strip_prefix("/dev/tcp/").or(word.strip_prefix("/dev/udp/")) {
            part.effects.push(Operation::Send(Request::new(&address.replacen('/', ":", 1), "")).into());
            return part.doubts.add(Unseen::Shell, "opens a connection");
        }
        // zsh reads `>!file` as a forced write and `<1-9>` as a glob.
        let numeric_glob = word.contains('-') && word.chars().all(|c| c.is_ascii_digit() || c == '-');
        if operator == Operator::Duplicate || word.starts_with('!') || numeric_glob {
            part.doubts.add(Unseen::Shell, "is read differently by different shells");
        }
        let accesses: &[Access] = match operator {
            _ if word == "/dev/null" => &[],
            Operator::Duplicate if word.chars().all(|c| c.is_ascii_digit()) => &[],
            Operator::Read => &[Access::Read],
            Operator::ReadWrite => &[Access::Edit, Access::Read],
            Operator::Append | Operator::AppendBoth => &[Access::Edit],
            _ => &[Access::Write],
        };
        if Hole::alone(word) == Some(Hole::Pipe) {
            part.taint |= Taint::of(word);
            part.effects.extend((operator == Operator::Read).then(|| self.effect_on(Access::Read, "/dev/null", state)));
        } else {
            part.effects.extend(accesses.iter().map(|access| self.effect_on(*access, word, state)));
        }
    }

    /// Marks `target` as a sentinel of the next part, and gives its content.
    pub fn use_sentinel(&mut self, target: &mut Target) -> Option<Option<String>> {
        let text = self.resolver.sentinel(target)?;
        target.sentinel = true;
        self.consulted.extend(target.real.clone().map(|path| (path, self.parts.len())));
        Some(text)
    }
}
