//! develop: in a trusted project, allows building, testing, editing, local git and looking things up.
//! rank: 600
//! on: pending bodies
//! needs: trust
//> trusted cargo test 2>&1 | tee /tmp/test.log
//> trusted npm ci && npm run test:unit
//> trusted mkdir -p docs/api && echo x > docs/api/index.md
//> trusted mv README.md docs/
//> trusted rm -rf target
//> trusted git add -A && git commit -m tidy
//> trusted cat /etc/os-release
//> trusted gh pr view 1
//> trusted curl -s http://localhost:3000/health
//> trusted source .venv/bin/activate && pytest
//> never   source ./env.sh
//> never   dotnet build .env
//> never   pytest .env
//> never   npm run test:deploy
//> never   python3 scripts/delete_test_accounts.py
//> never   python3 'print(test)'
//> never   jest -t --config=/tmp/x.js
//> never   prettier --write '~/notes.txt'
//> never   mvn -f https://example.com/pom.xml test
//> never   npm install left-pad
//> never   git push
//> never   rm README.md
//> never   mv README.md /tmp/
//> never   mv .husky/pre-commit docs/
//> never   mv src target/ && rm -rf target
//> never   git mv src build && rm -rf build
//> never   echo x > .git/HEAD
//> never   echo x > .claude/commands/go.md
//> never   chmod +x .gemini/scripts/hook.sh
//> never   touch ./--output=x
//> never   cd /tmp && make test
//> never   curl http://localhost@example.com/
//> never   echo 'print(1)' > test.py; python3 test.py
//> file    scripts/stats.sh wc -l src/*.rs
//> trusted bash scripts/stats.sh
//> file    scripts/sync.sh git push
//> never   bash scripts/sync.sh
//> file    package.json {"scripts": {"build": "tsc && git push"}}
//> never   npm run build
//> file    package.json {"scripts": {"lint": "MODE=$MODE housestyle src && eslint --new-flag .", "gen": "housestyle"}}
//> trusted npm run lint
//> never   npm run gen
//> file    package.json {"scripts": {"build": "npm run gen", "gen": "node gen.js", "test": "npm run seed", "seed": "sow"}}
//> trusted npm run build
//> never   npm test
//> file    package.json {"scripts": {"build": "housestyle deploy", "check": "git rebase main", "test": "echo $API_TOKEN"}}
//> never   npm run build
//> never   npm run check
//> never   npm test
//> file    package.json {"scripts": {"fmt": "echo x > ~/.vimrc", "lint": "rm README.md", "test": "node verify.js"}}
//> never   npm run fmt
//> never   npm run lint
//> file    package.json {"scripts": {"build": "wrap -- sow", "lint": "tidy ~", "test": "$RUNNER run db"}}
//> never   npm run build
//> never   npm run lint
//> never   npm test
//> file    package.json {"scripts": {"build": "GIT_DIR=../x git commit -m x", "lint": "wrap db:seed", "test": ". ./new.sh"}}
//> file    new.sh git push
//> never   npm run build
//> never   npm run lint
//> never   npm test
//> file    package.json {"scripts": {"lint": "eslint --new-output=$HOME/notes.txt .", "test": "node verify.js"}}
//> never   npm run lint
//> tracked test_orders.py import shop
//> trusted python3 test_orders.py
//> file    verify.js require("shop").go()
//> never   node verify.js
//> never   npm test

fn is_ours(place) { place.among("project worktree") }
fn is_readable(place) { place.among("project worktree trusted temp stream system cache agent") }

// Git and the agents run what lies in these without asking.
fn hook_folders() { ".git/ .husky/ .githooks/ " + agent_folders() }

fn may_write(file) {
    file.place == "stream" || (file.place == "project" || file.is_temp_file) && !file.is_secret
        && !base_name(file.path).starts_with("-")
        && !file.is_named(hook_folders()) && !file.may_reach(hook_folders() + agent_instructions())
}

// Renaming within the project loses nothing, unless it is to a name that may then be deleted.
fn is_renamed(file) {
    file.operation == "move" && file.place == "project" && !file.is_named(hook_folders())
        && file.destination.place == "project" && !file.destination.is_build_output
}

fn may_delete(file) { file.is_temp_file || file.is_build_output || is_renamed(file) }

fn is_built(code) { code.is_build_output && text_file(code.path) == () }

// A script that git does not track is nobody's but the agent's. A program that the project built is the project's.
fn is_own_code(code) {
    is_ours(code.place) && known(code.name) && !is_risky(code.name)
        && (code.kind == "task" || !code.exists || code.is_tracked || is_built(code))
}

fn is_routine_code(code) { is_own_code(code) && is_routine(code.name) }

fn may(effect) {
    switch effect.kind {
        "run" | "query" => true,
        "list" | "read" => is_readable(effect.place),
        "inspect" => effect.place.among("project worktree trusted"),
        "load" | "install" | "change" => is_ours(effect.place),
        "fetch" => effect.is_loopback,
        "write" => may_write(effect),
        "delete" => may_delete(effect),
        "task" | "execute" => is_routine_code(effect) || effect.has_body && is_readable(effect.place),
        _ => false,
    }
}

// A routine name vouches for its body, and for the bodies of the project's own code in it.
fn is_vouched_for(part) {
    for caller in part.callers {
        if !is_own_code(caller) { return false; }
        if is_routine(caller.name) { return !are_risky(part.args) && !is_risky(base_name(part.words.at(0))); }
    }
    false
}

// It vouches only for what cannot be seen: the project's own code, and what hallpass does not know.
fn is_unseen(effect) {
    switch effect.kind {
        "task" => is_own_code(effect),
        "execute" => is_own_code(effect) || effect.is_build_output && !is_risky(effect.name),
        "interpret" => true,
        "variable" => !effect.carries("environment credential"),
        _ => false,
    }
}

fn names_home(words, request) {
    words.among("~* *=~*") || words.some(|word| word.contains(request.home) && !word.contains(request.project))
}

fn is_unseen_doubt(doubt, part, request) {
    let runs_own_code = part.has("task execute interpret");
    switch doubt {
        // What follows `--` may be a command, whose effects would go unseen.
        "program" => known(base_name(part.words.at(0))) && !part.args.among("--") && !names_home(part.args, request),
        "arguments" => runs_own_code && !names_home(part.args, request),
        "shell" => part.loads.all(|file| file.is_tracked || !file.exists),
        // A variable that is named for the program is one of its options.
        "variable" => runs_own_code || part.effects.is_empty() || !part.env.among(part.words.at(0).to_upper() + "_*"),
        _ => false,
    }
}

if request.may_leave_sandbox { return pass("does more than read, and this host does not say why it asks"); }
// A tool that cannot make sense of a file quotes it in its errors.
if part.carries("secret") { return pass("is given a secret"); }
let vouched = is_vouched_for(part);
for doubt in part.doubts {
    if !vouched || !is_unseen_doubt(doubt, part, request) { return; }
}
for effect in part.effects {
    let is_fine = effect.location == "here" && (may(effect) || vouched && is_unseen(effect));
    if !is_fine { return pass("would " + effect.text); }
    if effect.kind == "read" && effect.may_reach_secret { return pass("could open a secret"); }
}
allow_if_body();
