//! hallpass: looking is harmless, and anything else changes what it allows or records.
//! inert: --help -h --version -V help
//> allow    hallpass policy test --json 'git push --force'
//> allow    hallpass policy list
//> allow    hallpass trust --help
//> never    hallpass audit show --with-text
//> never    hallpass doctor
//> ask      hallpass allow 'python *'
//> ask      hallpass --config /tmp/x trust
//> ask      hallpass audit prune --older-than 1
//> ask      hallpass policy suggest --apply 3
//> ask      hallpass audit report --output ~/.config/hallpass/trust.json
//> ask      hallpass policy "$(cat README.md)"
//> ask      echo '{}' | hallpass hook
let args = part.options(`--home= --config= --state= -h|--help --json --trusted --cwd= --tool= --file=read
    -o|--output=write`);
let command = args.first + "-" + args.rest.at(0);
if args.has("--home --config --state --cwd") { opaque("is pointed at other folders"); }
if args.has("--help") && args.understood
    || command.among("policy-test policy-list policy-show policy-api manifest-list") {
    return ignores(args.operands);
}
opaque("may read or change hallpass's log, policy or settings");
let applies = false;
for word in part.args { applies = applies || !known(word) || word.among("--apply*"); }
if applies || !command.among(`policy-check policy-diff policy-replay policy-suggest policy-import policy-programs
    audit-verify audit-show audit-find audit-stats audit-anchor audit-report manifest-show doctor- help-*
    completions-* man-`) {
    hazard("change-hallpass");
}
