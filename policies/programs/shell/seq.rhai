//! seq: prints numbers.
//> allow    seq -w -s, 1 10
//> allow    for n in $(seq 1 3); do head -n "$n" README.md; done
//> never    cat $(seq -f /home/dev/notes%g 1)
//> allow    seq 1 "$(wc -l < README.md)"
ignores(part.args);
let text = part.args.joined("");
if !known(text) { return; }
for letter in text { if !(letter in "0123456789") { return; } }
prints(any_token());
