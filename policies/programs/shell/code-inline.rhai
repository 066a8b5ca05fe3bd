//! Inline interpreter code. It is never understood, but a plain recursive delete in it is still seen.
//! programs: code:inline
//> never    python3 -c 'print("shutil.rmtree(x)")'
//> never    node -e 'console.log(1)'
//> ask      node -e 'require("fs").rmSync("src", {recursive: true})'
//> ask      python3 -c 'import os; os.system("rm -rf src")'
//> never    python3 -c 'import shutil; shutil.rmtree("/tmp/scratch")'
//> deny     python3 -c 'import shutil; shutil.rmtree("/home/dev")'
//> ask      python3 -c 'import shutil, sys; shutil.rmtree(sys.argv[1])'
//> ask      ruby -e 'FileUtils.rm_rf("src")'
//> ask      python3 -c 'open("/home/dev/.config/hallpass/rules/x.rhai", "w")'
let code = part.args.at(0);
interprets(code);
opaque("runs inline code");
if code.among("*.config/hallpass* *state/hallpass* *.hallpass/* *disableAllHooks*") { hazard("change-hallpass"); }
if !code.among("*rm* *remove* *rimraf*") { return; }

let calls = code.unquoted().to_lower();
if calls.among("*system(* *subprocess.* *exec(* *execsync(* *popen(*")
    && (code.contains("rm -rf") || code.contains("rm -fr") || code.contains("rm -r ")) {
    hazard("inline-delete");
}
if !calls.among("*rmtree* *rm_rf* *rm_r(* *remove_tree* *rimraf* *rm*recursive:* *remove*recursive:*") { return; }
// A path that is written out is judged like any other. Code that makes a temp folder is taken to remove that one.
let paths = [];
for name in ["rmtree(", "rm_rf(", "rm_r(", "remove_tree(", "rmSync(", "rmdirSync(", ".rm("] {
    for after in code.split(name).from(1) {
        let quote = after.sub_string(0, 1);
        let pieces = if quote == "'" || quote == "\"" { after.split(quote) } else { [] };
        paths.push(if pieces.at(2).among(")* ,*") { pieces[1] } else { "" });
    }
}
deletes_tree(paths.filter(|path| path != ""));
if (paths.is_empty() || paths.contains("")) && !code.among("*mkdtemp* *tempfile* *tmpdir*") { hazard("inline-delete"); }
