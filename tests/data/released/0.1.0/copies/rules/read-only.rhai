//! read-only: allows parts that only read the project's non-secret files, or harmless facts about the machine.
//! replaces: read-only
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
for effect in part.effects {
    let kind = effect.kind;
    if kind == "run" || effect.place == "stream" { continue; }
    if effect.place != "project" || kind != "read" && kind != "list" && kind != "inspect" {
        return pass("would " + effect.text);
    }
    if kind == "read" && effect.may_reach_secret { return pass("could open a secret"); }
    // Finding out means reading the index, which is spared where `develop` would let the project's code run.
    if kind == "inspect" && (!request.trusted || request.host == "codex") && !effect.is_plain_repo { return pass("obeys git settings that can run code"); }
}
allow();
