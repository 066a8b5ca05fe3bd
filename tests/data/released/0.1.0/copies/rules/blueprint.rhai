//! blueprint: allows a call that a manifest holds, unless a part of it is too dangerous to run unasked.
//! replaces: blueprint
//! rank: 300
//! on: blueprint
//> pass  ./not-in-any-manifest
if request.host == "codex" { return pass("is a blueprint, but Codex does not say why it asks"); }
for step in request.parts {
    let args = step.args;
    if step.program.among("rm dd chmod chown mkfs mkfs.* shutdown kill pkill killall")
        || step.has("delete hazard")
        || step.program == "git" && (args.among("push commit reset revert --force --force-with-lease* -f")
            || args.contains("worktree") && args.contains("remove"))
        || step.has("interpret") && step.carries("download")
        || !known(step.program) {
        return pass(`runs ${step.text}, which a blueprint cannot allow`);
    }
}
allow();
