//! zip, unzip, zipinfo, 7z: list, unpack or create an archive.
//! programs: zip unzip zipinfo 7z 7za 7zz
//! inert: --help -h --version
//> allow    unzip -l a.zip
//> allow    unzip -p a.zip META-INF/MANIFEST.MF
//> allow    zipinfo -1 a.zip
//> trusted  unzip -qo a.zip -d /tmp/out
//> pass     unzip a.zip -l -d /tmp/out
//> never    unzip -: a.zip -d /tmp/out
//> trusted  zip -qr /tmp/src.zip src -x '*.o'
//> never    zip -r /tmp/all.zip .
//> never    zip -T -TT ./x /tmp/a.zip README.md
//> ask      zip /tmp/a.zip .env
//> ask      zip -rm /tmp/a.zip src
//> allow    7z l a.7z
//> trusted  7za x -y a.7z -o/tmp/out
//> trusted  7zz a /tmp/a.7z src
//> never    7z a /tmp/a.7z '*'
//> never    7z a -sdel /tmp/a.7z src
//> never    unzip -p '.e*'
//> never    unzip -l -- -l a.zip
//> never    zip -x a -r .git/a.zip src
//> never    zip -u /tmp/a.zip
//> trusted  zip -9rq /tmp/a.zip src
//> never    zip - README.md -- -x .env
//> never    zip -qx a -r .git/a.zip src
//> ask      unzip -p a.zip .env
//> allow    unzip -l a.zip '*.class'; zipinfo a.zip '*.class'; 7z l a.7z src
//> allow    find docs -name '*.jar' -exec unzip -l {} \;
//> trusted  find src -name '*.rs' -exec zip /tmp/a.zip {} \;
let archive = "";
if "--" in part.args { opaque("reads the words after -- in its own way"); }
if part.program == "zipinfo" {
    let args = part.leading("-1 -2 -s -m -l -v -h -t -T -z");
    archive = args.first;
    reads(archive);
    ignores(args.rest);
} else if part.program == "unzip" {
    // After the archive's name, only -d and -x are options: the rest are members.
    let args = part.leading("-l -t -p -c -v -z -Z -1 -q -o -n -j -a -u -f -C -D -d=");
    archive = args.first;
    reads(archive);
    if args.has("-p -c") { for member in args.rest { reads("./" + member); } }
    let members = args.rest.options("-d= -x -l -q -o");
    ignores(members.operands);
    let folders = args.values("-d") + members.values("-d");
    if !args.has("-l -t -p -c -v -z -Z") { writes_tree(if folders.is_empty() { ["."] } else { folders }); }
} else if part.program == "zip" {
    let args = part.options(`-NUM -r|--recurse-paths -q|--quiet -v|--verbose -j|--junk-paths -u|--update -y|--symlinks
        -X -D -9 -m|--move -x|--exclude`);
    // -x takes the words up to the next option as patterns.
    let excluding = false;
    let paths = [];
    for word in part.args {
        if word.among("-*x*") && !word.among("-x --exclude") { opaque("starts a list of patterns in a cluster"); }
        let is_option = word.starts_with("-") && word != "-" || known(word) && word == "@";
        if is_option { excluding = word.among("-x --exclude"); }
        else if excluding { ignores(word); }
        else { paths.push(word); }
    }
    if paths.len() < 2 { return opaque("does not name its files"); }
    let output = paths.shift();
    if output != "-" { edits(if base_name(output).contains(".") { output } else { output + ".zip" }); }
    for path in paths {
        if !is_placeholder(path) && (path.contains("*") || path.contains("?")) { opaque("expands a pattern itself"); }
    }
    reads_tree(paths, #{ links: !args.has("-y") });
    if args.has("-m") { deletes_tree(paths); }
} else {
    let operands = [];
    let folder = ".";
    for word in part.args {
        if word.starts_with("-o") { folder = word.sub_string(2); }
        else if !word.starts_with("-") { operands.push(word); }
        else if !word.among("-y -slt -ba -bd -bb* -mx* -tzip -t7z -aoa -aos") { opaque("has an unknown switch"); }
        if !known(word) || word.starts_with("@") || word.contains("*") || word.contains("?") {
            opaque("works on files that are not known");
        }
    }
    switch operands.at(0) {
        "l" | "t" => { reads(operands.at(1)); ignores(operands.from(2)); }
        "x" | "e" => { reads(operands.at(1)); ignores(operands.from(2)); writes_tree(folder); }
        "a" | "u" => {
            edits(operands.at(1));
            reads_tree(if operands.len() > 2 { operands.from(2) } else { ["."] }, #{ links: true });
        }
        _ => opaque("has a command that is not understood"),
    }
}
if !is_placeholder(archive) && (archive.contains("*") || archive.contains("?") || archive.contains("[")) {
    opaque("expands a pattern itself");
}
