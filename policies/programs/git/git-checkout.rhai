//! git checkout and switch: change branch; given paths or force, they overwrite uncommitted work.
//! programs: git:checkout git:switch
//> never    git mv README.md notes && git checkout notes
//> trusted  git checkout -q topic
//> trusted  git checkout -
//> trusted  git checkout -b docs origin/main
//> trusted  git switch -c topic
//> trusted  git switch docs
//> never    git checkout -B topic
//> never    git switch -C topic
//> ask      git checkout $(git ls-files)
//> allow    git checkout -f --help
//> ask      git checkout .
//> ask      git checkout README.md
//> ask      git checkout '*.rs'
//> ask      git checkout HEAD~1 gone.rs
//> ask      git checkout -- gone.rs
//> ask      git checkout -f main
//> ask      git switch --discard-changes main
//> trusted  git checkout -b topic "$(git merge-base main HEAD)"
//> does change switch: git checkout topic
let args = part.options(`-b|-c|--create=text -B|-C|--force-create= --orphan= -q|--quiet -d|--detach -t|--track=?
    --no-track --guess --no-guess --progress --no-progress -f|--force --discard-changes -m|--merge -p|--patch -2|--ours
    -3|--theirs --pathspec-from-file= -h|--help`);
if args.has("-h") { return ignores(args.operands); }
if part.name == "git:switch" || args.after_dashes.is_empty() { changes_repo("switch"); } else { changes_repo(); }
ignores(args.operands);
if args.has("-B") { opaque("can drop a branch's commits"); }
if args.has("-m") { opaque("merges into uncommitted work"); }
let paths = [];
if part.name == "git:checkout" {
    let first = args.before_dashes.at(0);
    paths = args.before_dashes.from(1) + args.after_dashes;
    if first != "" && args.after_dashes.is_empty() && !args.has("-b -B --orphan -d -t") {
        if !known(first) { opaque("is given a word that may be a path"); }
        let pattern = first.contains("*") || first.among(":* *?* *[* *\\*");
        if pattern || known(first) && exists(first) { paths.push(first); }
        // Asking for its text makes the verdict void if this call puts a file there.
        else { text_file(first); }
    }
}
if !paths.is_empty() || args.has("-f --discard-changes -p -2 -3 --pathspec-from-file") { hazard("discard-work"); }
writes(paths);
