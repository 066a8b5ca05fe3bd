//! session-memory: brings the project's notes into each session, keeps their index fresh, and journals those touched.
//! on: session-start after-tool session-end writes
//> quiet   @session-start
//> file    .notes/INDEX.md - build: how to build
//> file    .notes/build.md Use the wrapper.
//> advise  @session-start
//> advise  @Write .notes/build.md
//> quiet   @Write .notes/INDEX.md
//> quiet   @Write src/main.rs
//> journal @Write .notes/build.md => @session-end

// Where the notes are, and how many characters of them a session starts with.
let folder = ".notes";
let index = ".notes/INDEX.md";
let budget = 6000;

if request.event == "after-tool" {
    for effect in part.effects_of("write") {
        if !request.failed && dir_name(effect.relative) == folder && effect.relative != index {
            mark(effect.relative);
            advise(`You changed ${effect.relative}. Refresh ${index} before you finish.`);
        }
    }
    return;
}
let notes = files_in(folder);
if request.event == "session-end" {
    let touched = notes.filter(|note| marked(note));
    if !touched.is_empty() { journal(request.project + ": " + touched.joined(", ")); }
    return;
}
let stale = [];
if exists(index) { advise(`Project notes, from ${index}:` + "\n" + (text_file(index) ?? "")); }
for note in notes {
    let text = text_file(note) ?? "";
    if note == index { continue; }
    if text != "" && text.len() <= budget { advise(note + ":\n" + text); budget -= text.len(); }
    if !exists(index) || age(note) < age(index) { stale.push(note); }
}
if !stale.is_empty() { advise(`${index} is older than ${stale.joined(", ")}. Refresh it.`); }
