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
//> trusted  make -j $(nproc) test
//> trusted  make -j "$(sysctl -n hw.ncpu)" build CGO_ENABLED=0
//> never    make ../other/test
//> never    make -n -f a.mk -f b.mk deploy
//> trusted  make -j$(nproc) test
//> file Makefile .PHONY: deploy⏎NAME := app⏎deploy: build⏎
//> never    make
//> file Makefile .DEFAULT_GOAL := test⏎deploy:⏎test:⏎
//> trusted  make
//> file Makefile deploy:⏎	$(MAKE) build && ./upload⏎
//> never    make -n deploy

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
    let count = known(previous) && previous.among("-j --jobs")
        && if known(word) { word.among("1 2 3 4 5 6 7 8 9 10 12 14 16 20 24 32 48 64 96 128") }
        else { word == any_token() };
    if !count { words.push(word); }
    previous = word;
}
let args = words.options(`-C|--directory= -f|--file|--makefile= -j|--jobs=? -l|--load-average=? -k|--keep-going
    -s|--silent|--quiet -B|--always-make -i|--ignore-errors -n|--dry-run|--just-print|--recon -q|--question
    -r|--no-builtin-rules -R|--no-builtin-variables -S|--stop -w|--print-directory --no-print-directory
    -O|--output-sync=? --trace -d --debug=? --warn-undefined-variables`);
for folder in args.values("-C") { chdir(folder); }
if args.values("-f").among("- /dev/*") { opaque("takes its makefile from standard input"); }
if args.values("-f").len() > 1 { opaque("joins several makefiles"); }
loads(args.values("-f"));
let goals = [];
let settings = [];
for word in args.operands {
    let equals = word.index_of("=");
    if equals < 0 { goals.push(word); continue; }
    // Other variables may name the compiler, the shell or where to install.
    if !word.sub_string(0, equals).among(`V VERBOSE DEBUG RELEASE CI JOBS RACE COVERAGE T TEST TESTS TEST_NAME TESTARGS
        TEST_ARGS TEST_FLAGS TESTFLAGS TEST_FILTER PYTEST_ARGS ARGS RUN FILTER PATTERN PKG PKGS PACKAGE FILE FILES
        MODULE BUILD_TYPE GOOS GOARCH CGO_ENABLED PYTEST_OPTS PYTEST_FLAGS TESTOPTS TEST_OPTS K CRATE TIMEOUT
        COUNT CTEST_OUTPUT_ON_FAILURE`) {
        opaque("overrides a variable that is not understood");
    }
    settings.push(word.sub_string(equals + 1));
}
let dry = args.has("-n -q");
if goals.is_empty() || dry {
    let file = if args.has("-f") { args.value("-f") } else if exists("GNUmakefile") { "GNUmakefile" }
        else if exists("makefile") { "makefile" } else { "Makefile" };
    let text = text_file(file);
    let unread = exists(file) && text == ();
    if goals.is_empty() { goals.push(if unread { "default goal" } else { default_goal(text) }); }
    // A dry run still evaluates the makefile, and runs all of a line that starts with + or names $(MAKE).
    dry = dry && !unread && !(text ?? "").split("\\\n").joined(";").split("\n").some(|line|
        line.starts_with("\t+") || line.starts_with("\t@+") || line.among("*MAKE)* *MAKE}*")
        && line.among("*&* *;* *|*"));
}
for goal in goals {
    if goal.contains("/") { loads(goal); }
    if dry { ignores(goal); }
    task(if dry || goal.among("all default default_target help") { "build" } else { goal });
}
if !settings.is_empty() { delegate("task:spliced", settings); }
