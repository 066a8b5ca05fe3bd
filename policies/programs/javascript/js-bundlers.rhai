//! js-bundlers: bundle their entry files into the output they are given.
//! programs: webpack rollup esbuild tsup tsdown bun:build tailwindcss
//> trusted  webpack --mode production
//> never    webpack serve
//> trusted  rollup -c
//> never    rollup -c -p 'x={a:1}'
//> trusted  esbuild src/a.ts --bundle --external:vscode --outfile=dist/a.js
//> never    esbuild src/a.ts --outfile=../a.js --watch
//> trusted  tsup src/a.ts --format esm --dts
//> never    tsup --onSuccess 'node x'
//> trusted  tsdown
//> trusted  bun build src/a.ts --outdir dist --target node
//> does service webpack: webpack serve
//> trusted  tailwindcss -i src/a.css -o dist/a.css --minify
//> file     package.json {"scripts":{"build":"tailwindcss -o ../x"}}
//> never    npm run build
//> file     package.json {"scripts":{"build":"tsup --onSuccess 'npm publish'"}}
//> never    npm run build
let spec = switch part.name {
    "webpack" => "-c|--config=load --config-name= --mode= --env= --progress --stats=? --color --no-color --bail",
    "rollup" => `-c|--config=?load -i|--input=load -o|--file=write -d|--dir=write -f|--format= -m|--sourcemap=? --silent
        -n|--name= -e|--external= --bundleConfigAsCjs --failAfterWarnings`,
    "tsup" | "tsdown" => `--config=load --format= --dts --no-dts --minify --sourcemap --target= --external= --silent
        -d|--out-dir|--outDir=write --onSuccess|--on-success=`,
    "tailwindcss" => "-c|--config=load -i|--input=load -o|--output=write -m|--minify --optimize",
    _ => `--bundle --compile --minify --splitting --sourcemap=? --format= --platform= --target= --packages= --external=
        --jsx= --log-level= --analyze --tsconfig=load --outfile=write --outdir=write --metafile=?write`,
};
let words = [];
for word in part.args {
    if part.name != "esbuild" || !word.among("--external:* --define:*") { words.push(word); }
}
let args = words.options(spec + " -w|--watch|--serve=? --help --version");
if args.has("--watch") { starts_service(part.name); }
for text in args.values("--onSuccess") { runs_shell(text); }
if !args.understood && part.args.among("-*=..* -*=/* -*=~* -*/../*") { opaque("may write outside the project"); }
if part.name == "tailwindcss" && args.first == "init" { return opaque("sets up a project"); }
let files = args.operands;
if part.name == "webpack" && args.first != "" && !args.first.among("build bundle ./*") {
    if files.among("serve server s watch w") { starts_service("webpack"); }
    // Otherwise the word may be the value of an option that is not understood.
    if args.understood { return opaque("may do something other than build"); }
}
if words.among("-c*:* --config=*:*") { opaque("loads code that is not named by a path"); }
reads(files);
delegate("js:project", files);
task("build");
