//! Inline interpreter code. It is never understood, but a plain recursive delete in it is still seen.
//! programs: code:inline
//> never    python3 -c 'print("shutil.rmtree(x)")'
//> never    node -e 'console.log(1)'
//> ask      node -e 'require("fs").rmSync("src", {recursive: true})'
//> ask      python3 -c 'import os; os.system("rm -rf src")'
//> ask      ruby -e 'FileUtils.rm_rf("src")'
//> ask      python3 -c 'open("/home/dev/.config/hallpass/rules/x.rhai", "w")'
let code = part.args.at(0);
interprets(code);
opaque("runs inline code");
if code.among("*.config/hallpass* *state/hallpass* *.hallpass/* *disableAllHooks*") { hazard("change-hallpass"); }
if code.among("*rm* *remove*") {
    let calls = code.unquoted().to_lower();
    let shells_out = calls.among("*system(* *subprocess.* *exec(* *execsync(* *popen(*");
    if calls.among("*rmtree* *rm_rf* *rm_r(* *remove_tree* *rimraf* *rm*recursive:* *remove*recursive:*")
        && !code.among("*mkdtemp* *tempfile* *tmpdir* */tmp/*")
        || shells_out && (code.contains("rm -rf") || code.contains("rm -fr") || code.contains("rm -r ")) {
        hazard("inline-delete");
    }
}
