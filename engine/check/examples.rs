//! A script's `//>` lines.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{read_steps, rehearse};
use crate::model::{Call, Change, Decision, Effect, Operation, OperationKind, Part, Verdict, is_known, shown};
use crate::policy::Judge;
use crate::rules::Selector;
use crate::script::{Problem, Role, Script, choose_from};
use crate::world::{ExampleFile, example_world};

/// The word that an example starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    /// Allow, without trust.
    Allow,
    /// Pass, without trust.
    Pass,
    /// Ask.
    Ask,
    /// Deny.
    Deny,
    /// Pass without trust, and allow with it.
    Trusted,
    /// Pass, even with trust, for a program that is known.
    Never,
    /// An effect, which the line names before a colon.
    Does,
    /// Advice, and no objection.
    Advise,
    /// Neither advice nor an objection.
    Quiet,
    /// A journal line, and no objection.
    Journal,
    /// Nothing: the line adds a file for the examples below it.
    File,
    /// The same, for a file that git has.
    Tracked,
}

impl Script {
    /// Each `//>` line's number, its first word if that is a known one, and the rest.
    pub fn examples(&self) -> impl Iterator<Item = (usize, Option<Expected>, &str)> {
        self.source.lines().enumerate().filter_map(|(index, line)| {
            let example = line.trim().strip_prefix("//>")?.trim_start();
            let (word, text) = example.split_once([' ', '\t']).unwrap_or((example, ""));
            Some((index + 1, word.parse().ok(), text.trim_start()))
        })
    }
}

impl Expected {
    /// The file that the line adds, if it is such a line.
    pub fn file(self, text: &str) -> Option<ExampleFile> {
        let (path, content) = text.split_once(' ').unwrap_or((text, ""));
        let file = || ExampleFile {
            path: path.to_owned(),
            text: content.replace('⏎', "\n"),
            is_tracked: self == Self::Tracked,
        };
        matches!(self, Self::File | Self::Tracked).then(file)
    }
}

/// Why an example does not hold.
type Met = Result<(), String>;

/// What running one script's examples showed.
pub(super) struct Trial<'a> {
    script: &'a Script,
    judge: &'a Judge,
    files: Vec<ExampleFile>,
    pub count: usize,
    pub problems: Vec<Problem>,
    /// The script's lines that gave a finding.
    pub reached: Vec<usize>,
    /// An example has the script allow something that reaches beyond files.
    pub allows_far: bool,
}

impl<'a> Trial<'a> {
    /// Runs a script's examples with all of `judge`'s scripts in force.
    pub fn run(script: &'a Script, judge: &'a Judge) -> Self {
        let (files, count, problems, reached, allows_far) = Default::default();
        let mut trial = Self { script, judge, files, count, problems, reached, allows_far };
        for (line, expected, text) in script.examples() {
            if let Some(file) = expected.and_then(|expected| expected.file(text)) {
                trial.files.push(file);
                continue;
            }
            trial.count += 1;
            if let Err(message) = trial.try_out(expected, text) {
                let written = script.source.lines().nth(line - 1).unwrap_or_default();
                trial.problems.push(script.problem_on(
                    line,
                    written.trim_start().trim_start_matches("//>").trim(),
                    message,
                ));
            }
        }
        trial
    }

    fn try_out(&mut self, expected: Option<Expected>, text: &str) -> Met {
        match expected {
            Some(Expected::Allow) => expect(&self.decide(text, false)?, Verdict::Allow, ""),
            Some(Expected::Pass) => expect(&self.decide(text, false)?, Verdict::Pass, ""),
            Some(Expected::Ask) => expect(&self.decide(text, false)?, Verdict::Ask, ""),
            Some(Expected::Deny) => expect(&self.decide(text, false)?, Verdict::Deny, ""),
            Some(Expected::Trusted) => {
                expect(&self.decide(text, false)?, Verdict::Pass, " before the project is trusted")?;
                expect(&self.decide(text, true)?, Verdict::Allow, " once the project is trusted")
            }
            Some(Expected::Never) => {
                let decision = self.decide(text, true)?;
                expect(&decision, Verdict::Pass, " in a trusted project")?;
                self.expect_known(&decision)
            }
            Some(Expected::Does) => {
                let (effect, command) = text.split_once(": ").ok_or("write `does OPERATION DETAILS: COMMAND`")?;
                expect_effect(&self.decide(command.trim_start(), false)?, effect)
            }
            Some(traces) => expect_traces(&self.decide(text, false)?, traces),
            None => Err(format!("an example starts with one of: {}", Expected::VARIANTS.join(", "))),
        }
    }

