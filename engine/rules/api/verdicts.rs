//! What a rule can say and remember. Each records when it is called, so a forgotten `return` loses nothing.

use rhai::NativeCallContext as At;

use crate::model::Change;
use crate::model::Verdict::{Ask, Deny, Pass};
use crate::rules::RuleRun;
use crate::rules::run::Permit;
use crate::script::{Api, Audience, Text};

#[rustfmt::skip]
pub(super) fn define(api: &mut Api<RuleRun>) {
    api.section("Verdicts", Audience::Rules);
    define! { api, "allow(pattern) -> bool",
        "Allows the part if it fits the pattern exactly, with the body of its task or script. It says whether it did.",
        with |run, at: At, pattern: Text| run.permit_if(Permit::Allow { body: true }, &pattern, at.call_position())? }
    define! { api, "allow()",
        "Allows the part, and the body of its task or script. In a rule `on: call`, every part. It leaves out a command \
         such as `/tmp/acme` or `PATH=. acme`: see [Rules](rules.md#allowing).",
        with |run, at: At| run.permit(Permit::Allow { body: true }, at.call_position()) }
    define! { api, "allow_if_body()",
        "The same, but leaves its body's parts to be judged.",
        with |run, at: At| run.permit(Permit::Allow { body: false }, at.call_position()) }
    define! { api, "pass(why)",
        "Says why this rule does not allow the part. `why` follows the part in a sentence.",
        with |run, at: At, why: Text| run.say(Pass, "", &why, at.call_position()) }
    define! { api, "ask(reason)",
        "Prompts the user. The finding's id is the rule's name.",
        with |run, at: At, reason: Text| run.say(Ask, "", &reason, at.call_position()) }
    define! { api, "ask(name, reason)",
        "The same, with the id `rule/name`. The name must be written in the rule's source.",
        with |run, at: At, name: Text, reason: Text| run.say(Ask, &name, &reason, at.call_position()) }
    define! { api, "deny(reason)",
        "Refuses the call. The agent reads the reason.",
        with |run, at: At, reason: Text| run.say(Deny, "", &reason, at.call_position()) }
    define! { api, "deny(name, reason)",
        "The same, with the id `rule/name`.",
        with |run, at: At, name: Text, reason: Text| run.say(Deny, &name, &reason, at.call_position()) }
    define! { api, "waive(id)",
        "Lifts that objection of a later-ranked rule from this part.",
        with |run, at: At, id: Text| run.permit(Permit::Waive(id.into()), at.call_position()) }
    define! { api, "waive(id, pattern) -> bool",
        "The same if the part fits the pattern exactly.",
        with |run, at: At, id: Text, pattern: Text| run.permit_if(Permit::Waive(id.into()), &pattern, at.call_position())? }
    define! { api, "advise(text)",
        "Adds context for the agent, and changes no verdict.",
        with |run, text: Text| run.advise(&text) }
    define! { api, "send_back(reason)",
        "At stop: sends the agent back to work, at most three times in a turn.",
        with |run, at: At, reason: Text| run.say(Deny, "", &reason, at.call_position()) }

    api.section("Memory", Audience::Rules);
    define! { api, "mark(name)",
        "Sets a mark for the rest of the session. Each rule has its own.",
        with |run, name: Text| run.change(Change::Mark, &name) }
    define! { api, "unmark(name)",
        "Clears it.",
        with |run, name: Text| run.change(Change::Unmark, &name) }
    define! { api, "mark_on_success(name)",
        "Before a tool: sets it once the tool has succeeded.",
        with |run, name: Text| run.change(Change::MarkOnSuccess, &name) }
    define! { api, "marked(name) -> bool",
        "Whether it is set.",
        with |run, name: Text| run.marked(&name) }
    define! { api, "journal(line)",
        "Appends a line to the rule's own journal in the state folder. Ignored in a project that is not trusted.",
        with |run, line: Text| run.journal(&line) }
}
