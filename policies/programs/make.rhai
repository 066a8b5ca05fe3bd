//! make: runs each target as a project task.
//! programs: make gmake
//! inert: --version -v --help -h
//> trusted  make
//> trusted  make -j 4 -C src build test V=1
//> trusted  gmake -j lint
//> trusted  make -n install
//> trusted  make help
//> never    make install
//> never    make test deploy
//> never    make test SHELL=./x
//> never    make --eval='x:;./x' test
//> never    make -f /tmp/Makefile test
//> never    make -f - test
//> never    make -C /opt/other test
//> file Makefile .PHONY: deploy⏎NAME := app⏎deploy: build⏎
//> never    make
//> file Makefile .DEFAULT_GOAL := test⏎deploy:⏎test:⏎
//> trusted  make

// The target that a bare make runs. Generated makefiles may not exist yet.
fn default_goal(text) {
    if text == () { return "all"; }
    let at = text.index_of(".DEFAULT_GOAL");
    if at >= 0 {
        let goal = text.sub_string(at, 200).split("\n")[0].split("=").at(1);
        goal.trim();
        return goal;
    }
    for line in text.split("\n") {
        let colon = line.index_of(":");
        if colon < 1 || line.starts_with("\t") || line.starts_with(" ") || line.among(".* #* *:=* *::=*") { continue; }
        let targets = line.sub_string(0, colon);
        if !targets.among("*=* *%*") { return targets.split(" ")[0]; }
    }
    "default goal"
}

// The count after -j is optional, so it is dropped here.
let words = [];
let previous = "";
for word in part.args {
    if !(previous.among("-j --jobs") && word.among("1* 2* 3* 4* 5* 6* 7* 8* 9*") && word.len() < 4) { words.push(word); }
    previous = word;
}
let args = words.options(`-C|--directory= -f|--file|--makefile= -j|--jobs=? -l|--load-average=? -k|--keep-going
    -s|--silent|--quiet -B|--always-make -i|--ignore-errors -n|--dry-run|--just-print|--recon -q|--question
    -r|--no-builtin-rules -R|--no-builtin-variables -S|--stop -w|--print-directory --no-print-directory
    -O|--output-sync=? --trace --warn-undefined-variables`);
for folder in args.values("-C") { chdir(folder); }
if args.values("-f").among("- /dev/*") { opaque("takes its makefile from standard input"); }
loads(args.values("-f"));
let goals = [];
let settings = [];
for word in args.operands {
    let equals = word.index_of("=");
    if equals < 0 { goals.push(word); continue; }
    // Other variables may name the compiler, the shell or where to install.
    if !word.sub_string(0, equals).among(`V VERBOSE DEBUG RELEASE CI JOBS RACE COVERAGE T TEST TESTS TEST_NAME TESTARGS
        TEST_ARGS TEST_FLAGS TESTFLAGS TEST_FILTER PYTEST_ARGS ARGS RUN FILTER PATTERN PKG PKGS PACKAGE FILE FILES
        MODULE BUILD_TYPE GOOS GOARCH`) {
        opaque("overrides a variable that is not understood");
    }
    settings.push(word.sub_string(equals + 1));
}
if goals.is_empty() {
    let file = if args.has("-f") { args.value("-f") } else if exists("GNUmakefile") { "GNUmakefile" }
        else if exists("makefile") { "makefile" } else { "Makefile" };
    goals.push(if exists(file) && text_file(file) == () { "default goal" } else { default_goal(text_file(file)) });
}
for goal in goals {
    // A dry run still evaluates the makefile.
    task(if args.has("-n -q") || goal.among("all default default_target help") { "build" } else { goal });
}
if !settings.is_empty() { delegate("task:spliced", settings); }