    /// The last step's decision. A fault in any step is an error, since its ask or its silence could meet the example.
    fn decide(&mut self, text: &str, trusted: bool) -> Result<Decision, String> {
        let mut judge = self.judge.in_world(example_world(&self.files));
        judge.develops = trusted;
        let start = Call { cwd: judge.world.project.clone(), ..Call::default() };
        let calls = read_steps(&text.replace('⏎', "\n"), &start).map_err(|error| error.to_string())?;
        let mut decisions = rehearse(&judge, &calls);
        if let Some(fault) = decisions.iter().flat_map(Decision::findings).find(|found| found.is_fault) {
            return Err(format!("this example was not judged: {}", fault.reason));
        }
        let decision = decisions.pop().unwrap_or_default();
        for judged in &decision.parts {
            let reaches_far = judged.part.effects.iter().any(|effect| effect.operation_kind().reaches_far());
            for found in judged.findings.iter().filter(|found| found.file == self.script.file) {
                self.reached.push(found.line);
                self.allows_far |= reaches_far && found.verdict == Verdict::Allow;
            }
        }
        Ok(decision)
    }

    /// A misspelt program gets pass too, and would meet the example without the script ever running.
    fn expect_known(&self, decision: &Decision) -> Met {
        let in_code = |program: &str| {
            let mut code = self.script.source.lines().filter(|line| !line.trim_start().starts_with("//>"));
            code.any(|line| line.split([' ', '"', '/']).any(|word| word == program))
        };
        let is_unknown = |part: &&Part| {
            let is_named = part.parent.is_none() && part.words.first().is_some_and(|word| word == part.program());
            let is_the_rules = || self.script.role == Role::Rule && in_code(part.program());
            is_named && is_known(part.program()) && !self.judge.knows(part.program()) && !is_the_rules()
        };
        match decision.parts.iter().map(|judged| &judged.part).find(is_unknown) {
            Some(part) => Err(format!(
                "`never` needs a program that is known, and no script describes `{}`; correct the name, or write `pass`",
                shown(part.program())
            )),
            None => Ok(()),
        }
    }
}

fn expect(decision: &Decision, wanted: Verdict, when: &str) -> Met {
    match decision.verdict {
        verdict if verdict == wanted => Ok(()),
        verdict => Err(format!("expected {wanted}{when}, but got {verdict} ({})", decision.reason())),
    }
}

/// `wanted` is a kind or an operation, and then details that one such effect must all have.
fn expect_effect(decision: &Decision, wanted: &str) -> Met {
    let mut words = wanted.split_ascii_whitespace();
    let name = words.next().unwrap_or_default();
    let operation = name
        .parse()
        .map_err(|_| format!("`{name}` is not an operation; {}", choose_from(name, OperationKind::VARIANTS)))?;
    let effects = || decision.parts.iter().flat_map(|judged| &judged.part.effects);
    let fits = |effect: &Effect| {
        let has =
            |word: &str| details(effect).iter().any(|detail| detail == word || detail.ends_with(&format!("/{word}")));
        effect.kinds().iter().any(|kind| Selector::of(operation).picks(effect, *kind)) && words.clone().all(has)
    };
    if effects().any(fits) {
        return Ok(());
    }
    let found =
        effects().map(|effect| format!("{} {}", <&str>::from(effect.operation_kind()), details(effect).join(" ")));
    let found: Vec<String> = found.map(|effect| format!("`{}`", shown(effect.trim_end()))).collect();
    Err(format!(
        "expected `{wanted}`, but got {}",
        if found.is_empty() { "no effect".to_owned() } else { found.join(", ") }
    ))
}

/// The words that an example can name an effect by.
fn details(effect: &Effect) -> Vec<String> {
    let paths = effect.targets().filter_map(|(_, target)| Some(target.named.as_ref()?.as_str()));
    let own: Vec<&str> = match &effect.operation {
        Operation::Push(push) => vec![&push.remote, &push.reference],
        Operation::ForgeChange(change) => vec![&change.forge, &change.repository],
        Operation::Fetch(request) | Operation::Send(request) => vec![&request.method, &request.host, &request.port],
        Operation::Read(_, Some(search)) => search
            .patterns
            .iter()
            .map(String::as_str)
            .chain([if search.prints_lines { "lines" } else { "names" }])
            .collect(),
        _ => vec![effect.name()],
    };
    let all = effect.action().into_iter().chain(own).chain(paths).chain([effect.location.name()]);
    all.filter(|detail| !detail.is_empty()).map(str::to_owned).collect()
}

fn expect_traces(decision: &Decision, expected: Expected) -> Met {
    let journals = decision.changes.iter().any(|change| matches!(change, Change::Journal { .. }));
    match (expected, decision.advice.first()) {
        _ if decision.findings().any(crate::model::Finding::objects) => {
            Err(format!("expected no objection, but got: {}", decision.reason()))
        }
        (Expected::Advise, None) => Err("expected advice, but got none".to_owned()),
        (Expected::Quiet, Some(advice)) => Err(format!("expected no advice, but got: {advice}")),
        (Expected::Journal, _) if !journals => Err("expected a journal line, but got none".to_owned()),
        _ => Ok(()),
    }
}
