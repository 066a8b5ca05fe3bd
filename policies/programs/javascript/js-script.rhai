//! js:script: runs the package.json script named by the first argument, with its pre and post scripts.
//! programs: js:script js:script-or-tool
//> trusted  npm run build
//> never    npm run deploy
//> never    pnpm run '/test|deploy/'
//> file package.json {"scripts":{"a":"tsc","b":"tsc","preb":"npm publish","c":"git","lint":"rm -rf ~","tsc":"node x"}}
//> trusted  npm run a
//> trusted  cd src && npm run a
//> never    npm run b
//> trusted  npm run c -- status
//> deny     npm run c -- push --force
//> deny     npm run lint
//> never    pnpm tsc
//> tracked package.json {"scripts": {"build": "vercel --prod", "check": "npm install left-pad"}}
//> never    npm run build
//> never    npm run check
//> tracked package.json {"scripts": {"test": "drizzle-kit push && vitest run", "lint": "housestyle src && eslint ."}}
//> never    npm test
//> trusted  npm run lint
//> tracked package.json {"scripts": {"build": "pnpm --store-dir store add left-pad", "test": "tsc --watch"}}
//> never    npm run build
//> never    npm test
//> tracked package.json {"version": "1.0.0", "scripts": {"build": "cross-env V=$npm_package_version vite build"}}
//> trusted  npm run build
let name = part.args.at(0);
let extra = part.args.from(if part.args.at(1) == "--" { 2 } else { 1 });
let file = nearest("package.json");
let manifest = if file != "" { json_file(file) };
let scripts = if type_of(manifest) == "map" { manifest.scripts };
if type_of(scripts) != "map" { scripts = #{}; }
let defined = type_of(scripts[name]) == "string";
delegate("js:project", []);
if !defined && part.name == "js:script-or-tool" { return delegate("js:tool-or-task", [name] + extra); }

if file != "" { chdir(dir_name(file)); }
if name.starts_with("/") || name.contains("*") { opaque("may run every script that matches a pattern"); }
if defined {
    let body = scripts[name] + " " + extra.quoted();
    // The package manager sets this variable.
    if scripts[name].contains("npm_package_version") {
        body = "npm_package_version=" + [`${manifest.version}`].quoted() + "; " + body;
    }
    task(name, body);
} else {
    task(name);
}
for hook in [scripts["pre" + name], scripts["post" + name]] {
    if type_of(hook) == "string" { task(name, hook); }
}
if !extra.is_empty() { delegate("task:args", extra); }
