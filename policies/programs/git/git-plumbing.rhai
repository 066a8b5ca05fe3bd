//! git's rarer commands: notes, sparse checkouts, credentials and overwriting files from the index.
//! programs: git:notes git:sparse-checkout git:checkout-index git:read-tree git:credential git:credential-*
//! programs: git:format-patch git:merge-tree
//> allow    git notes show HEAD
//> never    git notes add -m reviewed
//> allow    git sparse-checkout list
//> ask      git checkout-index -af
//> never    git checkout-index -af --prefix=/tmp/export/
//> ask      git read-tree --reset -u HEAD
//> ask      git credential fill
//> ask      git credential-osxkeychain get
//> allow    git format-patch -1 --stdout
//> never    git format-patch -2
//> trusted  git merge-tree --write-tree main topic
switch part.name {
    "git:notes" | "git:sparse-checkout" => {
        let args = part.options("");
        if args.first == "" || args.first.among("list show") { ignores(args.rest); return inspects_repo(); }
    }
    "git:format-patch" => {
        let args = part.options("--stdout -NUM --root --stat=? --no-stat --no-signature");
        if args.has("--stdout") { return delegate("git:log", ["-p"] + args.operands); }
    }
    "git:merge-tree" => {
        ignores(part.options("--write-tree --name-only --messages --no-messages --quiet --merge-base= -z").operands);
        return changes_repo();
    }
    "git:checkout-index" => {
        let args = part.options("-f|--force -a|--all -u -q --prefix=");
        if args.has("-f") && !args.has("--prefix") { hazard("discard-work"); }
    }
    "git:read-tree" => if part.args.among("--reset") && part.args.among("-u") && !part.args.among("-n --dry-run") {
        hazard("discard-work");
    },
    _ => if part.args.among("fill get") { hazard("reveal-secret"); },
}
opaque(if part.name.among("git:credential*") { "handles credentials" } else { "may change the repository or files" });
