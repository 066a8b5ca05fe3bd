//! seq: prints numbers.
//> allow    seq -w -s, 1 10
//> allow    for n in $(seq 1 3); do head -n "$n" README.md; done
//> never    cat $(seq -f /home/dev/notes%g 1)
for letter in part.args.joined("") { if !(letter in "0123456789") { return; } }
prints(any_token());
