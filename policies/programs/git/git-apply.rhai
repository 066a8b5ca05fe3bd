//! git apply: checks a patch or stages it; the files it would write are not known.
//! programs: git:apply
//> ask      git diff | git apply -R
//> allow    git apply --stat fix.patch
//> allow    git -C src apply --check ../fix.patch
//> allow    git apply --stat --ignore-whitespace -C1 fix.patch
//> never    git apply --check fix.patch
//> trusted  git apply --cached fix.patch
//> never    git apply fix.patch
//> never    git apply --stat --apply fix.patch
let args = part.options(`--check --stat --numstat --summary --cached --index -R|--reverse -v|--verbose -q|--quiet -p=
    --unidiff-zero --recount --whitespace= --ignore-whitespace --ignore-space-change --include= --exclude= -C=`);
reads(args.operands);
if args.has("--check") && !args.has("--cached") { reads_tree("."); }
if args.has("--check --stat --numstat --summary") { inspects_repo(); }
else if args.has("--cached") { changes_repo(); }
else { opaque("writes the files that a patch names"); }
// Reversing a piped diff leaves no copy of the changes.
if args.has("-R") && args.operands.is_empty() && !args.has("--check --stat --numstat --summary --cached") {
    hazard("discard-work");
}
