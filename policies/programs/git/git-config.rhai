//! git config: reads settings that hold no credentials.
//! programs: git:config
//> allow    git config user.email
//> allow    git config --show-origin --get core.hooksPath
//> allow    git config get remote.origin.url
//> never    git config user.email dev@example.com
//> never    git config --unset core.autocrlf
//> never    git config --list
//> allow    git config --global user.name
//> never    git config --global user.name Dev
//> never    git config --get http.extraHeader
//> never    git config --get-regexp user.
//> ask      git config -f ~/.aws/credentials --list
//> never    git config user.email --get
// After the key, even an option is the value to set.
let spec = `--get --get-all --all --local --global --system --worktree --show-origin --show-scope --bool --int --path
    --type= --default= -z|--null --includes -f|--file=read`;
let args = part.leading(spec);
inspects_repo();
let words = if args.first == "get" { args.rest.leading(spec).operands } else { args.operands };
let key = words.at(0).to_lower();
if words.len() != 1 { return opaque("does something other than read one setting"); }
let harmless = key.among(`user.* core.* init.* branch.* pull.* push.* fetch.* merge.* rebase.* diff.* commit.* tag.*
    gpg.* color.* log.* status.* gc.* maintenance.* rerere.* extensions.* safe.* remote.*.url remote.*.fetch
    remote.*.pushurl remote.pushdefault submodule.*.path submodule.*.url`);
if !harmless || !known(key) || key.among("*token* *pass* *secret*") { opaque("may print a credential"); }
