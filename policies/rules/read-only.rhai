//! read-only: allows parts that only read the project's non-secret files, or harmless facts about the machine.
//! rank: 500
//! on: pending
//> allow for f in src/*.rs; do wc -l "$f"; done
//> allow git status && uname -a 2>/dev/null
//> pass  cat ~/notes.txt
//> pass  cat ../project2/README.md
//> pass  grep -r KEY .
//> pass  echo "$DATABASE_URL"
//> pass  echo x > notes.txt
//> pass  @Read README.md
//> file  vendor/HEAD ref: refs/heads/main
//> pass  git -C vendor status

fn only_looks(effect) {
    effect.kind == "run" && effect.location == "here" || effect.place == "stream"
        || effect.place == "project" && effect.kind.among("read list inspect")
}

// Finding out whether git would run code means reading the index. That is spared where `develop` would let it.
let may_run_code = request.trusted && !request.may_leave_sandbox;
for effect in part.effects {
    if !only_looks(effect) { return pass("would " + effect.text); }
    if effect.kind == "read" && effect.may_reach_secret { return pass("could open a secret"); }
    if effect.kind == "inspect" && !may_run_code && !effect.is_plain_repo {
        return pass("obeys git settings that can run code");
    }
}
allow();
