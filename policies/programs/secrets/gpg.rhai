//! gpg: listing keys is harmless; exporting secret keys and decrypting to the terminal reveal secrets.
//! programs: gpg gpg2
//! inert: --help --version
//> allow    gpg --list-secret-keys --keyid-format=long
//> never    gpg2 --import key.asc
//> never    gpg -k --homedir ./keys
//> ask      gpg -a --export-secret-keys dev@example.com
//> ask      gpg -qd secrets.gpg
//> ask      gpg --batch --delete-secret-keys ABCD
//> allow    gpg -k dev@example.com
let args = part.options(`-k|--list-keys|--list-public-keys -K|--list-secret-keys --fingerprint --keyid-format=
    --with-colons --with-keygrip --with-fingerprint -a|--armor -q|--quiet --batch -d|--decrypt -o|--output=
    -c|--symmetric|-e|--encrypt|--enarmor -r|--recipient=
    --export-secret-keys|--export-secret-key|--export-secret-subkeys
    --delete-secret-keys|--delete-secret-key|--delete-secret-and-public-keys|--delete-secret-and-public-key`);
if args.has("--export-secret-keys") || args.has("-d") && !args.has("-o") { hazard("reveal-secret"); }
if args.has("--delete-secret-keys") { hazard("destroy-data"); }
if args.has("-c") { reads(args.operands); }
if !args.has("-k -K --fingerprint") || args.has("-d -o -c") { opaque("does more than list keys"); }
ignores(args.operands);
