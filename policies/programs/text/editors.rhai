//! Batch editors that rewrite the files they are given.
//! programs: sd dos2unix unix2dos sponge
//! inert: --help --version
//> allow    cat README.md | sd a b
//> allow    sd -p a b README.md
//> trusted  sd -F a b README.md src/main.rs
//> trusted  dos2unix -q README.md; unix2dos README.md
//> trusted  sort README.md | sponge README.md
//> never    sd a b ~/notes.txt
//> ask      sd -p a b .env
//> does write edit README.md: sd a b README.md
//> does write replace README.md: ls | sponge README.md
let is_sd = part.program == "sd";
let args = part.options(if is_sd {
    "-p|--preview -F|--fixed-strings -s|--string-mode -f|--flags= -n|--max-replacements="
} else {
    "-a -k|--keepdate -q|--quiet -v|--verbose -f|--force"
});
let files = if is_sd { args.operands.from(2) } else { args.operands };
if is_sd { ignores(args.operands.extract(0, 2)); }
reads(files);
if part.program == "sponge" && !args.has("-a") { writes(files); } else if !args.has("-p") { edits(files); }
