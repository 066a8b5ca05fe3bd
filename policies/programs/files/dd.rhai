//! dd: copies if= to of=.
//! inert: --help --version
//> allow    dd if=README.md bs=1 skip=10 count=20
//> trusted  dd if=README.md of=/tmp/copy
//> never    dd if=README.md of=~/notes.txt
//> ask      dd if=.env
//> deny     dd if=/dev/zero of=/dev/sda bs=1M
//> deny     dd if=a.img of=/dev/rdisk2
//> never    dd if=README.md bs=$(cat README.md)
// A value that the shell splits could bring an of= with it.
(["--"] + part.args).options("");
for word in part.args {
    let value = word.sub_string(3);
    // Bash expands a tilde here, and zsh does not.
    if word.among("if=~* of=~*") { opaque("names a path that depends on the shell"); }
    if word.starts_with("if=") {
        if !value.among("/dev/zero /dev/random /dev/urandom") { reads(value); }
    } else if word.starts_with("of=") {
        writes(value);
        if value.starts_with("/dev/") && !value.among("/dev/null /dev/zero /dev/std* /dev/fd/* /dev/tty* /dev/shm/*") {
            hazard("disk");
        }
    } else if !word.among("bs=* ibs=* obs=* cbs=* count=* skip=* seek=* iseek=* oseek=* conv=* ?flag=* iflag=* oflag=* status=*") {
        opaque("has an operand that is not understood");
    }
}
