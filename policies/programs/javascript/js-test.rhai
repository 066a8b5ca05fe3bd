//! js-test: JavaScript test runners. Each spec lists the options that name a module as spellings of one option.
//! programs: jest mocha ava playwright cypress bun:test
//> trusted  jest src/a.test.ts -t parser --runInBand --watchAll=false
//> never    jest --watch
//> never    jest --watchAll
//> never    jest --config '{"globalSetup":"/tmp/x.js"}'
//> trusted  mocha -r ts-node/register 'test/**/*.ts' --grep parser
//> never    mocha --require /tmp/x.js
//> trusted  ava --match 'parse*'
//> trusted  playwright test e2e/a.spec.ts:10 --project=chromium --reporter=line
//> ask      playwright test --output src
//> never    playwright install
//> trusted  cypress run --spec cypress/e2e/a.cy.ts
//> never    cypress run --record
//> never    cypress open
//> never    mocha init docs
//> trusted  jest --run-in-band --coverageProvider=v8
//> never    mocha '{/tmp,src}/a.js'
//> does service jest: jest --watchAll
//> trusted  jest --testPathIgnorePatterns /node_modules/ /dist/ --ci
//> file     package.json {"scripts":{"build":"jest --coverageDirectory=../other"}}
//> never    npm run build
//> file     package.json {"scripts":{"build":"mocha --new-folder=../other"}}
//> never    npm run build
let words = part.args;
if part.name.among("playwright cypress") && !words.at(0).among("--version --help") {
    if words.at(0) != (if part.name == "cypress" { "run" } else { "test" }) {
        if words.at(0) == "install" { adds_dependency(""); }
        if words.at(0).among("open show-report") { starts_service(part.name); }
        return opaque("has a subcommand that is not fully understood");
    }
    words = words.from(1);
}
let spec = switch part.name {
    "jest" => `-c|--config|--reporters|--env|--testEnvironment|--coverageReporters= --rootDir=load --roots=load
        -t|--testNamePattern= --testPathPattern|--testPathPatterns= --testPathIgnorePatterns= --testMatch=
        --selectProjects= --projects=load -i|--runInBand -w|--maxWorkers= -u|--updateSnapshot -b|--bail=? --ci
        -o|--onlyChanged -f|--onlyFailures --changedSince= --findRelatedTests --runTestsByPath --coverage=?
        --no-coverage --collectCoverage=? --collectCoverageFrom= --silent=? --verbose=? --json --no-cache --colors
        --no-colors --forceExit --detectOpenHandles --passWithNoTests --noStackTrace --logHeapUsage -e|--expand
        --testTimeout= --shard= --workerIdleMemoryLimit= --no-watchman --watchAll=? --list|--listTests|--showConfig
        --outputFile=write --run-in-band --max-workers= --maxConcurrency= --coverageProvider= --coverageThreshold=
        --randomize --seed= --testLocationInResults --useStderr --no-verbose --lastCommit --no-watchAll
        --coverageDirectory|--coverage-directory|--cacheDirectory=write`,
    "mocha" => `-c|--color --no-color|--no-colors --config|-r|--require|-R|--reporter|-u|--ui|--file|--spec|--loader=
        -g|--grep= -f|--fgrep= -i|--invert -t|--timeout= -s|--slow= -b|--bail -p|--parallel -j|--jobs= --retries=
        --exit --recursive --extension= --ignore|--exclude= --no-config --no-package --full-trace --check-leaks
        --forbid-only --list|--dry-run`,
    "ava" => `--config= -m|--match= -s|--serial -t|--tap -v|--verbose -T|--timeout= -c|--concurrency= --fail-fast
        -u|--update-snapshots`,
    "playwright" => `-c|--config|--reporter= -g|--grep= --grep-invert= --project= --browser= -j|--workers= --retries=
        --repeat-each= --timeout= --global-timeout= --max-failures= -x --shard= --trace= --quiet --headed --no-deps
        -u|--update-snapshots=? --ignore-snapshots --last-failed --only-changed=? --fully-parallel --forbid-only
        --pass-with-no-tests --list --watch|--ui --output=`,
    "cypress" => "-C|--config-file|-s|--spec|-r|--reporter= --e2e --component --headless --headed -q|--quiet",
    _ => `--preload= -t|--test-name-pattern= --timeout= --bail=? --coverage --coverage-reporter= --rerun-each= --only
        -u|--update-snapshots --todo --concurrent --max-concurrency= --randomize --seed= --reporter= --dots
        --only-failures --pass-with-no-tests --reporter-outfile=write`,
};
// This option takes every word up to the next option.
let at = words.index_of(|word| known(word) && word == "--testPathIgnorePatterns");
while part.name == "jest" && at >= 0 && at + 2 < words.len() && !words[at + 2].starts_with("-") {
    ignores(words.remove(at + 2));
}
let args = words.options(spec + " --watch --help --version");
// Playwright empties this folder first.
deletes_tree(args.values("--output"));
if !args.understood && part.args.among("-*=..* -*=/* -*=~* -*/../*") { opaque("may write outside the project"); }
if args.has("--watch") || args.has("--watchAll") && args.value("--watchAll") != "false" { starts_service(part.name); }
if part.name == "cypress" && words.among("--record*") { return opaque("may upload its results"); }
if part.name.among("mocha ava") && known(args.first) && args.first.among("init inspect debug") {
    return opaque("does more than run tests");
}
let option = switch part.name { "cypress" => "--config-file", "bun:test" => "--preload", _ => "--config" };
let modules = [];
for value in args.values(option) { modules += value.split(","); }
// A lone placeholder stands for paths that are judged as files.
if args.operands.some(|path| !is_placeholder(path) && path.among("*{/* *{*..* *,/*")) {
    opaque("is given a pattern that could name any file");
}
loads(args.operands);
delegate("js:project", modules);
task(if args.has("--list --help --version") { "build" } else { "test" });
