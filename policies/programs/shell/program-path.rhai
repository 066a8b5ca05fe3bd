//! A program that is named by its path: an installed one, a project's tool, or a script.
//! programs: program:path
//> trusted  ~/.cargo/bin/cargo test
//> never    /tmp/.cargo/bin/cargo test
//> allow    /usr/bin/git status
//> trusted  ./node_modules/.bin/tsc --noEmit
//> trusted  .venv/bin/pytest -q
//> trusted  ./scripts/test.sh
//> never    ./cat README.md
//> never    /usr/bin/../../tmp/cat README.md
//> never    /tmp/node_modules/.bin/tsc
//> never    ./scripts/deploy.sh
//> deny     ~/bin/rm -rf ~
//> trusted  /usr/local/go/bin/go test ./...
//> trusted  .tox/py312/bin/pytest
//> never    .tox/../../bin/pytest
//> file     count #!/bin/bash⏎wc -l "$1"
//> trusted  ./count README.md
//> never    ./count ~/notes.txt
//> tracked  test-a.sh git push
//> never    ./test-a.sh
//> tracked  test-b.sh #!/usr/bin/env zsh⏎git push
//> never    ./test-b.sh
//> tracked  test-c.sh #!/bin/bash -e⏎git push
//> never    ./test-c.sh
//> tracked  docs/test.sh #!/bin/bash⏎ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"⏎cd "$ROOT"⏎cargo test
//> trusted  docs/test.sh
//> never    sh docs/test.sh
let path = part.args[0];
let args = part.args.from(1);
let folder = dir_name(path);
let name = if base_name(path).contains(":") { "" } else { base_name(path) };
if folder.among(`/bin /usr/bin /usr/local/bin /sbin /usr/sbin /opt/homebrew/bin /usr/local/sbin /usr/local/go/bin
    /usr/local/cargo/bin /opt/local/bin /home/linuxbrew/.linuxbrew/bin /run/current-system/sw/bin`)
    || home() != "" && (folder == home() + "/.cargo/bin" || folder == home() + "/go/bin") {
    ignores(path);
    return delegate(name, args);
}
if folder.among("*node_modules/.bin *venv/bin *vendor/bin env/bin ./env/bin .venv*/bin venv*/bin .tox/*/bin .nox/*/bin")
    || path.among("*/gradlew */mvnw *bin/rails *bin/rake *bin/rspec *bin/rubocop bin/bundle ./bin/bundle") {
    loads(folder);
    ignores(path);
    return delegate(name, args);
}
let first_line = (text_file(path) ?? "").split("\n", 2)[0];
let opening = first_line.split();
if opening.at(0).among("#! #!/usr/bin/env #!/bin/env") { opening = opening.from(1); }
let shell = base_name(opening.at(0));
if first_line.starts_with("#!") && shell.among("bash sh zsh dash") {
    return delegate(shell, opening.from(1) + ["--", path] + args);
}
// The calling shell runs a text file that names no interpreter.
if !first_line.starts_with("#!") && text_file(path) != () { return delegate("sh", ["--", path] + args); }
executes(path);
if !args.is_empty() { delegate("task:args", args); }
// It may be a copy of the program that has its name.
also(name, args);
