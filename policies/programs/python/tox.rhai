//! tox: runs the named environments as tasks; nox does so for sessions.
//! programs: tox nox
//> trusted  tox
//> trusted  tox run -e py312,lint -- -k parser
//> trusted  tox -l
//> never    tox -e release
//> never    tox -e py312-publish
//> never    tox exec -- rm x
//> trusted  nox -s tests lint
//> never    nox -s tests publish
//> trusted  tox -e typecheck
//> never    tox -e type
//> never    tox -e py3_release
//> file noxfile.py def tests(session): pass⏎def publish(session): pass
//> never    nox
//> trusted  nox -s tests
//> file noxfile.py def tests(session): session.install("pytest")
//> trusted  nox
let own = if part.name == "tox" { "-e= -c|--conf=load -p|--parallel=? -r|--recreate -a --skip-pkg-install --notest" }
    else { "-e|-s|--session|--sessions= -f|--noxfile=load -r|-R|--reuse-existing-virtualenvs --no-install --no-venv" };
let args = part.options(own + " -l|--list -q|--quiet -v|--verbose -h|--help --version");
delegate("py:project", []);
let names = args.values("-e");
for word in args.before_dashes {
    if part.name == "nox" { names.push(word); }
    else if word.among("exec e devenv d") { return opaque("does more than run environments"); }
    else if !word.among("run r run-parallel p list l auto all") { opaque("has an argument that is not understood"); }
}
if names.is_empty() {
    let looks = args.has(if part.name == "tox" { "-l -a --notest -h --version" } else { "-l -h --version" })
        || args.before_dashes.among("list l");
    // Unless its file chooses some, nox runs every session.
    if part.name == "nox" && !looks {
        let text = text_file(if args.has("-f") { args.value("-f") } else { "noxfile.py" }) ?? "";
        // Sessions install what they need as a matter of course.
        text.replace("install", "");
        if !text.contains("options.sessions") && is_risky(text) { return opaque("runs every session"); }
    }
    task(if looks { "build" } else { "test" });
}
for list in names {
    for name in list.split(",") {
        // These name an interpreter, and run the default commands with it.
        task(if name.among("py py3* pypy3* 3.*") && !name.among("*-* *_*") { "test" } else { name });
    }
}
if !args.after_dashes.is_empty() { delegate("task:args", args.after_dashes); }
