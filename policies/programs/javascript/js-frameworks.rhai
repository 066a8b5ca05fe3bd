//! js-frameworks: the build, check and test commands of web frameworks.
//! programs: vite next nuxt nuxi astro ng svelte-kit react-scripts vsce
//> trusted  vite build --mode production --outDir dist
//> never    vite
//> never    vite build --outDir src
//> never    vite build --watch
//> never    vite build ~/other
//> trusted  next lint --fix
//> never    next dev
//> trusted  nuxt build
//> trusted  nuxi typecheck
//> trusted  astro check
//> trusted  ng test --watch=false
//> never    ng test
//> never    ng generate component a
//> trusted  svelte-kit sync
//> trusted  react-scripts test --watchAll=false
//> never    react-scripts eject
//> trusted  vsce package --no-dependencies
//> never    vsce publish
//> ask      vsce unpublish a.b
//> never    vsce package patch
//> does service vite: vite --port 3000
//> does service next: next dev
//> does publish: vsce publish
//> does deploy: ng deploy
//> file     package.json {"scripts":{"build":"ng test && ng build --prod && next build && next export"}}
//> trusted  npm run build
let command = part.args.at(0);
if part.name == "react-scripts" && command == "test" { return delegate("jest", part.args.from(1)); }
let own = switch part.name {
    "vite" => "-c|--config=load -m|--mode= --base= -l|--logLevel= --minify=? --sourcemap=? --ssr=?load --outDir=write",
    "next" => `--fix -d|--dir=load --file=load --max-warnings= --no-lint --no-cache --debug --turbopack --turbo
        --webpack -o|--outdir=`,
    "ng" => `-c|--configuration= --project= --no-watch --browsers= --include= --code-coverage --progress=?
        --no-progress --fix --base-href= --prod`,
    "vsce" => "--no-dependencies --no-yarn --yarn --pre-release -t|--target= -o|--out=write",
    _ => "",
};
let args = part.options(own + " --watch=? --verbose --quiet --silent -h|--help -v|--version");
delegate("js:project", args.rest);
if args.first == "" && args.has("--help --version") { return; }

// Vite empties its output folder first.
if part.name == "vite" && args.has("--outDir") {
    let out = args.value("--outDir");
    if !out.among("dist dist/* ./dist build out /tmp/*") || out.contains("..") {
        opaque("may empty its output folder");
        if exists(out) { return; }
    }
}
if part.name == "next" { deletes_tree(args.values("--outdir")); }
if !args.understood && part.args.among("-*=..* -*=/* -*=~* -*/../*") { opaque("may write outside the project"); }
if args.has("--watch") && args.value("--watch") != "false" { starts_service(part.name); }
// The project's settings decide whether it goes on watching.
if part.name == "ng" && command == "test" && !args.has("--watch --no-watch") { task("watch"); }
let builds = switch part.name {
    "next" => "build typegen export",
    "nuxt" | "nuxi" => "build generate prepare typecheck",
    "astro" => "build check sync",
    "svelte-kit" => "sync",
    "vsce" => "package ls",
    _ => "build",
};
if part.name == "vsce" && command.among(builds) && !args.rest.is_empty() {
    return opaque("may change the version, and commit it");
}
if command.among(builds) {
    task("build");
} else if command == "lint" && part.name.among("next ng") || command == "test" && part.name == "ng" {
    if args.has("--fix") { edits("."); }
    task(command);
} else if args.first.among("dev serve start preview") || args.first == "" && part.name.among("vite next") {
    starts_service(part.name);
} else {
    // Vite takes any other word for the folder to serve.
    if part.name == "vite" && !args.operands.among("build optimize") { starts_service("vite"); }
    if command == "publish" { publishes(""); }
    if command == "deploy" { deploys(""); }
    if args.operands.among("add") { adds_dependency(""); }
    if command == "unpublish" && !args.has("--help") { hazard("destroy-remote"); }
    opaque("has a subcommand that is not fully understood");
}
