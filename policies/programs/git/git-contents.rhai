//! git contents: the files named by the revisions and pathspecs of a command that prints contents.
//! programs: git:contents
//> allow    git show fix/credentials.json
//> allow    git show HEAD: :/README.md
//> ask      git show :.env
//> ask      git show HEAD -- deleted/.env
//> ask      git diff -- ':(top).env'
//> allow    git show "origin/$(git branch --show-current):README.md"
//> ask      git show "$(git branch --show-current):.env"
//> never    git show "HEAD:$(git branch --show-current)"
//> never    git show "HEAD$(cat README.md)"
let pathspecs = false;
ignores(part.args);
for word in part.args {
    // An id or a branch's name holds no pathspec syntax.
    let shape = word;
    for hole in [any_token(), any_name()] { shape.replace(hole, "0"); }
    if is_placeholder(shape) {
        reads(word);
    } else if shape == "--" {
        pathspecs = true;
    } else if shape.among(":!* :^* :(*exclude*") {
        continue;
    } else if shape.contains(":") {
        let path = shape.split(if shape.starts_with(":(") { ")" } else { ":" })[-1];
        if path != "" { reads("./" + word.sub_string(-path.len())); }
    } else if pathspecs || known(word) && exists(word) {
        // Before "--", git takes a word that names no file as a revision.
        reads(word);
    }
}
