//! develop: in a trusted project, allows building, testing, editing, local git and looking things up.
//! replaces: develop
//! rank: 600
//! on: pending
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
if request.host == "codex" { return pass("does more than read, and Codex does not say why it asks"); }
// A tool that cannot make sense of a file quotes it in its errors.
if part.carries("secret") { return pass("is given a secret"); }
let by_body = false;
for effect in part.effects {
    let place = effect.place;
    let readable = place.among("project temp stream system cache agent worktree trusted");
    let fine = switch effect.kind {
        "run" | "query" => true,
        "list" => readable,
        "read" => if readable && effect.may_reach_secret { return pass("could open a secret"); } else { readable },
        "inspect" => place.among("project worktree trusted"),
        "load" | "install" | "change" => place.among("project worktree"),
        "fetch" => effect.is_loopback,
        "write" => place == "stream" || (place == "project" || effect.is_temp_file) && !effect.is_secret
            && !base_name(effect.path).starts_with("-") && !(part.has("change") && effect.is_build_output)
            // Git and the agents run what lies in these without asking.
            && !effect.is_named(".git/ .husky/ .githooks/ .claude/ .codex/ .gemini/ .cursor/ .copilot/")
            && !effect.may_reach(".git .husky .githooks .claude .codex .gemini .cursor .copilot CLAUDE.md AGENTS.md"),
        // Renaming within the project loses nothing, unless it is to a name that may be deleted.
        "delete" => effect.is_temp_file || effect.is_build_output || part.program == "mv" && place == "project"
            && !effect.is_named(".git/") && part.effects_of("write").all(|to| to.place == "project" && !to.is_build_output),
        "task" | "execute" => {
            let words = effect.name.pieces();
            let routine = place.among("project worktree")
                && words.among(`build compile test tests spec unittest e2e coverage lint format fmt check typecheck
                    validate verify vet`)
                && !words.among(`deploy* publish* release* migrat* push upload ship promote provision rollback send seed
                    drop reset delete remove purge wipe destroy nuke truncate`)
                && (words.contains("build") || !words.among("prod production live"))
                && !part.inside.some(|step| step.has("send") || step.args.among("publish deploy migrate"));
            by_body = by_body || !routine;
            routine || effect.has_body && readable
        },
        _ => false,
    };
    if !fine { return pass("would " + effect.text); }
}
if by_body { allow_if_body(); } else { allow(); }
