//! blueprint: allows a call that a manifest holds, unless a part of it is too dangerous to run unasked.
//! rank: 300
//! on: blueprint
//> pass  ./not-in-any-manifest

fn rewrites_history(step) {
    step.changes.some(|change| change.action.among("commit reset"))
        || step.has("change") && step.args.among("--force -f")
}

// Blueprints leave out dd whatever its target, since that is so often a device.
fn is_dangerous(step) {
    step.has("delete hazard mode_change signal push") || rewrites_history(step) || step.program == "dd"
        || step.has("interpret") && step.carries("download") || !known(step.program)
}

if request.may_leave_sandbox { return pass("is a blueprint, but this host does not say why it asks"); }
for step in request.parts {
    if is_dangerous(step) { return pass(`runs ${step.text}, which a blueprint cannot allow`); }
}
allow();
