//! git-lfs: lists large files and downloads them from the repository's remote.
//! programs: git-lfs git:lfs
//> allow    git lfs version
//> trusted  git lfs ls-files --size
//> trusted  git-lfs pull
//> never    git lfs push origin main
//> never    git lfs env
//> never    git lfs track '*.bin'
if part.args.len() == 1 && part.args.among("version --version help --help") { return; }
let args = part.options("-l|--long -s|--size -n|--name-only -a|--all --json --porcelain -I|--include= -X|--exclude=");
// Most commands install hooks on the way, and .lfsconfig in the repository can name the server.
changes_repo();
if args.first.among("pull fetch") && args.rest.is_empty() { queries("git-remote"); }
else if args.first == "push" { sends("git-remote"); opaque("uploads large files"); }
else if !args.first.among("ls-files status") && part.args != ["track"] { opaque("changes how files are stored"); }
