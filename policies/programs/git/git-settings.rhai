//! git -c: accepts cosmetic settings and follows the ones that hold a command.
//! programs: git:-c
//> allow    git -c color.ui=never -c core.pager=cat log
//> allow    git -c core.autocrlf=false -c core.untrackedCache=false status
//> trusted  git -c user.name=Dev -c user.email=dev@example.com commit -m x
//> never    git -c core.fsmonitor=./watch.sh status
//> never    git -c core.hooksPath=/dev/null commit -m x
//> never    git -c alias.st=status st
//> ask      git -c alias.undo='reset --hard' undo
//> deny     git -c alias.p=push p -f
//> deny     git -c alias.x='!rm -rf ~' x
//> deny     git -c core.pager='rm -rf ~' log
//> deny     git -c remote.origin.mirror=true push
//> ask      git -c gc.pruneExpire=now gc
//> trusted  git -c user.name="$(git config user.name)" commit -m x
// The arguments are the subcommand, its own arguments as shell text, and then the settings.
let sub = part.args.at(0);
ignores([sub, part.args.at(1)]);
for setting in part.args.from(2) {
    if setting.among(`color.* advice.* column.* core.pager=cat core.pager= pager.*=cat pager.*=false core.editor=true
        core.editor=: core.quotepath=* core.quotePath=* core.abbrev=* core.fsmonitor=false core.whitespace=*
        user.name=* user.email=* diff.noprefix=* diff.renames=* diff.renameLimit=* diff.algorithm=* diff.context=*
        diff.mnemonicPrefix=* log.date=* log.decorate=* log.showSignature=false status.short=* status.branch=*
        status.showUntrackedFiles=* merge.conflictStyle=* gc.auto=0 merge.conflictstyle=* core.autocrlf=*
        core.safecrlf=* core.fileMode=* core.filemode=* core.untrackedCache=false core.longpaths=* init.defaultBranch=*
        diff.colorMoved=* diff.relative=false grep.lineNumber=* log.mailmap=*`)
        // A wildcard before "=" could span the real "=" and hide a command.
        && known(setting.sub_string(0, setting.index_of("=")))
        && (!setting.starts_with("pager.") || setting.split("=").len() == 2) {
        continue;
    }
    opaque("is given a setting that is not known to be harmless");
    let key = setting.split("=")[0].to_lower();
    let value = setting.sub_string(key.len() + 1);
    if key == "alias." + sub.to_lower() {
        let command = if value.starts_with("!") { value.sub_string(1) } else { "git " + value };
        runs_shell(command + " " + part.args.at(1));
    } else if key.among("core.pager core.editor core.fsmonitor sequence.editor diff.external pager.*") {
        runs_shell(value);
    } else if sub == "push" && (key.among("remote.*.mirror") && value != "false"
        || key.among("remote.*.push") && value.starts_with("+")) {
        hazard("force-push");
    } else if sub == "gc" && key.among("gc.*expire*") && value.among("now all 0") {
        hazard("drop-recovery");
    }
}
