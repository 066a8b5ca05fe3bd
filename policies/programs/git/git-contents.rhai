//! git contents: the files named by the revisions and pathspecs of a command that prints contents.
//! programs: git:contents
//> allow    git show fix/credentials.json
//> allow    git show HEAD: :/README.md
//> ask      git show :.env
//> ask      git show HEAD -- deleted/.env
//> ask      git diff -- ':(top).env'
let pathspecs = false;
for word in part.args {
    if word == "--" {
        pathspecs = true;
    } else if word.among(":!* :^* :(*exclude*") {
        continue;
    } else if word.contains(":") {
        let path = word.split(if word.starts_with(":(") { ")" } else { ":" })[-1];
        if path != "" { reads("./" + path); }
    } else if pathspecs || exists(word) {
        // Before "--", git takes a word that names no file as a revision.
        reads(word);
    }
}
