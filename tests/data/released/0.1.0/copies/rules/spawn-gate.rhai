//! spawn-gate: a subagent must name an approved model, and starts with the project's standing notes.
//! on: Agent subagent-start
//> pass   @Agent {"prompt": "Review the diff", "model": "sonnet"}
//> deny   @Agent {"prompt": "Review the diff"}
//> deny   @Agent {"prompt": "Review the diff", "model": "haiku"}
//> advise @subagent-start

// The models that a subagent may use.
let models = "opus sonnet claude-opus-* claude-sonnet-*";
// Every subagent is told this, and what the file holds if the project has it.
let notes = "Keep to the task that you were given, and report what you could not check.";
let notes_file = ".claude/subagent-notes.md";

if request.event == "subagent-start" {
    advise(notes);
    return advise(text_file(notes_file) ?? "");
}
let model = request.input.model;
if type_of(model) != "string" || model == "" {
    deny("no-model", `Name the subagent's model, one of: ${models}.`);
} else if !model.among(models) {
    deny("model", `That model is not approved for subagents. Use one of: ${models}.`);
}
