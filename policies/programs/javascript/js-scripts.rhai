//! js:scripts: a package manager, a pattern of script names, and shell text to follow each name.
//! programs: js:scripts
//> file     package.json {"scripts":{"test:a":"jest","test:a:b":"npm publish","lint:a":"eslint .","lint:b":"np"}}
//> trusted  run-p test:*
//> trusted  npm-run-all --aggregate-output --parallel 'test:* -- --ci'
//> trusted  concurrently 'npm:*:a'
//> trusted  pnpm run '/^lint:a.*/'
//> never    run-p 'test:**'
//> never    run-p 'lint:{a,b}'
//> never    run-s 'lint:*'
//> never    concurrently 'yarn:test:*'
//> never    pnpm run '/^test:.*/'
ignores(part.args);
let pattern = part.args[1];
let names = [pattern];
if pattern.among("*?* *[* *{* *(* *\\* *|* *+* *^* *$* !*") { return opaque("has a pattern that is not understood"); }
if pattern.contains("*") {
    let file = nearest("package.json");
    let manifest = if file != "" { json_file(file) };
    let scripts = if type_of(manifest) == "map" { manifest.scripts };
    names = if type_of(scripts) == "map" { scripts.keys() } else { [] };
    // One star stays between colons. Two stand for any number of steps, or none.
    let steps = pattern.split(":").len();
    let loose = pattern.split("**:").joined("*");
    names = names.filter(|name| name.among(loose) && (pattern.contains("**") || name.split(":").len() == steps));
    if names.is_empty() { opaque("has a pattern that matches no script that can be read"); }
}
for name in names { runs_shell([part.args[0], "run", name].quoted() + " " + part.args.from(2).joined(" ")); }
