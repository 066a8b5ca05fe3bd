//! env: runs a command with more variables, or prints them all.
//! programs: env genv
//! inert: --help --version
//> allow    env LC_ALL=C sort README.md
//> allow    env -u DEBUG -C src ls
//> never    env
//> never    env PATH=. ls
//> never    env -i ls
//> never    env -u HOME git status
//> deny     env -S 'rm -rf ~'
//> deny     env - A=1 git push -f
//> never    env -u "$(cat README.md)" git status
let args = part.leading("-i|--ignore-environment -0|--null -v|--debug -u|--unset= -C|--chdir= -S|--split-string=");
let words = args.operands;
let assignments = [];
if args.first == "-" { words.shift(); }
while words.at(0).contains("=") { assignments.push(words.shift()); }
let unset = args.values("-u");
ignores(unset);
if args.has("-i -S") || args.first == "-" || unset.among("HOME PATH TMPDIR") {
    opaque("changes the environment in a way that is not followed");
}
if args.has("-C") { chdir(args.value("-C")); }
if args.has("-S") { return runs_shell(args.value("-S") + " " + words.quoted()); }
if words.is_empty() { ignores(assignments); return reads_environment(); }
runs(words, assignments);
prints_child();
