//! jq: reads its input files; its filter can also read the environment and load modules.
//! programs: jq gojq
//! inert: --help -h --version -V
//> allow    jq -r '.scripts | keys[]' package.json
//> allow    gojq '.env, .include, .["env"]' package.json
//> allow    jq -n --arg c 'rm -rf /' '{command: $c}'
//> never    jq -n env
//> never    jq -n '$ENV.TOKEN'
//> never    jq -n '"\(env.TOKEN)"'
//> never    jq -n 'import "x" as $x; $x'
//> never    jq -f filter.jq package.json
//> ask      jq -R . .env
//> ask      jq -n --rawfile key ~/.ssh/id_rsa '$key'
let args = part.options(`-c|--compact-output -n|--null-input -e|--exit-status -s|--slurp -r|--raw-output --raw-output0
    -j|--join-output -a|--ascii-output -R|--raw-input -C|--color-output -M|--monochrome-output -S|--sort-keys --tab
    --indent= --unbuffered --stream --stream-errors --seq -b|--binary --arg== --argjson== --slurpfile|--rawfile==
    --args|--jsonargs -f|--from-file --yaml-input --yaml-output`);
reads(args.rest);
reads(args.values("--slurpfile"));
if args.has("-f") {
    reads(args.first);
    opaque("runs a filter from a file");
}
let code = args.first;
// What a filter can do besides computing is looked for below.
ignores(code);
if !known(code) { opaque("runs a filter that is only known at run time"); }
// Strings are data unless they interpolate, or a comment or an apostrophe hides where they end.
if !code.among("*\\(* *#* *'*") { code = code.unquoted(); }
code.replace(".", ".x"); // A field such as .env is no builtin.
let terms = code.terms();
if terms.among("env $env") { reads_environment(); }
if terms.among("import include modulemeta") { opaque("loads a module"); }
