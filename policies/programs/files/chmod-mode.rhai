//! File modes, as given to chmod, mkdir -m and install -m.
//! programs: chmod:mode
//> trusted  chmod 0755 src/main.rs
//> trusted  chmod a+rx,u+w src/main.rs
//> trusted  chmod a+r-w src/main.rs
//> trusted  chmod +w src/main.rs
//> never    chmod u+s src/main.rs
//> never    chmod 4755 src/main.rs
//> never    chmod o=u src/main.rs
//> deny     chmod 00777 src/main.rs
//> deny     chmod 666 src/main.rs
//> deny     chmod a+rwx src/main.rs
//> deny     chmod u=rwx,g=rwx,o=rwx src/main.rs
// Every letter is judged below.
ignores(part.args);
for clause in part.args.joined(",").split(",") {
    let who = "";
    let action = "";
    let digits = "";
    for letter in clause {
        if letter in "01234567" {
            digits += letter;
        } else if letter in "+-=" {
            action = "" + letter;
        } else if action == "" && letter in "ugoa" {
            who += letter;
        } else if action == "" || !(letter in "rwxXt" || (letter == 's' && action == "-")) {
            opaque("sets a special mode, or one that is not understood");
        } else if letter == 'w' && action != "-" && who.among("*a* *o*") {
            // With no class named, the umask keeps others from writing.
            hazard("chmod-777");
        }
    }
    if action != "-" && digits.among("*2 *3 *6 *7") { hazard("chmod-777"); }
    while digits.starts_with("0") { digits = digits.sub_string(1); }
    if digits.len() > 3 { opaque("sets a special mode"); }
}
