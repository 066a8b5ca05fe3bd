//! What a rule can say and remember. Each records when it is called, so a forgotten `return` loses nothing.

use rhai::NativeCallContext as At;

use crate::model::Change;
use crate::model::Verdict::{Ask, Deny, Pass};
use crate::rules::Grant;
use crate::script::{Api, Audience, Text};

#[rustfmt::skip]
pub(crate) fn define_verdicts(api: &mut Api) {
    api.section("Verdicts", Audience::Rules);
    define! { api, "allow()",
        "Allows the part, and the body of its task or script. In a rule `on: call`, every part.",
        in rule |run, at: At| run.grant(Grant::Allow { body: true }, at.call_position()) }
    define! { api, "allow_if_body()",
        "Allows the part, and leaves its body's parts to be judged.",
        in rule |run, at: At| run.grant(Grant::Allow { body: false }, at.call_position()) }
    define! { api, "pass(why)",
        "Says why this rule does not allow the part. `why` follows the part in a sentence.",
        in rule |run, at: At, why: Text| run.say(Pass, "", &why, at.call_position()) }
    define! { api, "ask(reason)",
        "Prompts the user. The finding's id is the rule's name.",
        in rule |run, at: At, reason: Text| run.say(Ask, "", &reason, at.call_position()) }
    define! { api, "ask(name, reason)",
        "The same, with the id `rule/name`. The name must be written in the rule's source.",
        in rule |run, at: At, name: Text, reason: Text| run.say(Ask, &name, &reason, at.call_position()) }
    define! { api, "deny(reason)",
        "Refuses the call. The agent reads the reason.",
        in rule |run, at: At, reason: Text| run.say(Deny, "", &reason, at.call_position()) }
    define! { api, "deny(name, reason)",
        "The same, with the id `rule/name`.",
        in rule |run, at: At, name: Text, reason: Text| run.say(Deny, &name, &reason, at.call_position()) }
    define! { api, "waive(id)",
        "Lifts that objection of a later-ranked rule from this part.",
        in rule |run, at: At, id: Text| run.grant(Grant::Waive(id.into()), at.call_position()) }
    define! { api, "advise(text)",
        "Adds context for the agent, and changes no verdict.",
        in rule |run, text: Text| run.advise(&text) }
    define! { api, "send_back(reason)",
        "At stop: sends the agent back to work, at most three times in a turn.",
        in rule |run, at: At, reason: Text| run.say(Deny, "", &reason, at.call_position()) }

    api.section("Memory", Audience::Rules);
    define! { api, "mark(name)",
        "Sets a mark for the rest of the session. Each rule has its own.",
        in rule |run, name: Text| run.change(Change::Mark, &name) }
    define! { api, "unmark(name)",
        "Clears it.",
        in rule |run, name: Text| run.change(Change::Unmark, &name) }
    define! { api, "mark_on_success(name)",
        "Before a tool: sets it once the tool has succeeded.",
        in rule |run, name: Text| run.change(Change::MarkOnSuccess, &name) }
    define! { api, "marked(name) -> bool",
        "Whether it is set.",
        in rule |run, name: Text| run.marked(&name) }
    define! { api, "journal(line)",
        "Appends a line to the rule's own journal in the state folder. Ignored in a project that is not trusted.",
        in rule |run, line: Text| run.journal(&line) }
}
