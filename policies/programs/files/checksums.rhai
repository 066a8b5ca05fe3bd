//! Checksum programs: read their operands. With -c they open the files that a list names, which are not known.
//! programs: md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum b3sum shasum cksum sum md5 sha1 sha256
//! inert: --help --version
//> allow    md5sum README.md; sha1sum README.md; sha224sum README.md; sha256sum --tag README.md
//> allow    sha384sum README.md; sha512sum README.md; b2sum -l 128 README.md; b3sum README.md
//> allow    shasum -a 256 README.md; cksum README.md; sum README.md; md5 -q README.md
//> allow    sha1 README.md; sha256 -q README.md
//> never    sha256sum -c SUMS
//> ask      shasum .env
let args = part.options(`-a|--algorithm= -b|--binary -t|--text -l|--length= --tag --untagged -z|--zero -q|--quiet -r -s
    --no-names -c|--check --status --strict --ignore-missing -w|--warn`);
reads(args.operands);
if args.has("-c") { opaque("opens the files that a list names"); }
