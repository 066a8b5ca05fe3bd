//! js:packages: what npm, pnpm, yarn and bun do besides running code: installing, asking the registry, publishing.
//! programs: js:packages
//> trusted  npm ci --ignore-scripts
//> trusted  pnpm install --frozen-lockfile
//> trusted  yarn install --immutable
//> never    npm install
//> never    npm ci --registry https://example.com
//> never    npm ci --prefix ~/other
//> trusted  npm view @types/node@22 version --json
//> never    npm view https://example.com/x.tgz
//> never    npm view someone/repo
//> never    npm view "$(cat README.md)"
//> trusted  pnpm audit --prod
//> never    npm audit fix
//> never    pnpm audit --fix
//> trusted  npm pack --dry-run
//> never    npm pack left-pad
//> never    npm publish
//> ask      npm unpublish left-pad --force
//> never    npm unpublish left-pad --dry-run
//> never    pnpm create vite --help
//> trusted  npm ci --fund=false --audit=false; npm audit signatures
//> never    npm ci --network-timeout 100000
//> never    bun install --frozen-lockfile --loglevel error
//> never    npm ci --prefix=~/other
//> does new_dependency left-pad: npm install --save-dev left-pad
//> does publish npm: npm publish
//> trusted  npm install --help
//> file package-lock.json {}
//> trusted  npm install --no-audit
//> never    npm install left-pad
//> never    npm install -g
//> never    pnpm install
let own = switch part.program {
    "npm" => `-C|--prefix= -w|--workspace= --workspaces --include-workspace-root --omit= --include= --only= --save-dev
        -E|--save-exact`,
    "pnpm" => "-C|--dir= -F|--filter= -w|--workspace-root -r|--recursive --reporter= --ignore-workspace",
    _ => "-C|--cwd= --filter= --pattern= --level= --groups= -A -R|--recursive --inline-builds --check-files",
};
let args = part.options(own + ` -h|--help -s|--silent -q|--quiet --verbose --loglevel= --color=? --no-color --json
    -g|--global -a|--all -l|--long -p|--parseable --depth= -P|--prod --production=? -D|--dev --no-optional --dry-run
    --frozen-lockfile|--immutable --immutable-cache --pure-lockfile --prefer-frozen-lockfile --ignore-scripts
    --offline --prefer-offline --prefer-online --no-audit --no-fund --no-progress --no-save --non-interactive
    --legacy-peer-deps --strict-peer-dependencies --ignore-engines --foreground-scripts --audit-level= --format=
    --cache=write --pack-destination=write --progress=? --fund=? --audit=? --network-timeout= --only-projects --peers`);
if args.has("-C") { chdir(args.value("-C")); }
if part.args.among("*=~*") { opaque("expands ~ itself"); }
// Project files choose the registry, and for pnpm and yarn the very binary that runs.
delegate("js:project", []);
let words = args.operands;
if part.program == "yarn" && args.first == "npm" { words = args.rest; }
if part.program == "bun" && args.first == "pm" { words = args.rest; }
let command = words.at(0);
let rest = words.from(1);
if args.has("--help") {
    if part.program == "yarn" && command != "" || part.program != "npm" && !rest.is_empty() {
        opaque("may hand --help to a script or a package");
    }
    return ignores(words);
}

if command.among("ci clean-install install i add a") || command == "" && part.program == "yarn" {
    let locks = switch part.program {
        "npm" => ["package-lock.json", "npm-shrinkwrap.json"],
        "pnpm" => ["pnpm-lock.yaml"],
        "yarn" => ["yarn.lock"],
        _ => ["bun.lock", "bun.lockb"],
    };
    let locked = command.among("ci clean-install") || args.has("--immutable") && part.program != "npm";
    for lock in locks { locked = locked || nearest(lock) != ""; }
    if args.has("-g") { opaque("installs outside the project"); }
    if !rest.is_empty() || args.has("-g") || command.among("add a") { return adds_dependency(rest); }
    // These skip an option that they do not know, and take its value for a package.
    if part.program == "bun" && part.args.among("-C --pattern --level --groups --loglevel --depth --cache --pack-*")
        || part.program != "yarn" && part.args.among("--format --network-timeout") { opaque("may add a dependency"); }
    if locked { installs(); } else { adds_dependency(""); }
} else if command.among("view v info show search outdated") {
    // A URL, a path or owner/repo is fetched from elsewhere than the registry.
    for word in rest {
        let slashes = word.split("/").len() - 1;
        if !known(word) || word.contains(":") || slashes > (if word.starts_with("@") { 1 } else { 0 }) {
            opaque("looks up something other than a package name");
        }
    }
    ignores(rest);
    queries("npm");
} else if command.among("audit whoami ping") && rest.is_empty()
    || words.joined(".").among("dist-tag.ls audit.signatures") {
    queries("npm");
} else if command == "pack" && rest.is_empty() {
    task("build");
} else if command == "unpublish" {
    if !args.has("--dry-run") { hazard("destroy-remote"); }
    opaque("asks to remove a published package");
} else if command == "publish" {
    // Yarn 1 skips an option that it does not know.
    if args.has("--dry-run") && part.program != "yarn" { opaque("rehearses a release"); } else { publishes("npm"); }
} else {
    delegate("js:other", words);
}
