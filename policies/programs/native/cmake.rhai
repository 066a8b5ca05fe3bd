//! cmake, ctest, ninja, meson: configure, build and test the project.
//! programs: cmake ctest ninja meson
//! inert: --version --help
//> trusted  cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DAPP_BUILD_TESTS=ON
//> trusted  cmake --build build -j 8 --target app
//> never    cmake --build build --target install
//> never    cmake --install build
//> never    cmake -DCMAKE_C_COMPILER=./x .
//> never    cmake -P x.cmake
//> never    cmake -B /opt/other
//> deny     cmake -E rm -rf ~
//> trusted  ctest --test-dir build -R parser --output-on-failure -j4
//> never    ctest -S x.cmake
//> never    ctest -D Experimental
//> trusted  ninja -C build
//> never    ninja -C build install
//> never    ninja -C /opt/other
//> trusted  meson setup build --buildtype=debug
//> trusted  meson test -C build --print-errorlogs
//> trusted  ninja -C build -t targets all
//> trusted  cmake -B build -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_POLICY_VERSION_MINIMUM=3.5
//> never    meson test -C build --wrapper ./x
//> never    meson install -C build
//> never    cmake --build build -- SHELL=/tmp/x
//> never    ninja -C build db-reset
//> never    ninja -t browse
//> never    cmake --build --preset dev -t all install
//> never    cmake --build --preset deploy
//> never    cmake -B~/out
//> never    cmake --build --preset "$(cat README.md)"
//> trusted  cmake --build --preset linux-release -j "$(nproc)"
//> trusted  ctest -j 4
//> trusted  meson test -C build parser
//> never    ninja -C build run
//> never    ninja -C build uninstall
//> never    ninja -C build NightlyTest
//> does service: ninja serve
//> does send: ctest -D Experimental
//> file     package.json {"scripts": {"build": "cmake --build --preset \"$(cat README.md)\""}}
//> never    npm run build
//> file     package.json {"scripts": {"test": "ninja db-reset"}}
//> never    npm test

// Most targets are the names of programs and libraries. One that does more than build is a task of its own.
fn build(targets) {
    for target in targets {
        if !known(target) && target != any_token() { opaque("has a target that is not known until it runs"); return; }
    }
    for target in targets.filter(|target| known(target)) {
        if target.contains("=") { opaque("sets a variable that is not understood"); }
        // CTest's dashboard targets end by submitting their results.
        else if target.to_lower().among("experimental* nightly* continuous*") { sends(""); ignores(target); }
        else if target == "serve" { starts_service(target); }
        else if is_risky(target) || target.among("uninstall dist *:*") { task(target); }
        else if target.pieces().among("run start") && !is_routine(target) { task(target); }
        else { ignores(target); }
    }
    task(if targets.among("test check") { "test" } else { "build" });
}

// Switches are harmless; other settings can name a compiler or a script.
fn configure(settings) {
    for setting in settings {
        let value = setting.to_lower().split("=").from(1).joined("=");
        if !value.among(`on off true false yes no 0 1 enabled disabled debug release relwithdebinfo minsizerel 99 11 14
            17 20 23 26 3.5 3.10 gcc g++ clang clang++ ccache`) {
            if setting.to_lower().among("*/* *..* *compiler* *launcher* *program* *command* *include* *file* *flags*") {
                opaque("has a setting that may name a path or a program");
            } else {
                ["-D" + setting].options("+go");
            }
        }
    }
    task("build");
}

accepts_env("CTEST_OUTPUT_ON_FAILURE CTEST_PARALLEL_LEVEL CMAKE_BUILD_PARALLEL_LEVEL");
if part.args.among("-B~* -S~*") { opaque("expands ~ itself"); }
switch part.name {
    "cmake" if part.args.at(0) == "-E" => {
        opaque("runs one of its built-in commands");
        if part.args.at(1) == "rm" { runs(part.args.from(1)); }
        if part.args.at(1) == "remove_directory" { deletes_tree(part.args.from(2)); }
    }
    "cmake" if part.args.at(0) == "--build" => {
        let args = part.args.from(1).options(`-t|--target= --config= --preset= -j|--parallel=? --clean-first
            -v|--verbose`);
        // With a preset there may be no folder, and then every operand is a target.
        let folders = if part.args.at(1).starts_with("-") { 0 } else { 1 };
        if !args.before_dashes.is_empty() && (folders == 1 || known(args.first)) { loads(args.first); }
        let preset = args.value("--preset");
        if !known(preset) { opaque("has a preset that is not known until it runs"); return; }
        // In a preset's name, "release" is a build type.
        if is_risky("build-" + preset.pieces().filter(|word| word != "release").joined("-")) { task(preset); }
        let native = args.after_dashes.options("-j=? -k -v");
        build(args.values("-t") + args.before_dashes.from(folders) + native.operands);
    }
    "cmake" if part.args.at(0) == "--install" => opaque("installs what was built"),
    "cmake" => {
        let args = part.options("-S=load -B=write -G= -D= --preset= --list-presets --fresh -Wno-dev --log-level=");
        loads(args.operands);
        configure(args.values("-D"));
    }
    "ctest" => {
        let args = part.options(`--test-dir=load --preset= -C|--build-config= -R|--tests-regex= -E|--exclude-regex=
            -L|--label-regex= -LE|--label-exclude= -j|--parallel=? -V|--verbose -VV -Q|--quiet --output-on-failure
            --rerun-failed --stop-on-failure --timeout= --repeat= --progress --schedule-random --no-tests=?
            --output-junit=write --print-labels --extra-verbose -I= -N|--show-only=?`);
        if args.operands.among("Experimental Nightly Continuous NightlyMemoryCheck *Submit") { sends(""); }
        ignores(args.before_dashes);
        task(if args.has("-N") { "build" } else { "test" });
    }
    "ninja" => {
        let args = part.options("-C= -f=load -j= -k= -l= -n -v|--verbose --quiet -d= -t=");
        for tool in args.values("-t") {
            if !tool.among("targets commands query deps graph compdb list") { opaque("runs a tool of its own"); }
        }
        if args.has("-C") { chdir(args.value("-C")); }
        build(args.operands);
    }
    _ => {
        let args = part.options(`-C=load -D= -j|--jobs= -v|--verbose -q|--quiet --buildtype= --reconfigure --suite=
            --print-errorlogs --no-rebuild -t|--timeout-multiplier= --list`);
        switch args.first {
            "setup" | "configure" => { loads(args.rest); configure(args.values("-D")); }
            "compile" => build(args.rest),
            "test" => { ignores(args.rest); task(if args.has("--list") { "build" } else { "test" }); }
            _ => opaque("has a subcommand that is not understood"),
        }
    }
}
