//! Converters that read their input and can write the result to a file.
//! programs: base64 base32 xxd iconv shuf pdftotext pdfinfo xmllint
//! inert: --help --version
//> allow    base64 -w0 README.md | base32 -d
//> allow    base64 -i README.md
//> trusted  base64 -D -i README.md -o out.bin
//> ask      base64 -i .env
//> allow    xxd -l 64 -g1 README.md
//> allow    xxd -ps README.md
//> trusted  xxd -r README.md out.bin
//> allow    iconv -f latin1 -t utf-8 README.md
//> trusted  iconv -t ascii -o out.txt README.md
//> allow    shuf -n 3 README.md
//> allow    shuf -e .env b
//> trusted  shuf -o README.md README.md
//> allow    pdftotext -layout -f 1 -l 2 docs/a.pdf -
//> trusted  pdftotext docs/a.pdf
//> allow    pdfinfo docs/a.pdf
//> allow    xmllint --noout --xpath //a pom.xml
//> trusted  xmllint --format pom.xml --output out.xml
//> never    xmllint --noent pom.xml
//> never    xmllint http://example.com/a.xml
//> never    xxd README.md -p
let spec = switch part.program {
    // -i is a flag in GNU and names the input on macOS. Either way the next word is read.
    "base64" | "base32" => `-d|-D|--decode -i|--ignore-garbage --input=read -o|--output=write -w|--wrap=
        -b|--break=`,
    // xxd has no clusters, and ignores what follows the letter of a flag.
    "xxd" => {
        let words = part.args.filter(|word| known(word.sub_string(0, 1)));
        if words.among("-a?* -*-*") { opaque("has an option that is not understood"); }
        "-a -b -C -E -e -i -p -ps -plain -r -revert -d -u -c= -cols= -g= -l= -len= -n= -o= -s= -seek="
    }
    "iconv" => "-f|--from-code= -t|--to-code= -l|--list -c -s|--silent --verbose -o|--output=write",
    "shuf" => `-e|--echo -i|--input-range= -n|--head-count= -o|--output=write --random-source=read -r|--repeat
        -z|--zero-terminated`,
    "pdftotext" | "pdfinfo" => `+go -f= -l= -r= -x= -y= -W= -H= -layout -raw -fixed= -enc= -eol= -nopgbrk -q -box -meta
        -isodates`,
    _ => `+go -noout -format -xpath= -html -recover -nonet -noblanks -nowarning -c14n -encode= -pretty= -huge
        -o|-output=write`,
};
// After xxd's input, even an option names its output.
let args = if part.program == "xxd" { part.leading(spec) } else { part.options(spec) };
if part.program == "xxd" || part.program == "pdftotext" {
    if args.operands.is_empty() { return; }
    reads(args.first);
    for file in args.rest { if file != "-" { writes(file); } }
    // One unknown word may stand for several, the second of which is the output.
    if !known(args.first) { writes(args.first); }
    if part.program == "pdftotext" && args.rest.is_empty() {
        let stem = args.first;
        if stem.to_lower().ends_with(".pdf") { stem.truncate(stem.len() - 4); }
        writes(stem + ".txt");
    }
} else if part.program == "shuf" && args.has("-e") {
    ignores(args.operands);
} else {
    reads(args.operands);
    // A name that is wholly unknown is judged as a path.
    if part.program.among("xmllint pdfinfo") && args.operands.filter(|name| !is_placeholder(name)).among("*:*") {
        opaque("may open a URL");
    }
}
