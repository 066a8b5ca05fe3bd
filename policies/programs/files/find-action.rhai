//! One action of find: its name, the paths that reach it, and its own words.
//! programs: find:action
//> allow    find src -printf '%s %p\n' -ls
//> never    find src -ok cat {} \;
//> never    find src -fls ~/list
//> never    find src -printf $(cat README.md)
let action = part.args[0];
let path = part.args[1];
let words = part.args.from(2);
(["--"] + words).options("");
// The words are a format, a file that is written below, or a command that is run with the path filled in.
ignores(words + [path]);
if action.among("-exec* -ok*") {
    if action != "-exec" { opaque("runs a command in a way that is not followed"); }
    // A word that is not known could be the `;` that ends the command.
    if !known(words.joined("")) { opaque("runs a command that is not known until it runs"); }
    let batch = words.pop() == "+";
    let filled = [];
    for word in words { filled.push(word.split("{}").joined(path)); }
    if batch { runs_batch(filled, path); } else { runs(filled); }
} else if action == "-delete" {
    deletes(path);
} else if action.among("-fprint -fprint0 -fprintf -fls") {
    writes(words.at(0));
} else if !action.among("-ls -printf") {
    opaque(`has the operand ${action}, which is not understood`);
}
