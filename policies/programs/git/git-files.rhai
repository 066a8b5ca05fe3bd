//! git diff on files: with --no-index, or two paths of which one is outside the repository, it reads the disk.
//! programs: git:files
//> allow    git diff -- /home/dev/project/src/main.rs /home/dev/project
//> allow    git diff "$(git merge-base main HEAD)" HEAD
//> allow    git diff --no-index /dev/null README.md
//> never    git diff /dev/null /home/dev/notes.txt
//> never    git diff --no-index . src
//> never    git diff . /tmp/empty
//> ask      git diff /dev/null ~/.ssh/id_rsa
let words = part.args.from(1);
let outside = part.args.at(0) == "--no-index";
ignores(part.args.at(0));
let root = repo_root();
for word in words {
    word.replace(any_token(), "0");
    // A word that is wholly unknown is judged on all that it can name.
    if is_placeholder(word) { continue; }
    outside = outside || word.among(".. ../* */.. */../*")
        || word.starts_with("/") && !(word + "/").starts_with(root + "/");
}
if outside { reads_tree(words); } else { reads(words); }
