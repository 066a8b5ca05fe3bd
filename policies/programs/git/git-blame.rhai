//! git blame, cat-file and hash-object: print or hash the contents of files.
//! programs: git:blame git:annotate git:cat-file git:hash-object
//> allow    git blame -w -L 1,30 HEAD -- src/lib.rs
//> allow    git annotate README.md
//> allow    git cat-file -p HEAD:README.md
//> allow    git cat-file -e HEAD:.env
//> allow    git hash-object README.md
//> allow    git blame --reverse main..HEAD README.md
//> trusted  git hash-object -w README.md
//> ask      git blame .env
//> ask      git blame --contents ~/.ssh/id_rsa README.md
//> ask      git cat-file blob HEAD:.env
//> never    git cat-file --batch
let args = part.options(switch part.name {
    "git:cat-file" => "-p -t -s -e --batch-check=? --batch-all-objects",
    "git:hash-object" => "-w -t= --stdin --no-filters",
    _ => `-L= -w -s -l -t -b -c -e|--show-email -f|--show-name -n|--show-number -p|--porcelain --line-porcelain -M=?
        -C=? --date= --since= --abbrev=? --root --first-parent --minimal --incremental --ignore-rev=
        --ignore-revs-file=read --contents=read --color-lines --color-by-age --no-progress --reverse`,
});
inspects_repo();
if part.name == "git:hash-object" {
    reads(args.operands);
    if args.has("-w") { changes_repo(); }
} else if part.name != "git:cat-file" || !args.has("-t -s -e") {
    delegate("git:contents", args.before_dashes + ["--"] + args.after_dashes);
} else {
    ignores(args.operands);
}
