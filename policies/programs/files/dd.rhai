//! dd: copies if= to of=.
//! inert: --help --version
//> allow    dd if=README.md bs=1 skip=10 count=20
//> trusted  dd if=README.md of=/tmp/copy
//> never    dd if=README.md of=~/notes.txt
//> ask      dd if=.env
//> deny     dd if=/dev/zero of=/dev/sda bs=1M
//> deny     dd if=a.img of=/dev/rdisk2
//> never    dd if=README.md bs=$(cat README.md)
//> never    dd if=a.img of="$(cat README.md)"
//> trusted  dd if=/dev/zero of="$(mktemp)" count=1
// A value that the shell splits could bring an of= with it.
(["--"] + part.args).options("");
for word in part.args {
    let value = word.sub_string(3);
    // Bash expands a tilde here, and zsh does not.
    if known(word.sub_string(0, 4)) && word.among("if=~* of=~*") { opaque("names a path that depends on the shell"); }
    if word.starts_with("if=") {
        if !known(value) || !value.among("/dev/zero /dev/random /dev/urandom") { reads(value); }
    } else if word.starts_with("of=") {
        writes(value);
        let is_safe = value.among("/dev/null /dev/zero /dev/std* /dev/fd/* /dev/tty* /dev/shm/*");
        if !is_safe && value.starts_with("/dev/") { hazard("disk"); }
    } else if !word.among(`bs=* ibs=* obs=* cbs=* count=* skip=* seek=* iseek=* oseek=* conv=* iflag=* oflag=*
        status=*`) {
        opaque("has an operand that is not understood");
    }
}
