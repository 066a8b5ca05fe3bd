//! Compressors: replace each operand with its packed or unpacked form, unless they print it or only look.
//! programs: gzip gunzip zcat gzcat pigz bzip2 bunzip2 bzcat xz unxz xzcat zstd unzstd zstdcat
//! inert: --help -h --version -V
//> allow    gzip -9c README.md | wc -c
//> allow    gunzip -t a.gz; zcat a.gz; gzcat a.gz; bzcat a.bz2; xzcat a.xz; zstdcat a.zst; xz -l a.xz
//> trusted  pigz -k README.md; bzip2 -k README.md; zstd README.md
//> trusted  bunzip2 /tmp/a.bz2; unxz /tmp/a.xz; unzstd /tmp/a.zst -o /tmp/b
//> pass     gzip README.md
//> pass     xz -td a.xz
//> pass     bzip2 -tz README.md
//> never    gunzip -N /tmp/a.gz
//> never    gzip -r src
//> ask      zcat -f .env
//> ask      gunzip -kf .env.gz
//> never    bunzip2 -z /tmp/a.bz2
let args = part.options(`-NUM -1 -2 -3 -4 -5 -6 -7 -8 -9 -c|--stdout|--to-stdout -d|--decompress|--uncompress -f|--force
    -k|--keep -l|--list -t|--test -n|--no-name -q|--quiet -v|--verbose --fast --best -e|--extreme --rm
    -T|--threads= -o=write --ultra --long=? --rsyncable`);
reads(args.operands);
// In xz, bzip2 and zstd, the last mode wins.
if part.program.ends_with("cat") || args.has("-c") || args.has("-l -t") && !args.has("-d") {
    if args.has("--rm") { deletes(args.operands); }
    return;
}
let is_zstd = part.program.contains("zstd");
let ending = if is_zstd { ".zst" } else if part.program.contains("xz") { ".xz" }
    else if part.program.starts_with("b") { ".bz2" } else { ".gz" };
for file in args.operands {
    if file == "-" { continue; }
    if args.has("--rm") || !(is_zstd || args.has("-k")) { deletes(file); }
    if args.has("-o") { continue; }
    if !args.has("-d") && !part.program.contains("un") {
        writes(file + ending);
    } else if file.ends_with(ending) {
        writes(file.sub_string(0, file.len() - ending.len()));
    } else if file.among("*.tgz *.txz *.tbz") {
        writes(file.sub_string(0, file.len() - 3) + "tar");
    } else {
        opaque("unpacks to a name that is not known");
    }
}
