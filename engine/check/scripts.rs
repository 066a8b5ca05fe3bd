//! Checks a whole policy before it is relied on.

use std::rc::Rc;

use super::closed_sets::outside_their_sets;
use super::examples::Trial;
use super::lint::Linter;
use super::pitfalls::{OBJECTING, far_reaching_allow, in_program_script, in_rule};
use crate::blueprint::Manifest;
use crate::model::Layer;
use crate::policy::{Judge, Policy, Trust};
use crate::script::{Problem, Script, each_call, shipped};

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

/// Compiles and lints the chosen scripts and runs their examples. A project's are checked as if it were trusted.
pub fn check_scripts(judge: &Judge, chosen: &dyn Fn(&Script) -> bool) -> Checked {
    let mut checked = Checked { problems: judge.unreadable().cloned().collect(), ..Checked::default() };
    let own = judge.assuming(Trust::Trusted);
    let manifests = own.manifests().files().iter();
    checked.problems.extend(manifests.filter_map(|file| Manifest::read(file).err()).map(Problem::from));
    // The user's rules may well change what a shipped example gets.
    let plain = Policy::shipped().judge(judge.world.machine.clone(), None).assuming(Trust::Trusted);
    let linter = Linter::new(&own);
    let programs = (0..shipped::PROGRAMS.len()).filter_map(|index| plain.policy.0.shipped_program(index));
    let shipped = plain.rules().iter().map(|rule| rule.script.clone()).chain(programs);
    let rules = own.rules().iter().map(|rule| &rule.script).filter(|script| script.layer != Layer::Shipped);
    let scripts: Vec<Rc<Script>> = rules.chain(own.own_programs()).cloned().chain(shipped).collect();
    for script in scripts.iter().filter(|script| chosen(script)) {
        checked.add(script, if script.layer == Layer::Shipped { &plain } else { &own }, &linter);
    }
    checked
}

impl Checked {
    fn add(&mut self, script: &Rc<Script>, judge: &Judge, linter: &Linter) {
        self.scripts += 1;
        let rule = judge.rules().iter().find(|rule| Rc::ptr_eq(&rule.script, script));
        self.problems.extend(rule.and_then(|rule| rule.problem.clone()));
        let ast = match judge.compile(script) {
            Ok(ast) => ast,
            Err(problem) => return self.problems.push(problem),
        };
        let errors = [linter.lint(script, ast), outside_their_sets(script, ast)].concat();
        let is_broken = errors.iter().any(Problem::is_error);
        self.problems.extend(errors);
        if is_broken {
            return;
        }
        let trial = Trial::run(script, judge);
        self.examples += trial.count;
        self.problems.extend(trial.problems);
        let Some(rule) = rule else { return self.problems.extend(in_program_script(script, ast)) };
        self.problems.extend(in_rule(rule, ast));
        self.problems.extend((!trial.allows_far).then(|| far_reaching_allow(rule, ast, judge)).flatten());
        each_call(ast, |call, at| {
            let (line, name) = (at.line().unwrap_or(1), call.name.as_str());
            if OBJECTING.contains(&name)
                && !trial.reached.contains(&line)
                && !WRITTEN_BY_COMMANDS.contains(&&*script.name)
            {
                let fix = format!("add a line such as `//> {} COMMAND`", name.replace("send_back", "deny"));
                self.problems.push(
                    script.problem_on(line, name, "no example reaches this finding").with_help(fix).into_warning(),
                );
            }
        });
    }
}
