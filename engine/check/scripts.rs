//! Checks a whole policy before it is relied on.

use std::rc::Rc;

use super::{Linter, run_examples};
use crate::blueprint::Manifest;
use crate::model::Layer;
use crate::policy::{Judge, Policy, Trust};
use crate::script::{Problem, Role, Script, Severity, shipped};

/// Each line of these rules is a pattern and a verdict, which an example would only repeat.
const WRITTEN_BY_COMMANDS: [&str; 2] = ["patterns", "imported"];

/// The outcome of a check.
#[derive(Default, serde::Serialize)]
pub struct Checked {
    /// How many scripts were checked.
    pub scripts: usize,
    /// How many examples were run.
    pub examples: usize,
    /// What is wrong.
    pub problems: Vec<Problem>,
}

impl Judge {
    /// The faults in every file that is not shipped.
    pub fn check(&self) -> Vec<Problem> {
        self.check_scripts(&|script| script.layer != Layer::Shipped).problems
    }

    /// Compiles and lints the chosen scripts and runs their examples. A project's are checked as if it were trusted.
    pub fn check_scripts(&self, chosen: &dyn Fn(&Script) -> bool) -> Checked {
        let mut checked = Checked { problems: self.unreadable().cloned().collect(), ..Checked::default() };
        let own = self.assuming(Trust::Trusted);
        checked
            .problems
            .extend(own.manifests.files().iter().filter_map(|file| Manifest::read(file).err()).map(Problem::from));
        // The user's rules may well change what a shipped example gets.
        let plain = Policy::shipped().judge(self.world.machine.clone(), None).assuming(Trust::Trusted);
        let linter = Linter::new(&own);
        let programs = (0..shipped::PROGRAMS.len()).filter_map(|index| plain.policy.0.shipped_program(index));
        let shipped = plain.rules().iter().map(|rule| rule.script.clone()).chain(programs);
        let rules = own.rules().iter().map(|rule| &rule.script).filter(|script| script.layer != Layer::Shipped);
        let scripts: Vec<Rc<Script>> = rules.chain(own.own_programs()).cloned().chain(shipped).collect();
        for script in scripts.iter().filter(|script| chosen(script)) {
            let judge = if script.layer == Layer::Shipped { &plain } else { &own };
            checked.scripts += 1;
            judge.check_script(script, &linter, &mut checked);
        }
        checked
    }

    fn check_script(&self, script: &Rc<Script>, linter: &Linter, checked: &mut Checked) {
        let rule = self.rules().iter().find(|rule| Rc::ptr_eq(&rule.script, script));
        checked.problems.extend(rule.and_then(|rule| rule.problem.clone()));
        let ast = match self.runtime().compile(script) {
            Ok(ast) => ast,
            Err(problem) => return checked.problems.push(problem),
        };
        let (problems, objections) = linter.lint(script, ast);
        let is_broken = problems.iter().any(Problem::is_error);
        checked.problems.extend(problems);
        if is_broken {
            return;
        }
        let trial = run_examples(script, self);
        checked.examples += trial.count;
        let wants_examples = script.role == Role::Rule && !WRITTEN_BY_COMMANDS.contains(&&*script.name);
        let missed = objections.into_iter().filter(|(line, _)| wants_examples && !trial.reached.contains(line));
        checked.problems.extend(trial.problems.iter().cloned().chain(missed.map(|(line, name)| Problem {
            severity: Severity::Warning,
            help: Some(format!("add a line such as `//> {} COMMAND`", name.replace("send_back", "deny"))),
            ..script.problem_on(line, &name, "no example reaches this finding")
        })));
    }
}
