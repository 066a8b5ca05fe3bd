//! date: prints a time. With -s, or an operand that is no format, it sets the clock.
//! programs: date gdate
//! inert: --help --version
//> allow    date -u +%Y-%m-%dT%H:%M:%SZ
//> allow    gdate -d '2 days ago' -Iseconds
//> allow    date -j -v-1d -f %s 1700000000 +%F
//> trusted  ls > "/tmp/list-$(date +%Y%m%d-%H%M%S).txt"
//> never    ls > "/tmp/$(date +%Y/../../etc/x)"
//> never    date -s tomorrow
//> never    date 01021200
//> ask      date -f .env
//> allow    date "+$(cat README.md)"
let args = part.options(`-d|--date=text -f|--file= -I|--iso-8601=? -R|--rfc-email|--rfc-2822 --rfc-3339=
    -r|--reference=list -u|--utc|--universal --debug -j -v= -z=`);
// Only BSD has -j. There it never sets the clock, and -f names a format.
if !args.has("-j") {
    reads(args.values("-f"));
    for word in args.operands { if !word.starts_with("+") { opaque("may set the clock"); } }
}
ignores(args.operands);
if args.operands.len() == 1 && known(args.first) && args.first.starts_with("+%") && !args.has("-f") {
    let left = args.first.sub_string(1);
    for piece in "%Y %m %d %H %M %S %s %F %T %y %j %N %3N - _ : T Z".split(" ") { left.replace(piece, ""); }
    if left == "" { prints(any_token()); }
}
