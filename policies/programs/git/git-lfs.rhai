//! git-lfs: lists large files and downloads them from the repository's remote.
//! programs: git-lfs git:lfs
//> allow    git lfs version
//> trusted  git lfs ls-files --size
//> trusted  git-lfs pull
//> never    git lfs push origin main
//> never    git lfs env
//> never    git lfs track '*.bin'
//> trusted  git lfs ls-files main
//> does push origin refs/heads/topic update: git lfs push origin topic
if part.args.len() == 1 && part.args.among("version --version help --help") { return; }
let args = part.options("-l|--long -s|--size -n|--name-only -a|--all --json --porcelain -I|--include= -X|--exclude=");
// Most commands install hooks on the way, and .lfsconfig in the repository can name the server.
changes_repo();
if args.first.among("pull fetch") && args.rest.is_empty() { queries("git-remote"); }
else if args.first == "push" {
    opaque("uploads large files to a server that the repository can choose");
    let refs = if args.has("-a") || args.rest.len() < 2 { ["*"] } else { args.rest.from(1) };
    for name in refs { pushes(args.rest.at(0), name, "update"); }
} else if args.first.among("ls-files status") { ignores(args.rest); }
else if part.args != ["track"] { opaque("is a use of Git LFS that is not understood"); }
