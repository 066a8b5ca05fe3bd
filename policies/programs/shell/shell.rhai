//! The shells: run text, a file or their input.
//! programs: bash zsh sh dash ksh ash fish
//! inert: --version --help
//> allow    bash -lc 'ls src | wc -l'
//> allow    zsh -c 'cat "$1"' _ README.md
//> allow    sh -ec 'git status'
//> allow    bash -n README.md
//> never    sh -c '[[ a > b ]]'
//> never    bash -i -c ls
//> never    bash -O extglob -c ls
//> never    BASH_ENV=./x bash -c ls
//> never    echo ls | bash
//> never    fish -c ls
//> ask      dash -c 'cat .env'
//> deny     echo 'rm -rf ~' | ksh
//> never    sh -c 'pushd src; cat README.md'
let args = part.leading("-c -e -u -x -v -n -l|--login -s --noprofile --norc -o= -O=");
if args.has("-O") { opaque("changes how the shell reads commands"); }
for option in args.values("-o") {
    if !option.among("pipefail errexit nounset xtrace") { opaque("changes how the shell reads commands"); }
}
let text = args.first;
if text.starts_with("+") { return opaque("turns a shell option off"); }
if args.has("-c") {
    runs_shell(text, args.rest);
    prints_child();
} else if args.has("-n") {
    return reads(args.operands);
} else if args.has("-s") || text == "" || text == "-" {
    opaque("runs commands from its input");
    return runs_shell(part.input);
} else {
    runs_shell_file(text, args.rest);
    if !args.rest.is_empty() { delegate("task:args", args.rest); }
    text = if part.name != "bash" { text_file(text) } ?? "";
}
// A plain sh reads bash's additions as redirections and further commands.
if part.name.among("ksh fish") || !part.name.among("bash zsh")
    && text.split("$((").among("*$'* *[[* *((* *&>* *|&* *<<<* *<(* *>(* *{*,*}* *{*..*}* *+=* *pushd* *popd*") {
    opaque("may read this text differently from bash");
}
