//! yq: the Go program and the Python wrapper for jq. Reads its input files, and rewrites them with -i.
//! programs: yq tomlq xq
//! inert: --help -h --version -V
//> allow    yq '.jobs | keys' ci.yml
//> allow    yq eval -o=json '.a.env' ci.yml
//> allow    tomlq -r .package.name Cargo.toml
//> allow    xq . pom.xml
//> trusted  yq -i '.a = 1' ci.yml
//> never    yq -n 'strenv(TOKEN)'
//> never    yq -n 'load_str("/home/dev/notes.txt")'
//> never    yq -s '.name' ci.yml
//> ask      yq -p props .env
//> never    yq edit.yq ci.yml
//> does write edit README.md: yq -i '.a = 1' README.md
let args = part.options(`-r -c -j|--tojson -0|--nul-output -y|--yaml-output -Y|--yaml-roundtrip -e|--exit-status
    -n|--null-input -P|--prettyPrint
    -C|--colors -M|--no-colors -N|--no-doc -S -o|--output-format= -p|--input-format= -I|--indent= --unwrapScalar=?
    --raw-output --front-matter= -i|--inplace|--in-place --arg== --argjson==`);
let words = if args.first.among("e eval ea eval-all") { args.rest } else { args.operands };
let code = words.at(0);
// The expression is optional: a first word that names a file is input.
let files = if exists(code) || code.among("/* ../*") { words } else { words.from(1) };
reads(files);
if args.has("-i") { edits(if words.len() == 1 { words } else { files }); }

// What an expression can do besides computing is looked for below.
ignores(code);
if !known(code) || code.ends_with(".yq") { opaque("runs an expression from a file or one that is not known"); }
if !code.among("*\\(* *#* *'*") { code = code.unquoted(); }
code.replace(".", ".x"); // A field such as .env is no operator.
let terms = code.terms();
if terms.among("env $env strenv envsubst") { reads_environment(); }
if terms.among("load* *load eval system import include modulemeta") { opaque("loads other files or code"); }
